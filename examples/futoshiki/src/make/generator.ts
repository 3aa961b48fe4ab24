/** Starts from a full grid, and takes clues away for as long as the grade's techniques finish it. */

import {
  type Cell,
  type Generator,
  GRADES,
  type Grade,
  gradeParam,
  type Random,
  type Rows,
  wholeNumber,
  z,
} from "puzzlepress/kit";
import { drawPuzzle } from "../draw/grid.ts";
import type { Puzzle, Sign } from "../schema.ts";
import { deduce } from "./deduction.ts";
import { rate } from "./rating.ts";

const USUAL_SIZE = { easy: 4, medium: 5, hard: 6, any: 5 };
/** A small grid often comes out easier than it was meant to. */
const GRIDS_PER_ATTEMPT = 40;
/** With every sign to start from, a puzzle would end with no digits at all. */
const SHARE_OF_SIGNS = 0.5;

const params = z.strictObject({
  grade: gradeParam,
  size: wholeNumber(4, 7).optional().describe("Cells along a side; left out, it follows the grade"),
});
type Params = z.infer<typeof params>;
type Settings = Params & { readonly size: number };

export const generator: Generator<"futoshiki", Params, Settings> = {
  version: 1,
  params,
  plan: ({ grade, size }) => ({ grade, size: size ?? USUAL_SIZE[grade ?? "any"] }),
  demands: ({ size }) => ({ claim: "unique", traits: { size, openCells: { least: size } } }),
  misfit({ size }, page) {
    const fitted = drawPuzzle({ rows: Array(size).fill(".".repeat(size)), signs: [] }, page);
    return fitted.status === "too-large" ? fitted.reason : undefined;
  },
  steps: () => GRIDS_PER_ATTEMPT,
  generate({ size, grade: wanted }, random, budget) {
    while (budget.spend()) {
      const rows = latinSquare(size, random);
      const puzzle = thinned(rows, wanted ?? random.pick(GRADES), random);
      const rating = rate(puzzle);
      if (!rating || puzzle.signs.length === 0 || (wanted && rating.grade !== wanted)) continue;
      const measures = { signs: puzzle.signs.length, score: rating.score };
      return { status: "made", puzzle, solution: { rows }, grade: rating.grade, measures };
    }
    return { status: "gave-up", reason: "too easy" };
  },
};

/** Row by row. Any rows that keep the rule can be completed, so only a row is ever taken back. */
function latinSquare(size: number, random: Random): Rows {
  const rows: string[] = [];
  const completed = (row: string): string | undefined => {
    if (row.length === size) return row;
    for (const digit of random.shuffle([..."1234567".slice(0, size)])) {
      const isTaken = row.includes(digit) || rows.some((above) => above[row.length] === digit);
      const whole = isTaken ? undefined : completed(row + digit);
      if (whole) return whole;
    }
    return undefined;
  };
  while (rows.length < size) rows.push(completed("") as string);
  return rows;
}

/** Digits go first, so that the puzzle is made of signs wherever it can be. */
function thinned(rows: Rows, grade: Grade, random: Random): Puzzle {
  const cells = rows.flatMap((row, y) => Array.from(row, (_, x): Cell => [x, y]));
  const signs = cells
    .flatMap((cell) => signsAfter(cell, rows))
    .filter(() => random.chance(SHARE_OF_SIGNS));
  let puzzle: Puzzle = { rows, signs };
  const tryAs = (thinner: Puzzle): void => {
    if (deduce(thinner, grade).isFinished) puzzle = thinner;
  };
  for (const [x, y] of random.shuffle(cells)) {
    const row = [...puzzle.rows[y]].with(x, ".").join("");
    tryAs({ ...puzzle, rows: puzzle.rows.with(y, row) });
  }
  for (const sign of random.shuffle([...signs])) {
    tryAs({ ...puzzle, signs: puzzle.signs.filter((other) => other !== sign) });
  }
  return puzzle;
}

/** The true signs to the right of a cell and under it. */
function signsAfter([x, y]: Cell, rows: Rows): Sign[] {
  const neighbours: Cell[] = [
    [x + 1, y],
    [x, y + 1],
  ];
  return neighbours
    .filter(([u, v]) => u < rows.length && v < rows.length)
    .map(([u, v]) =>
      rows[y][x] < rows[v][u]
        ? { smaller: [x, y], larger: [u, v] }
        : { smaller: [u, v], larger: [x, y] },
    );
}
