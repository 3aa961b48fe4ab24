import { expect, test } from "vitest";
import { krissKross } from "../../../src/families/crossword/kinds.ts";
import { GRADES } from "../../../src/proof/record.ts";
import { make } from "../../support/kind.ts";
import { costOf, ORDERS, winRate } from "./backtracking.ts";
import { bundled, holding, linesOf, listOf } from "./support.ts";

const lists = holding({
  animals: await bundled("animals"),
  "list.txt": listOf(linesOf("lists/space40.txt").slice(0, 24)),
});

test.each([
  ["drawn from a theme", { words: "animals", use: 24, effort: 3 }],
  ["that are a whole list", { words: "list.txt", effort: 8 }],
])("with 24 words %s, each grade costs backtracking more than the one below", (_, params) => {
  const puzzles = GRADES.map((grade) =>
    [0, 1, 2].map((index) => make(krissKross, { ...params, grade }, index, { ...lists, index })),
  );
  for (const [name, order] of Object.entries(ORDERS)) {
    const [easy, medium, hard] = puzzles.map((all) =>
      all.map(({ puzzle }) => costOf(puzzle, order, 10_000)),
    );
    expect(winRate(medium, easy), name).toBeGreaterThanOrEqual(0.85);
    expect(winRate(hard, medium), name).toBeGreaterThanOrEqual(0.85);
  }
});

test("two words are easy, whatever reasoning they take", () => {
  const puzzle = { rows: ["...", "##.", "##."], words: ["CAT", "TOP"] };
  expect(krissKross.rate(puzzle)).toMatchObject({ grade: "easy", tier: 3 });
});
