import { expect, test } from "vitest";
import { nonogramChecker } from "../../../src/families/nonogram/check/index.ts";
import { checkersOf } from "../../../src/proof/checker.ts";
import { checkRecord, countSolutions, toCnf } from "../../../src/proof/index.ts";
import { range } from "../../proof/support/boards.ts";
import { BROKEN, nonogram } from "./broken.ts";

const checkers = checkersOf([nonogramChecker]);
const count = (puzzle) => countSolutions(checkers, { kind: "nonogram", puzzle }, 1000).count;

/** Each set of clues of this size, with the number of pictures that have it. */
function everyPuzzle(width, height) {
  const counts = new Map();
  for (const bits of range(2 ** (width * height))) {
    const runs = (cells) =>
      cells
        .map((cell) => (bits >> cell) & 1)
        .join("")
        .split("0")
        .flatMap(({ length }) => length || []);
    const key = JSON.stringify({
      rowClues: range(height).map((y) => runs(range(width).map((x) => y * width + x))),
      columnClues: range(width).map((x) => runs(range(height).map((y) => y * width + x))),
    });
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts].map(([key, pictures]) => [JSON.parse(key), pictures]);
}

function isSatisfiable(clauses) {
  if (clauses.length === 0) return true;
  const shortest = clauses.reduce((one, other) => (other.length < one.length ? other : one));
  return shortest.some((literal) =>
    isSatisfiable(
      clauses
        .filter((clause) => !clause.includes(literal))
        .map((clause) => clause.filter((other) => other !== -literal)),
    ),
  );
}

test.each(Object.entries(BROKEN.nonogram))("refutes by %s", (rule, record) => {
  expect(checkRecord(checkers, record)).toMatchObject({ status: "refuted", rule });
});

test("counts what brute force counts, for every picture of 4 x 3", () => {
  const all = everyPuzzle(4, 3);
  expect(all.map(([puzzle]) => count(puzzle))).toEqual(all.map(([, pictures]) => pictures));
});

test("one cell in each line of five can be placed in 5! ways, or 4! with one given", () => {
  const ones = Array(5).fill([1]);
  expect(count({ rowClues: ones, columnClues: ones })).toBe(120);
  const givens = [{ at: [1, 2], filled: true }];
  expect(count({ rowClues: ones, columnClues: ones, givens })).toBe(24);
});

test("the formula has another model just where brute force finds another picture", () => {
  for (const [puzzle, pictures] of everyPuzzle(4, 3).filter((_, at) => at % 97 === 0)) {
    const { cnf } = toCnf(checkers, { kind: "nonogram", puzzle });
    const clauses = cnf
      .match(/^-?\d.* 0$/gm)
      .map((line) => line.split(" ").slice(0, -1).map(Number));
    expect(isSatisfiable(clauses)).toBe(pictures > 1);
  }
});

test("says why there is no picture, and takes 0 for an empty line", () => {
  const check = (changes, solution?) => checkRecord(checkers, nonogram(changes, solution));
  expect(check({ rowClues: [[2, 1], [2]] }).detail).toMatch("row 1 need 4 cells, but it has 3");
  expect(check({ rowClues: [[1], [3]] }).detail).toMatch("4 cells in all, but the columns 5");
  const solution = { rows: ["#.#", "###", "..."], caption: "A cup" };
  expect(check({ rowClues: [[1, 1], [3], [0]] }, solution).status).toBe("verified");
});
