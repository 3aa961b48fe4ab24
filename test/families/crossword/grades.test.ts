import { expect, test } from "vitest";
import { krissKross } from "../../../src/families/crossword/kinds.ts";
import { GRADES } from "../../../src/proof/record.ts";
import { make } from "../../support/kind.ts";
import { costOf, ORDERS, winRate } from "./backtracking.ts";
import { bundled, holding } from "./support.ts";

test("at 24 words, each grade costs plain backtracking more than the one below", async () => {
  const general = holding({ general: await bundled("general") });
  const puzzles = GRADES.map((grade) =>
    Array.from({ length: 5 }, (_, index) => {
      const params = { use: 24, grade, effort: 1 };
      return make(krissKross, params, index, { ...general, index }).puzzle;
    }),
  );
  for (const name of ["most letters first", "fewest words first"]) {
    const [easy, medium, hard] = puzzles.map((all) => all.map((it) => costOf(it, ORDERS[name])));
    expect(winRate(medium, easy), name).toBeGreaterThanOrEqual(0.85);
    expect(winRate(hard, medium), name).toBeGreaterThanOrEqual(0.85);
  }
});

test("two words are easy, whatever reasoning they take", () => {
  const puzzle = { rows: ["...", "##.", "##."], words: ["CAT", "TOP"] };
  expect(krissKross.rate(puzzle)).toMatchObject({ grade: "easy", tier: 3 });
});
