/**
 * A pattern of blocks that is the same after a half turn, and what can be measured of it. Tens of
 * thousands are measured for each puzzle, so a line of cells is the bits of one integer, the first lowest.
 */

import { bitCount, lowestBit } from "../../../../kit/bits.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { BLOCK, EMPTY } from "../../model/slots.ts";

export const SHORTEST_ENTRY = 3;

export interface Pattern {
  readonly width: number;
  readonly height: number;
  /** The white cells of each row, and then of each column. */
  readonly lines: Int32Array;
  /** The two parts of `lines`. */
  readonly rows: Int32Array;
  readonly columns: Int32Array;
}

export function openPattern(width: number, height: number): Pattern {
  const lines = new Int32Array(height + width);
  const rows = lines.subarray(0, height).fill(allOf(width));
  const columns = lines.subarray(height).fill(allOf(height));
  return { width, height, lines, rows, columns };
}

export function patternOf(rows: Rows): Pattern {
  const pattern = openPattern([...rows[0]].length, rows.length);
  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of [...row].entries()) setCell(pattern, x, y, cell === BLOCK);
  }
  return pattern;
}

export function patternRows(pattern: Pattern): Rows {
  return Array.from(pattern.rows, (_, y) =>
    Array.from(pattern.columns, (_, x) => (isBlock(pattern, x, y) ? BLOCK : EMPTY)).join(""),
  );
}

/** Every cell of a line of this length. */
function allOf(length: number): number {
  return (1 << length) - 1;
}

export function isBlock({ rows }: Pattern, x: number, y: number): boolean {
  return ((rows[y] >> x) & 1) === 0;
}

export function setCell({ rows, columns }: Pattern, x: number, y: number, isBlack: boolean): void {
  rows[y] = isBlack ? rows[y] & ~(1 << x) : rows[y] | (1 << x);
  columns[x] = isBlack ? columns[x] & ~(1 << y) : columns[x] | (1 << y);
}

/** Sets a cell and its opposite. */
export function setPair(pattern: Pattern, x: number, y: number, isBlack: boolean): void {
  setCell(pattern, x, y, isBlack);
  setCell(pattern, pattern.width - 1 - x, pattern.height - 1 - y, isBlack);
}

/** Beyond the grid, all is black. */
export function blocksOfRow({ width, height, rows }: Pattern, y: number): number {
  return y >= 0 && y < height ? allOf(width) & ~rows[y] : allOf(width);
}

export function blockCount(pattern: Pattern): number {
  let count = 0;
  for (let y = 0; y < pattern.height; y++) count += bitCount(blocksOfRow(pattern, y));
  return count;
}

/** The cells of a line that begin so many in a row. */
export function startsOfRuns(line: number, length: number): number {
  let starts = line;
  for (let at = 1; at < length; at++) starts &= line >> at;
  return starts;
}

/** The cells of a line's first run. The carry of the sum passes through just those. */
export function firstRun(line: number): number {
  return line & ~(line + (line & -line));
}

/** Writes how many entries there are of each length. */
export function countLengths({ lines }: Pattern, counts: Int32Array): void {
  for (let length = 0; length < counts.length; length++) counts[length] = 0;
  for (let at = 0; at < lines.length; at++) {
    for (let rest = lines[at]; rest !== 0; ) {
      rest >>= lowestBit(rest);
      const length = lowestBit(~rest);
      rest >>= length;
      if (length > 1) counts[length]++;
    }
  }
}

/** Takes from a set of cells those that are joined to some in one row, and says how many they were. */
export function takePiece(rows: Int32Array, y: number, cells: number): number {
  if (y < 0 || y >= rows.length || (cells & rows[y]) === 0) return 0;
  let taken = cells & rows[y];
  for (let before = 0; taken !== before; ) {
    before = taken;
    taken |= ((taken << 1) | (taken >> 1)) & rows[y];
  }
  rows[y] &= ~taken;
  return bitCount(taken) + takePiece(rows, y - 1, taken) + takePiece(rows, y + 1, taken);
}

/** Whether the white cells are all linked, and some lie on every side. */
export function isOnePiece(pattern: Pattern): boolean {
  const { width, height, rows, columns } = pattern;
  if (rows[0] === 0 || columns[0] === 0) return false;
  return takePiece(rows.slice(), 0, firstRun(rows[0])) === width * height - blockCount(pattern);
}

/** How many blocks carry on a straight line of `most` or more. Such walls cut a grid into rooms. */
export function wallBlocks({ width, height, lines }: Pattern, most: number): number {
  let count = 0;
  for (let at = 0; at < lines.length; at++) {
    const blocks = allOf(at < height ? width : height) & ~lines[at];
    count += bitCount(startsOfRuns(blocks, most + 1));
  }
  return count;
}
