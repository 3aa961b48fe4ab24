import fc from "fast-check";
import { expect, test } from "vitest";
import { sudokuChecker } from "../../../src/families/sudoku/check/index.ts";
import { checkersOf } from "../../../src/proof/checker.ts";
import { checkRecord, countSolutions } from "../../../src/proof/index.ts";
import { BROKEN } from "./broken.ts";

const checkers = checkersOf([sudokuChecker]);
const check = (puzzle) => checkRecord(checkers, { kind: "sudoku", puzzle });
const count = (puzzle) => countSolutions(checkers, { kind: "sudoku", puzzle }, 1000).count;
const EMPTY = ["....", "....", "....", "...."];
const ROWS = ["aaaa", "bbbb", "cccc", "dddd"];

test.each(Object.entries(BROKEN.sudoku))("refutes by %s", (rule, record) => {
  expect(checkRecord(checkers, record)).toMatchObject({ status: "refuted", rule });
});

test("finds the published numbers of 4 x 4 sudoku, diagonal sudoku and Latin squares", () => {
  expect(count({ rows: EMPTY })).toBe(288);
  expect(count({ rows: EMPTY, diagonals: true })).toBe(48);
  expect(count({ rows: EMPTY, regions: ROWS })).toBe(576);
});

test("counts what brute force counts, whatever is given", () => {
  const all = (length) =>
    length === 0 ? [""] : all(length - 1).flatMap((start) => [..."1234"].map((end) => start + end));
  const differ = (symbols) => new Set(symbols).size === 4;
  const lines = all(4).filter(differ);
  const isBand = (a, b) => differ(a.slice(0, 2) + b.slice(0, 2));
  const bands = lines.flatMap((a) => lines.filter((b) => isBand(a, b)).map((b) => a + b));
  const grids = bands
    .flatMap((top) => bands.map((bottom) => top + bottom))
    .filter((grid) => [0, 1, 2, 3].every((x) => differ([0, 4, 8, 12].map((y) => grid[x + y]))));
  const givens = fc.array(fc.constantFrom(..."1234............"), { minLength: 16, maxLength: 16 });
  fc.assert(
    fc.property(givens, (cells) => {
      const fitting = grids.filter((grid) => cells.every((c, at) => c === "." || c === grid[at]));
      expect(count({ rows: cells.join("").match(/.{4}/g) })).toBe(fitting.length);
    }),
  );
});

test("a box of six is three wide and two high, unless the record says otherwise", () => {
  const rows = ["1.....", "..1...", "......", "......", "......", "......"];
  expect(check({ rows })).toMatchObject({
    rule: "no-solution",
    detail: "1 stands twice in box 1.",
  });
  expect(check({ rows, box: [2, 3] }).rule).toBe("several-solutions");
});
