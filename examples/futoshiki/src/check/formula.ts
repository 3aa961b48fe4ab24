/** The rules once more, as a formula with one variable for each digit in each cell. */

import { type Cell, type Encoding, Formula, named } from "puzzlepress/check";
import type { Puzzle, Solution } from "../schema.ts";
import { cellsOf, digitsTo, solutionOf } from "./cells.ts";

export function encode({ rows, signs }: Puzzle): Encoding<Solution> {
  const size = rows.length;
  const [cells, digits] = [cellsOf(size), digitsTo(size)];
  const formula = new Formula();
  const variables = cells.map((cell) =>
    digits.map((digit) => formula.variable(`${named(cell)} is ${digit}`)),
  );
  const holds = ([x, y]: Cell, digit: number): number => variables[y * size + x][digit - 1];

  for (const [at, cell] of cells.entries()) {
    const given = rows[cell[1]][cell[0]];
    if (given !== ".") formula.add([holds(cell, Number(given))]);
    formula.exactly(1, variables[at]);
  }
  for (const digit of digits) {
    for (const line of digits) {
      for (const axis of [0, 1]) {
        const members = cells.filter((cell) => cell[axis] === line - 1);
        formula.exactly(
          1,
          members.map((cell) => holds(cell, digit)),
        );
      }
    }
    for (const { smaller, larger } of signs) {
      const above = digits.slice(digit).map((more) => holds(larger, more));
      formula.add([-holds(smaller, digit), ...above]);
    }
  }
  return {
    formula,
    decode: (isTrue) =>
      solutionOf(size, (cell) => digits.find((digit) => isTrue(holds(cell, digit)))),
    exclude: (solution) => cells.map(([x, y]) => -holds([x, y], Number(solution.rows[y][x]))),
  };
}
