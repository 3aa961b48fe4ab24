import { describe, expect, test } from "vitest";
import { forwardKind, reverseKind, stillKind } from "../../../src/families/life/kinds.ts";
import { stillProblem } from "../../../src/families/life/model/clues.ts";
import { deduce } from "../../../src/families/life/model/deduction.ts";
import { stepBudget } from "../../../src/kit/budget.ts";
import { GRADES } from "../../../src/proof/record.ts";
import { make } from "../../support/kind.ts";
import { shareBeaten } from "../tetris/plain-solvers.ts";
import { SOLVERS } from "./plain-solvers.ts";

const rate = (kind, puzzle, steps = 1e6) => kind.rate(puzzle, { rows: [] }, stepBudget(steps));

describe.each([reverseKind, stillKind])("$name", (kind) => {
  const batches = GRADES.map((grade) =>
    Array.from({ length: 30 }, (_, seed) => make(kind, { width: 6, grade }, seed)),
  );

  test.each(Object.keys(SOLVERS))("costs more at each grade, solved %s", (solver) => {
    const [easy, medium, hard] = batches.map((batch) =>
      batch.map(({ puzzle }) => SOLVERS[solver](puzzle).all),
    );
    expect(shareBeaten(medium, easy)).toBeGreaterThanOrEqual(0.85);
    expect(shareBeaten(hard, medium)).toBeGreaterThanOrEqual(0.85);
  });

  test("scores every puzzle of a grade above those of the grade below", () => {
    const [easy, medium, hard] = batches.map((batch) =>
      batch.map(({ measures }) => measures.score),
    );
    expect([shareBeaten(medium, easy), shareBeaten(hard, medium)]).toEqual([1, 1]);
  });

  test("is rated as it was made, and not at all on a spent budget", () => {
    for (const { puzzle, grade, measures } of batches.flat()) {
      expect(rate(kind, puzzle)).toEqual({ grade, score: measures.score });
    }
    expect(rate(kind, batches[2][0].puzzle, 5)).toBeUndefined();
  });
});

test("a long chain alone does not make a puzzle hard", () => {
  const rows = ["?????", "?4???", "2???2", "???4?", "2????"];
  const helped = rows.with(0, "???o?").with(4, "2??o?");
  const chains = deduce(stillProblem({ rows: helped }), 4).steps.map(({ chain }) => chain.length);
  expect(Math.max(...chains)).toBe(3);
  expect([rows, helped].map((it) => rate(stillKind, { rows: it }).grade)).toEqual([
    "hard",
    "medium",
  ]);
});

test("a puzzle that no short argument finishes has no rating", () => {
  expect(rate(stillKind, { rows: ["???", "?4?", "???"] })).toBeUndefined();
});

test("life-forward is scored by the cells that must be counted", () => {
  const rows = [".....", ".....", ".ooo.", ".....", "....."];
  // A row of three and its neighbours are 15 cells in either phase.
  const after = (generations: number) => rate(forwardKind, { edges: "dead", rows, generations });
  expect([1, 4, 9].map(after)).toEqual([
    { grade: "easy", score: 15 },
    { grade: "medium", score: 60 },
    { grade: "hard", score: 135 },
  ]);
  expect(after(1e9)).toBeUndefined();
});
