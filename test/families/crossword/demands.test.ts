import { describe, expect, test } from "vitest";
import {
  crosswordChecker,
  krissKrossChecker,
} from "../../../src/families/crossword/check/index.ts";
import { crossword, krissKross } from "../../../src/families/crossword/kinds.ts";
import type { Kind } from "../../../src/kit/kind.ts";
import type { Supplies } from "../../../src/kit/supplies.ts";
import { type Checker, type Traits, usualClaimOf } from "../../../src/proof/checker.ts";
import type { Demands } from "../../../src/proof/demands.ts";
import { meets } from "../../../src/proof/demands.ts";
import { frame } from "../../support/frames.ts";
import { make } from "../../support/kind.ts";
import { bundled, cluedList, holding, linesOf } from "./support.ts";

const lists = holding({
  english: await bundled("english"),
  british: await bundled("british"),
  general: await bundled("general"),
  space: await bundled("space"),
  "fruit.txt": cluedList(linesOf("lists/fruit20.txt").map((word) => word.toUpperCase())),
});

function demandsOf({ generator }: Kind, params: object): Demands {
  const slot = {
    index: 0,
    sectionSeed: "section",
    page: frame(),
    supplies: lists.supplies as Supplies,
  };
  const demands = generator?.demands?.(generator.plan(generator.params.parse(params), slot));
  if (!demands) throw new Error("Nothing is demanded");
  return demands;
}

/** The names of the traits that are not as demanded. */
function broken({ traits }: Demands, actual: Traits = {}): string[] {
  return Object.keys(traits).filter((name) => !meets(actual[name], traits[name]));
}

const SHARED = [
  { style: "freeform" },
  { style: "freeform", use: 2 },
  { style: "freeform", grade: "easy", width: 9, height: 14 },
  { style: "freeform", grade: "hard", width: 16 },
  { style: "freeform", use: 12, height: 7 },
  { words: "fruit.txt" },
  { words: "fruit.txt", use: "all", block: ["apple"] },
  { words: "fruit.txt", use: 19 },
  { style: "american", width: 5 },
  { style: "american", width: 8, height: 6 },
  { style: "british", height: 5 },
  { style: "british", width: 7, height: 11, grade: "easy" },
];
const THEMED = [
  { style: "freeform", words: "fruit.txt", theme: ["apple", "Apple", "lemon"] },
  { style: "freeform", words: "space", theme: "fruit.txt", use: 24 },
  { style: "freeform", theme: "fruit.txt", use: 20 },
  { style: "british", theme: "space", width: 9 },
];

describe.each<[string, Kind, Checker, object[]]>([
  ["kriss-kross", krissKross, krissKrossChecker, SHARED],
  ["crossword", crossword, crosswordChecker, [...SHARED, ...THEMED]],
])("a %s", (_, kind, checker, spread) => {
  const traitsFor = (params: object, index = 0) =>
    checker.traitsOf?.(make(kind, { ...params, effort: 1 }, index, { ...lists, index }).puzzle);

  test.each(spread)("made with %j is as demanded", (params) => {
    const demands = demandsOf(kind, params);
    expect(demands.claim).toBe(usualClaimOf(checker));
    for (const index of [0, 3]) expect(broken(demands, traitsFor(params, index))).toEqual([]);
  });

  test.each([
    ["words", { style: "freeform", use: 6 }, { use: 5 }],
    ["width", { style: "british", width: 7, height: 7 }, { width: 5 }],
    ["height", { style: "american", width: 5, height: 6 }, { height: 5 }],
  ])("with less in %s is not", (trait, params, less) => {
    expect(broken(demandsOf(kind, params), traitsFor({ ...params, ...less }))).toEqual([trait]);
  });

  test("in a looser style is not", () => {
    const demands = demandsOf(kind, { style: "american", width: 5 });
    expect(broken(demands, traitsFor({ style: "british", width: 5 }))).toEqual([
      kind === crossword ? "style" : "american",
    ]);
  });

  test("that is padded out with blocks, or already filled in, is not", () => {
    const { puzzle, solution } = make(
      kind as Kind<"crossword">,
      { style: "american", width: 5 },
      1,
      lists,
    );
    const brokenBy = (rows: readonly string[] = [], width = 5) =>
      broken(
        demandsOf(kind, { style: "american", width, height: 5 }),
        checker.traitsOf?.({ ...puzzle, rows }),
      );
    expect(
      brokenBy(
        puzzle.rows.map((row) => `#${row}#`),
        7,
      ),
    ).toEqual(["padded"]);
    expect(brokenBy(solution?.rows)).toEqual(["starters"]);
  });
});
