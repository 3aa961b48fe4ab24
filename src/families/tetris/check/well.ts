import { requireAtMost } from "../../../proof/budget.ts";
import type { Fault } from "../../../proof/checker.ts";
import type { Rows } from "../../../proof/grid.ts";
import type { Square } from "../schema.ts";

export const FILLED = "#";
export const EMPTY = ".";

/** Four times the reduction of thirty buckets with a target of 2,000, at its deepest. */
const MOST_CELLS = 16_000_000;

/** The board of a game in progress. Columns and rows count from 1 at the bottom left. */
export interface Well {
  readonly width: number;
  /** Counting the headroom. */
  readonly height: number;
  /** Bottom row first. Any row past the last is empty. */
  readonly rows: string[];
  /** Per column from 1, its highest filled row, or 0. */
  readonly tops: number[];
}

export function wellOf(board: Rows, headroom: number): Well {
  const [width, height] = [board[0].length, board.length + headroom];
  requireAtMost(
    MOST_CELLS,
    width * height,
    "cells on a board of falling blocks, with its headroom",
  );
  const tops = Array.from({ length: width + 1 }, (_, column) => (column > 0 ? board.length : 0));
  const well = { width, height, rows: board.toReversed(), tops };
  lowerTops(well);
  return well;
}

/** No game leaves a full row standing, so none starts with one. */
export function fullRow({ rows }: Well): Fault<"full-row"> | undefined {
  const index = rows.findIndex(isFull);
  return index < 0 ? undefined : { rule: "full-row", detail: `Row ${index + 1} is already full.` };
}

export function copyOf({ width, height, rows, tops }: Well): Well {
  return { width, height, rows: rows.slice(), tops: tops.slice() };
}

export function isFree({ width, height, rows }: Well, column: number, row: number): boolean {
  if (column < 1 || column > width || row < 1 || row > height) return false;
  return row > rows.length || rows[row - 1][column - 1] === EMPTY;
}

/** Fills the squares and removes the rows that are then full. Gives their numbers, highest first. */
export function lock(well: Well, squares: readonly Square[]): number[] {
  const { width, rows, tops } = well;
  const full: number[] = [];
  for (const [column, row] of squares) {
    while (rows.length < row) rows.push(EMPTY.repeat(width));
    rows[row - 1] = rows[row - 1].slice(0, column - 1) + FILLED + rows[row - 1].slice(column);
    tops[column] = Math.max(tops[column], row);
    if (isFull(rows[row - 1]) && !full.includes(row)) full.push(row);
  }
  full.sort((a, b) => b - a);
  for (const row of full) rows.splice(row - 1, 1);
  if (full.length > 0) lowerTops(well);
  return full;
}

/** As records write a board: top row first. */
export function pictureOf({ width, rows }: Well): Rows {
  return rows.length > 0 ? rows.toReversed() : [EMPTY.repeat(width)];
}

export function gapsIn(row: string): number {
  return row.replaceAll(FILLED, "").length;
}

function isFull(row: string): boolean {
  return !row.includes(EMPTY);
}

/** Makes `tops` exact, given that none is too low. */
function lowerTops({ rows, tops }: Well): void {
  for (let column = 1; column < tops.length; column++) {
    while (tops[column] > 0 && rows[tops[column] - 1]?.[column - 1] !== FILLED) tops[column]--;
  }
}
