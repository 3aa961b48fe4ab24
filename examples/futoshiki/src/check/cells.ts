import type { Cell } from "puzzlepress/check";
import type { Solution } from "../schema.ts";

export function digitsTo(size: number): number[] {
  return Array.from({ length: size }, (_, at) => at + 1);
}

/** In reading order. */
export function cellsOf(size: number): Cell[] {
  return Array.from({ length: size * size }, (_, at) => [at % size, Math.floor(at / size)]);
}

/** Whether two cells are different, and share a row or a column. */
export function inLine([x, y]: Cell, [otherX, otherY]: Cell): boolean {
  return (x === otherX) !== (y === otherY);
}

export function solutionOf(size: number, digitAt: (cell: Cell) => number | undefined): Solution {
  const digits = cellsOf(size).map(digitAt).join("");
  return { rows: digitsTo(size).map((row) => digits.slice((row - 1) * size, row * size)) };
}
