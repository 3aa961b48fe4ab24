/** A narrow board as bit masks, for searches. */

import { bitCount } from "../../../kit/bits.ts";
import type { Rows } from "../../../proof/grid.ts";
import type { Square } from "../schema.ts";
import type { Orientation } from "./pieces.ts";

/** Bottom row first. Bit 0 is the left column. Rows past the end are empty. */
export type Field = readonly number[];

/** A piece at rest. `x` and `y` are its corner, from 0 at the bottom left. */
export interface Landing {
  readonly shape: Orientation;
  readonly x: number;
  readonly y: number;
}

export function fieldOf(board: Rows): Field {
  const maskOf = (row: string): number =>
    [...row].reduce((mask, square, x) => (square === "#" ? mask | (1 << x) : mask), 0);
  return board.map(maskOf).reverse();
}

export function fullRow(width: number): number {
  return (1 << width) - 1;
}

/** The rows up to the highest that holds anything. */
export function stackHeight(field: Field): number {
  return field.findLastIndex((row) => row !== 0) + 1;
}

export function emptySquares(field: Field, width: number): number {
  return field.reduce((count, row) => count + width - bitCount(row), 0);
}

/** The empty squares that have a filled one somewhere above them. */
export function coveredSquares(field: Field): number {
  let [roof, count] = [0, 0];
  for (let y = field.length - 1; y >= 0; y--) {
    count += bitCount(roof & ~field[y]);
    roof |= field[y];
  }
  return count;
}

/** The field once the piece has locked and the full rows have vanished. */
export function afterLanding(field: Field, { shape, x, y }: Landing, width: number): Field {
  const { masks } = shape;
  const rows: number[] = [];
  for (let at = 0; at < field.length || at < y + masks.length; at++) {
    const piece = at >= y && at < y + masks.length ? masks[at - y] << x : 0;
    const row = at < field.length ? field[at] | piece : piece;
    if (row !== fullRow(width)) rows.push(row);
  }
  return rows;
}

export function squaresOf({ shape, x, y }: Landing): Square[] {
  return shape.cells.map(([dx, dy]) => [x + dx + 1, y + dy + 1]);
}

/** Equal for equal fields. It is a number where one can hold it, as those are faster to look up. */
export type FieldKey = number | string;

export function fieldKey(field: Field, width: number): FieldKey {
  if (field.length * width > 52) return field.join();
  let key = 1;
  for (const row of field) key = key * (1 << width) + row;
  return key;
}

export function fieldFromKey(key: FieldKey, width: number): Field {
  if (typeof key === "string") return key.split(",").map(Number);
  const rows: number[] = [];
  for (let rest = key; rest > 1; rest = Math.floor(rest / (1 << width)))
    rows.push(rest % (1 << width));
  return rows.reverse();
}

/**
 * False where the field can never be filled. Where no row has two empty squares side by side across
 * a column's edge, no piece will ever cross it, so the squares to its left must come in fours.
 */
export function dividesIntoFours(field: Field, width: number): boolean {
  let crossings = 0;
  for (const row of field) crossings |= ~row & ~(row >> 1);
  for (let walls = ~crossings & fullRow(width - 1); walls !== 0; walls &= walls - 1) {
    const left = walls ^ (walls - 1);
    let empty = 0;
    for (const row of field) empty += bitCount(~row & left);
    if (empty % 4 !== 0) return false;
  }
  return true;
}
