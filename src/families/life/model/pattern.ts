/** Life patterns as plain data, which the engine and the file formats share. */

import type { Box, Size } from "../../../kit/drawing.ts";
import { UserError } from "../../../kit/errors.ts";
import type { Rows } from "../../../proof/grid.ts";
import type { Edges } from "../schema.ts";

/** The live cells, as `x0, y0, x1, y1, ...` in any order, with y downwards. */
export type Cells = Int32Array;

/** Bit n is set if n live neighbours give birth to a cell, or let it survive. Never B0. */
export interface Rule {
  readonly birth: number;
  readonly survival: number;
}

export const LIFE: Rule = { birth: 1 << 3, survival: (1 << 2) | (1 << 3) };

export interface Bounds extends Size {
  readonly edges: Edges;
}

export interface Pattern {
  readonly rule: Rule;
  readonly cells: Cells;
  /** Absent on the open plane. On a board, cells count from its top left. */
  readonly bounds?: Bounds;
  /** Where the pattern was given as an apgcode, which also claims what it is. */
  readonly apgcode?: string;
}

/** 160 MB as `Cells`. The largest pattern in Golly's Life folder has under a hundredth of it. */
export const MOST_CELLS = 20_000_000;

export function tooManyCells(): UserError {
  const limit = MOST_CELLS.toLocaleString("en");
  return new UserError(`the pattern has more live cells than the limit of ${limit}.`);
}

export function isLife({ birth, survival }: Rule): boolean {
  return birth === LIFE.birth && survival === LIFE.survival;
}

export function populationOf(cells: Cells): number {
  return cells.length / 2;
}

export function boxOf(cells: Cells): Box {
  if (cells.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  let [left, top, right, bottom] = [cells[0], cells[1], cells[0], cells[1]];
  for (let at = 2; at < cells.length; at += 2) {
    left = Math.min(left, cells[at]);
    right = Math.max(right, cells[at]);
    top = Math.min(top, cells[at + 1]);
    bottom = Math.max(bottom, cells[at + 1]);
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** All of its board, or on the open plane the box of its cells. */
export function extentOf({ cells, bounds }: Pattern): Box {
  return bounds ? { x: 0, y: 0, width: bounds.width, height: bounds.height } : boxOf(cells);
}

export function boxAround(one: Box, other: Box): Box {
  if (one.width === 0 || other.width === 0) return one.width === 0 ? other : one;
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  const width = Math.max(one.x + one.width, other.x + other.width) - x;
  return { x, y, width, height: Math.max(one.y + one.height, other.y + other.height) - y };
}

export function shifted(cells: Cells, dx: number, dy: number): Cells {
  const moved = new Int32Array(cells.length);
  for (let at = 0; at < cells.length; at += 2) {
    moved[at] = cells[at] + dx;
    moved[at + 1] = cells[at + 1] + dy;
  }
  return moved;
}

/** The cells in reading order, counted from a corner above and to the left of them all. */
export function inReadingOrder(cells: Cells, corner: Omit<Box, keyof Size> = boxOf(cells)): Cells {
  const moved = shifted(cells, -corner.x, -corner.y);
  // As one little-endian number, a cell has its row in the high half.
  new BigUint64Array(moved.buffer).sort();
  return moved;
}

export function cellsOf(rows: Rows): Cells {
  const cells = rows.flatMap((row, y) =>
    [...row.matchAll(/o/g)].flatMap(({ index }) => [index, y]),
  );
  return Int32Array.from(cells);
}

/** The part of the plane in `box` as a grid. It must hold every cell. */
export function gridOf(cells: Cells, box: Box = boxOf(cells)): Rows {
  const grid = Array.from({ length: box.height }, () => new Array<string>(box.width).fill("."));
  for (let at = 0; at < cells.length; at += 2) grid[cells[at + 1] - box.y][cells[at] - box.x] = "o";
  return grid.map((row) => row.join(""));
}
