import { expect, test } from "vitest";
import { checkRecord } from "../../src/check.ts";
import { reduction } from "./support/records.ts";

const krissKross = (rows, words) => ({
  kind: "kriss-kross",
  puzzle: { rows, words: words.split(" ") },
});
const reverse = (next, givens, counts) => ({
  kind: "life-reverse",
  puzzle: { edges: "dead", next, givens, ...counts },
});

// biome-ignore format: one puzzle a line
test.each([
  ["No word fits the run across from [0, 0]: each clashes with the given letters.", krissKross([".X.", ".#.", "..."], "CAT COW TOT WET")],
  ["TOP fits nowhere: in every run it clashes with the given letters.", krissKross([".A.", "##A", "##."], "CAT TOP")],
  ["WAX fits nowhere: in every run it clashes with the words that could cross it.", krissKross(["...", ".#.", "..."], "CAT COW TOT WAX")],
  ["So it is with DOG.", krissKross(["...", "##.", "##."], "CAT DOG")],
  ["No choice of the other numbers fills a bucket that holds the 5.", reduction([5, 5, 7, 5, 5, 5])],
  ["The clues for the cells at and around [0, 0] cannot all hold.", reverse(["o?", "??"], [".?", "?."])],
  ["The clues for the cells from [0, 1] to [1, 1] cannot all hold.", reverse(["??", "??"], ["??", "?."], { rowCounts: [null, 2] })],
  ["at and around [0, 0]", { kind: "life-still", puzzle: { rows: ["4?", "??"] } }],
])("a puzzle with no solution is told why: %s", (why, record) => {
  expect(checkRecord(record)).toMatchObject({
    rule: "no-solution",
    detail: expect.stringContaining(why),
  });
});
