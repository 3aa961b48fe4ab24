import { describe, expect, test } from "vitest";
import { clearKind, partitionKind } from "../../../src/families/tetris/kinds.ts";
import { reductionRecord } from "../../../src/families/tetris/make/partition/decide.ts";
import { deduce } from "../../../src/families/tetris/make/partition/deduce.ts";
import { stepBudget } from "../../../src/kit/budget.ts";
import { GRADES } from "../../../src/proof/record.ts";
import { make } from "../../support/kind.ts";
import { costByDrops, costByTriples, shareBeaten } from "./plain-solvers.ts";

/** So many records of each grade, from easy to hard. */
function batches(kind, params: object, count: number) {
  return GRADES.map((grade) =>
    Array.from({ length: count }, (_, seed) => make(kind, { ...params, grade }, seed)),
  );
}

function expectCostsToRise([easy, medium, hard]: number[][]) {
  expect(shareBeaten(medium, easy)).toBeGreaterThanOrEqual(0.85);
  expect(shareBeaten(hard, medium)).toBeGreaterThanOrEqual(0.85);
}

function expectRatedAsMade(kind, records) {
  for (const { puzzle, solution, grade, measures } of records) {
    expect(kind.rate(puzzle, solution, stepBudget(1e6))).toEqual({ grade, score: measures.score });
  }
}

/** Every set of three different places in the list whose numbers add up to the target. */
function waysAmong(numbers: readonly number[], target: number): number[][] {
  const ways = numbers.flatMap((a, i) =>
    numbers.flatMap((b, j) =>
      numbers.flatMap((c, k) => (i < j && j < k && a + b + c === target ? [[a, b, c]] : [])),
    ),
  );
  return [...new Map(ways.map((way) => [`${way}`, way])).values()];
}

/** Whether taking a number with only one way, again and again, uses them all up. */
function yieldsToOnlyWays(numbers: readonly number[], target: number): boolean {
  const ways = waysAmong(numbers, target);
  const only = numbers
    .map((number) => ways.filter((way) => way.includes(number)))
    .find(({ length }) => length === 1)?.[0];
  if (!only) return numbers.length === 0;
  const rest = only.reduce((left, number) => left.toSpliced(left.indexOf(number), 1), numbers);
  return yieldsToOnlyWays(rest, target);
}

describe("Buckets", () => {
  const records = batches(partitionKind, { buckets: 5 }, 14);

  test("each grade costs a plain solver more than the last, from either end", () => {
    for (const order of [(numbers) => numbers, (numbers) => numbers.toReversed()]) {
      expectCostsToRise(
        records.map((batch) => batch.map(({ puzzle }) => costByTriples(order(puzzle.numbers)).all)),
      );
    }
  });

  test("none opens with its largest number, and only easy ones need no idea", () => {
    for (const { puzzle, grade, measures } of records.flat()) {
      const [{ numbers }, { target }] = [puzzle, measures];
      const largest = Math.max(...numbers);
      expect(waysAmong(numbers, target).filter((way) => way.includes(largest))[1]).toBeDefined();
      expect(yieldsToOnlyWays(numbers, target)).toBe(grade === "easy");
    }
  });

  test("no idea strikes out a way of the answer, and every bucket is filled", () => {
    for (const { puzzle, solution } of records.flat()) {
      const answer = [0, 1, 2, 3, 4].map((bucket) =>
        puzzle.numbers.flatMap((number, at) => (solution.buckets[at] === bucket ? number + 1 : [])),
      );
      const right = answer.map((way) => `${way.toReversed()}`).sort();
      const steps = deduce(answer);
      const spelt = (key: string): string[] =>
        steps
          .flatMap((step) => (key === "taken" ? [step[key] ?? []] : (step[key] ?? [])))
          .map(String);
      expect(spelt("taken").filter(Boolean).sort()).toEqual(right);
      expect(spelt("struck").filter((way) => right.includes(way))).toEqual([]);
    }
  });

  test("a puzzle is rated as it was made, in whatever order its numbers come", () => {
    const reversed = records.flat().map(({ puzzle, ...rest }) => ({
      ...rest,
      ...reductionRecord(puzzle.numbers.toReversed()),
      measures: rest.measures,
    }));
    expectRatedAsMade(partitionKind, reversed);
  });

  test("there is no rating for two answers, a bucket of two strips, or a spent budget", () => {
    const rated = (numbers, steps = 1e6) => {
      const { puzzle, solution } = reductionRecord(numbers);
      return partitionKind.rate(puzzle, solution, stepBudget(steps));
    };
    expect(rated([1, 2, 3, 4, 5, 6, 7, 8, 9])).toBeUndefined();
    expect(rated([7, 1, 1, 2, 1, 4])).toBeUndefined();
    expect(rated(records[2][0].puzzle.numbers, 5)).toBeUndefined();
  });
});

describe("Clean Sweep", () => {
  const records = batches(clearKind, { pieces: 5 }, 8);

  test("each grade costs a plain solver more than the last", () => {
    expectCostsToRise(records.map((batch) => batch.map(({ puzzle }) => costByDrops(puzzle).all)));
  });

  test("only hard puzzles split a piece, and each of them has a long lure", () => {
    for (const { puzzle, solution, grade, measures } of records.flat()) {
      const isSplit = [...puzzle.pieces].some((_, at) =>
        /10+1/.test(solution.rows.map((row) => Number(row.includes(at + 1))).join("")),
      );
      expect(isSplit).toBe(grade === "hard");
      if (grade === "hard") expect(measures.lure).toBeGreaterThanOrEqual(3);
    }
  });

  test("a puzzle is rated as it was made, and not at all on a spent budget", () => {
    expectRatedAsMade(clearKind, records.flat());
    const [{ puzzle, solution }] = records[2];
    expect(clearKind.rate(puzzle, solution, stepBudget(5))).toBeUndefined();
  });

  test("a split piece alone does not make a puzzle hard", () => {
    const puzzle = {
      board: ["......", ".#....", ".#....", ".#....", "##..##", "##.###"],
      pieces: "ZIJLST",
    };
    const rows = ["266655", "2#6553", "2#4443", "2#4133", "##11##", "##1###"];
    expect(clearKind.rate(puzzle, { rows }, stepBudget(1e6))?.grade).toMatch(/easy|medium/);
  });

  test("boards vary in size", () => {
    for (const batch of records) {
      const sizes = batch.map(({ puzzle: { board } }) => `${board[0].length}x${board.length}`);
      expect(new Set(sizes).size).toBeGreaterThanOrEqual(3);
    }
  });
});
