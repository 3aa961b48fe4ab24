import { describe, expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { clearKind, partitionKind } from "../../../src/families/tetris/kinds.ts";
import { reductionRecord } from "../../../src/families/tetris/make/partition/decide.ts";
import { clearSearch } from "../../../src/families/tetris/make/solve/perfect-clear.ts";
import { fieldOf } from "../../../src/families/tetris/model/field.ts";
import { rulesOf } from "../../../src/families/tetris/model/game.ts";
import { MODELS } from "../../../src/families/tetris/model/pieces.ts";
import { OBJECTIVES } from "../../../src/families/tetris/schema.ts";
import { stepBudget } from "../../../src/kit/budget.ts";
import { GRADES } from "../../../src/proof/record.ts";
import { attempt, make } from "../../support/kind.ts";

function expectVerified(record) {
  expect(checkRecord(record)).toMatchObject({ status: "verified" });
}

describe("tetris-partition", () => {
  test.each(GRADES)("%s puzzles are unique, have decoys, and no number three times", (grade) => {
    const record = make(partitionKind, { grade });
    expectVerified(record);
    const { numbers } = record.puzzle;
    expect(numbers.filter((number, at) => number === numbers[at + 2])).toEqual([]);
    expect(record).toMatchObject({ grade, measures: { lookAhead: grade !== "easy" } });
    expect(record.measures.decoys).toBeGreaterThan(0);
  });

  test.each([
    { buckets: 2 },
    { buckets: 2, target: 20, strict: true },
    { buckets: 3, grade: "medium", objective: "tetrises" },
    { buckets: 3, strict: true, objective: "pieces" },
    { buckets: 4, grade: "hard", objective: "height" },
    { buckets: 6, grade: "hard" },
    { buckets: 10 },
    { buckets: 3, claim: "unsolvable", strict: true },
    { buckets: 10, claim: "unsolvable" },
    { buckets: 30, claim: "solvable", strict: true, target: 40 },
  ])("%j is made as asked", ({ claim = "unique", objective = "rows", grade, ...sizes }) => {
    const record = make(partitionKind, { claim, objective, grade, ...sizes });
    expect(record).toMatchObject({
      claim,
      puzzle: { objective },
      measures: sizes,
      ...(grade && { grade }),
    });
    expectVerified(record);
  });

  test("every objective is made at the greatest sizes, strict or not", () => {
    for (const [at, objective] of OBJECTIVES.entries()) {
      for (const claim of ["unique", "unsolvable"]) {
        const record = make(partitionKind, { buckets: 10, claim, objective, strict: at < 2 });
        expect(new Set(record.puzzle.numbers).size).toBe(30);
        expectVerified(record);
      }
    }
  });

  test("a near miss has a packing once 1 is moved between two of its numbers", () => {
    const { numbers } = make(partitionKind, { buckets: 3, claim: "unsolvable" }).puzzle;
    const neighbours = numbers.flatMap((_, from) =>
      numbers.map((_, to) => numbers.map((number, at) => number - (at === from) + (at === to))),
    );
    expect(neighbours.some((near) => reductionRecord(near).solution)).toBe(true);
  });

  test.each([
    [{ grade: "hard", buckets: 3 }, /buckets: a hard puzzle needs 4/],
    [{ grade: "easy", claim: "solvable" }, /grade: only a unique puzzle/],
    [{ grade: "medium", buckets: 4, target: 23 }, /target: .* 24 or more/],
    [{ buckets: 13 }, /up to 12 buckets/],
    [{ buckets: 31, claim: "solvable" }, /from 2 to 30/],
    [{ strict: true, target: 8 }, /no three strict numbers add up to 8/],
    [
      { buckets: 30, claim: "solvable", target: 2000, objective: "pieces" },
      /limit of 2,000,000 squares/,
    ],
  ])("%j is refused", (params, message) => {
    expect(() => attempt(partitionKind, params, 1)).toThrow(message);
  });

  test("the order of the numbers makes no new puzzle", () => {
    const { puzzle } = make(partitionKind);
    const { canonical } = partitionKind;
    expect(canonical({ ...puzzle, numbers: puzzle.numbers.toReversed() })).toBe(canonical(puzzle));
    expect(canonical(make(partitionKind, {}, 2).puzzle)).not.toBe(canonical(puzzle));
  });

  test("the stream is pinned", () => {
    expect(
      GRADES.map((grade) => make(partitionKind, { grade }).puzzle.numbers.join(" ")),
    ).toMatchInlineSnapshot(`
      [
        "1 2 3 4 5 6 9 9 11 13 15 18",
        "1 2 2 3 3 4 5 8 9 11 14 15 18 18 22",
        "1 2 3 5 6 7 7 8 8 9 10 10 15 15 18 20 21 21",
      ]
    `);
  });
});

describe("tetris-clear", () => {
  const playsUnder = ({ board, pieces }, rotation) => {
    const rules = rulesOf({ board, headroom: 8, rotation });
    return clearSearch(fieldOf(board), { rules, most: 9 }, stepBudget(1e6)).count(pieces);
  };

  test.each([
    { board: ["......", "...#..", "...#..", "..##.#", "####.#"], pieces: "SJOLI" },
    { board: ["......", ".#....", ".#....", ".#....", "##..##", "##.###"], pieces: "ZIJLST" },
  ])("$pieces has one play under every model", (puzzle) => {
    for (const model of Object.keys(MODELS)) expect(playsUnder(puzzle, model), model).toBe(1);
  });

  test.each(GRADES)("%s puzzles are verified", (grade) => {
    for (const seed of [1, 2]) {
      const record = make(clearKind, { grade }, seed);
      expectVerified(record);
      expect(record.grade).toBe(grade);
    }
  });

  test.each([
    { width: 4, pieces: 2 },
    { width: 12, pieces: 2 },
    { width: 4, pieces: 6 },
    { width: 10, pieces: 7 },
  ])("%j is made as asked", (params) => {
    const record = make(clearKind, params);
    expect({ width: record.puzzle.board[0].length, pieces: record.puzzle.pieces.length }).toEqual(
      params,
    );
    expectVerified(record);
  });

  test.each([
    [{ grade: "easy", pieces: 9 }, /at most 8 pieces/],
    [{ grade: "hard", pieces: 2 }, /needs 3 pieces/],
    [{ pieces: 11 }, /from 2 to 10/],
    [{ width: 13 }, /from 4 to 12/],
  ])("%j is refused", (params, message) => {
    expect(() => attempt(clearKind, params, 1)).toThrow(message);
  });

  test.each(["medium", "hard"])("three pieces are enough for %s", (grade) => {
    expect(make(clearKind, { grade, pieces: 3 }).grade).toBe(grade);
  });

  test("a mirror image is the same puzzle only with its pieces mirrored too", () => {
    const { canonical } = clearKind;
    const original = canonical({ board: ["#...", "#..."], pieces: "LS" });
    expect(canonical({ board: ["...#", "...#"], pieces: "JZ" })).toBe(original);
    expect(canonical({ board: ["...#", "...#"], pieces: "LS" })).not.toBe(original);
  });

  test("the stream is pinned", () => {
    expect(
      GRADES.map((grade) => make(clearKind, { grade }).solution.rows.join("/")),
    ).toMatchInlineSnapshot(`
      [
        "44433/##423/##223/##211/###11",
        "335555/33#444/###421/###221/###211",
        "4665333/44553##/24111##/225#1##/266####",
      ]
    `);
  });
});
