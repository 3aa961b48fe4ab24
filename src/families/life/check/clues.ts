// Tests of a whole board against what a puzzle states, shared by the Life kinds.

import { requireAtMost } from "../../../proof/budget.ts";
import { type Fault, faultAt, named } from "../../../proof/checker.ts";
import type { Rows } from "../../../proof/grid.ts";
import { cellsWhere, sizeOf } from "./step.ts";

export const UNSTATED = "?";

/** A search copies the board for each cell that it supposes, so its cost grows with the square. */
export const MOST_SEARCHED_CELLS = 16_384;
/** For boards that are only stepped. */
export const MOST_STEPPED_CELLS = 4_000_000;

export function requireCellsAtMost(limit: number, rows: Rows): void {
  requireAtMost(limit, rows[0].length * rows.length, "cells on a Life board of this kind");
}

export function isSameSize(a: Rows, b: Rows): boolean {
  return a.length === b.length && a[0].length === b[0].length;
}

export function wrongSize(solution: Rows, board: Rows): Fault<"solution-shape"> | undefined {
  if (isSameSize(solution, board)) return undefined;
  const { width, height } = sizeOf(board);
  return { rule: "solution-shape", detail: `The solution is not ${width} by ${height} cells.` };
}

/** The fault, if `actual` differs from `stated` in any cell that is stated. */
export function mismatch<Rule extends string>(
  rule: Rule,
  what: string,
  actual: Rows,
  stated: Rows,
): Fault<Rule> | undefined {
  const cells = cellsWhere(
    stated,
    (symbol, x, y) => symbol !== UNSTATED && symbol !== actual[y][x],
  );
  if (cells.length === 0) return undefined;
  const others = cells.length > 1 ? ` and ${cells.length - 1} more` : "";
  return faultAt(rule, `${what} at ${named(cells[0])}${others}.`, cells);
}
