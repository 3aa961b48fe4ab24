import { expect, test } from "vitest";
import { loadMask } from "../../../src/art/masks/load.ts";
import * as life from "../../../src/families/life/check/index.ts";
import {
  forwardKind,
  patternKind,
  reverseKind,
  stillKind,
} from "../../../src/families/life/kinds.ts";
import type { Kind } from "../../../src/kit/kind.ts";
import type { Supplies } from "../../../src/kit/supplies.ts";
import { checkersOf } from "../../../src/proof/checker.ts";
import { meets } from "../../../src/proof/demands.ts";
import { GRADES, type PuzzleRecord } from "../../../src/proof/record.ts";
import { frame } from "../../support/frames.ts";
import { make } from "../../support/kind.ts";
import { kernel } from "./support.ts";

const CHECKERS = checkersOf(Object.values(life));
const heart = await loadMask("heart", { folder: "." });
const supplies = {
  kernel: () => kernel,
  mask: (name: string) => (name === "heart" ? heart : { rows: ["#"] }),
} as unknown as Supplies;

/** The traits in which the puzzle is not what these params demand. */
function broken({ name, generator }: Kind, params: object, puzzle: PuzzleRecord["puzzle"]) {
  const slot = { index: 0, sectionSeed: "section", page: frame(), supplies };
  const demands = generator?.demands?.(generator.plan(generator.params.parse(params), slot));
  const traits = CHECKERS.get(name)?.traitsOf?.(puzzle);
  if (!demands || !traits) throw new Error(`${name} has no demands or no traits`);
  expect(demands.claim).toBe("unique");
  return Object.keys(demands.traits).filter(
    (trait) => !meets(traits[trait], demands.traits[trait]),
  );
}

const BOARDS = [{}, { width: 5 }, { width: 9, height: 6 }, ...GRADES.map((grade) => ({ grade }))];
const each = (kind: Kind, all: object[]) => all.map((params) => ({ kind, params }));

test.each([
  ...each(stillKind, BOARDS),
  ...each(forwardKind, [
    ...BOARDS,
    { grade: "easy", width: 15 },
    { edges: "torus", generations: 8 },
  ]),
  ...each(reverseKind, [
    ...BOARDS,
    { width: 7, height: 5, edges: "torus", clues: "lines" },
    { mask: "heart", width: 9, height: 7 },
    { mask: "heart", width: 7, clues: "cells" },
    { mask: "solid", width: 5, clues: "cells", edges: "torus" },
  ]),
  ...each(patternKind, [
    {},
    ...GRADES.map((grade) => ({ grade })),
    { grade: "medium", type: "still-life" },
    { type: "spaceship" },
    { grade: "easy", period: 2 },
    { minCells: 7, maxCells: 8 },
  ]),
])("$kind.name meets the demands of $params", ({ kind, params }) => {
  for (const seed of [1, 2, 3]) {
    expect(broken(kind, params, make(kind, params, seed, { supplies }).puzzle)).toEqual([]);
  }
});

test.each<[Kind, object, object, string]>([
  [reverseKind, { width: 6 }, { width: 5, height: 6 }, "width"],
  [reverseKind, { width: 5, edges: "torus" }, { width: 5 }, "edges"],
  [reverseKind, { width: 5 }, { width: 5, clues: "lines" }, "counts"],
  [stillKind, { width: 6 }, { width: 6, height: 5 }, "height"],
  [forwardKind, { width: 6, generations: 3 }, { width: 6, generations: 2 }, "generations"],
  [patternKind, { minCells: 8 }, { maxCells: 6 }, "liveCells"],
  [patternKind, { type: "oscillator" }, { type: "still-life" }, "type"],
  [patternKind, { period: 3 }, { period: 2 }, "period"],
])("a smaller or another puzzle breaks them: case %#", (kind, asked, made, trait) => {
  expect(broken(kind, asked, make(kind, made, 1, { supplies }).puzzle)).toContain(trait);
});

test("a puzzle that gives its whole answer breaks them", () => {
  const { puzzle, solution } = make(reverseKind, { width: 5 });
  const solved = { ...puzzle, givens: solution?.rows ?? [] };
  expect(broken(reverseKind, { width: 5 }, solved)).toEqual(["openCells"]);
});
