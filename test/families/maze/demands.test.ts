import { describe, expect, test } from "vitest";
import { mazeChecker } from "../../../src/families/maze/check/index.ts";
import { mazeGenerator } from "../../../src/families/maze/make/generator.ts";
import type { MazePuzzle } from "../../../src/families/maze/schema.ts";
import type { Supplies } from "../../../src/kit/supplies.ts";
import { meets } from "../../../src/proof/demands.ts";
import { frame } from "../../support/frames.ts";
import { GRIDS, makeMaze, supplies } from "./support.ts";

/** The traits in which a puzzle is not what these params demand. */
function broken(params: object, puzzle: MazePuzzle) {
  const slot = { index: 0, sectionSeed: "section", page: frame(), supplies: supplies as Supplies };
  const demands = mazeGenerator.demands(
    mazeGenerator.plan(mazeGenerator.params.parse(params), slot),
    slot.supplies,
  );
  const traits = mazeChecker.traitsOf?.(puzzle) ?? {};
  expect(demands.claim).toBe("unique");
  expect(Object.keys(demands.traits)).toEqual(Object.keys(traits));
  return Object.keys(demands.traits).filter((name) => !meets(traits[name], demands.traits[name]));
}

describe.each(GRIDS)("a %s maze", (grid) => {
  test.each([
    {},
    grid === "polar" ? { width: 4 } : { width: 1, height: 1 },
    { width: 9 },
    { height: 7, algorithm: "wilson" },
    { width: 15, height: 6, algorithm: "kruskal" },
    { grade: "easy" },
    { grade: "hard", width: 17, height: 13 },
    { mask: "moon" },
    { mask: "cat", width: 30, height: 21 },
    { mask: "heart", grade: "medium", width: 14 },
    { mask: "star", grade: "hard" },
    { mask: "####/####/##../##.." },
    { picture: "heart", width: 26 },
  ])("meets the demands of %j", (params) => {
    for (const seed of [1, 2]) {
      expect(broken({ grid, ...params }, makeMaze({ grid, ...params }, seed).puzzle)).toEqual([]);
    }
  });

  test("breaks them if it is smaller", () => {
    const { puzzle } = makeMaze({ grid, width: 8, height: 8 });
    expect(broken({ grid, width: 10, height: 10 }, puzzle)).toEqual(["width", "height", "cells"]);
  });
});

test("a maze of the right size breaks the demands if its form is another", () => {
  const size = { width: 20, height: 20 };
  const { puzzle } = makeMaze(size);
  expect(broken({ ...size, grid: "weave" }, puzzle)).toEqual(["grid"]);
  expect(broken({ ...size, picture: "heart" }, puzzle)).toEqual(["picture"]);
  expect(broken(size, { ...puzzle, enclosed: true })).toEqual(["enclosed"]);
  expect(broken(size, makeMaze({ ...size, mask: "###/#../###" }).puzzle)).toEqual(["cells"]);
});

test("a shape with too few cells for its grade breaks the demands", () => {
  const rows = ["a".repeat(20), ...Array(19).fill(".".repeat(20))];
  const corridor: MazePuzzle = { grid: "square", rows, start: [0, 0], goal: [19, 0] };
  expect(broken({ width: 20, mask: "###/#../###", grade: "hard" }, corridor)).toEqual(["cells"]);
});
