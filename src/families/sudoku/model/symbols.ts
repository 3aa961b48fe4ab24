/** A symbol is one bit, so a set of symbols is a number. A grid is a symbol or 0 for each cell. */

import type { Rows } from "../../../proof/grid.ts";
import { SYMBOLS } from "../schema.ts";

export type Grid = Uint16Array;

export const EMPTY = ".";

/** Also true of no symbol at all. */
export function isSingle(symbols: number): boolean {
  return (symbols & (symbols - 1)) === 0;
}

export function lowestIndex(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function indicesOf(bits: number): number[] {
  const indices: number[] = [];
  for (let left = bits; left !== 0; left &= left - 1) indices.push(lowestIndex(left));
  return indices;
}

export function gridOf(rows: Rows): Grid {
  const text = rows.join("");
  return new Uint16Array(text.length).map((_, cell) =>
    text[cell] === EMPTY ? 0 : 1 << SYMBOLS.indexOf(text[cell]),
  );
}

export function rowsOf(grid: Grid): Rows {
  let text = "";
  for (const symbol of grid) text += symbol === 0 ? EMPTY : SYMBOLS[lowestIndex(symbol)];
  return squareOf(text);
}

/** A square's cells in reading order, cut into rows. */
export function squareOf(text: string): Rows {
  const size = Math.sqrt(text.length);
  return Array.from({ length: size }, (_, y) => text.slice(y * size, (y + 1) * size));
}
