/** A pattern of blocks that is the same after a half turn, and what can be measured of it. */

import type { Rows } from "../../../../proof/grid.ts";
import { BLOCK, EMPTY, rowsOf } from "../../model/slots.ts";

export const SHORTEST_ENTRY = 3;

export interface Pattern {
  readonly width: number;
  readonly height: number;
  /** 1 for a block, in reading order. */
  readonly blocks: Uint8Array;
  /** The length of the run of white cells through each cell, as of the last `measureRuns`. */
  readonly across: Uint8Array;
  readonly down: Uint8Array;
}

export function openPattern(width: number, height: number): Pattern {
  const [blocks, across, down] = [0, 1, 2].map(() => new Uint8Array(width * height));
  return { width, height, blocks, across, down };
}

/** Sets a cell and its opposite. */
export function setPair({ blocks }: Pattern, cell: number, block: number): void {
  blocks[cell] = block;
  blocks[blocks.length - 1 - cell] = block;
}

export function measureRuns({ width, height, blocks, across, down }: Pattern): void {
  const measure = (runs: Uint8Array, first: number, step: number, count: number): void => {
    for (let at = 0, start = 0; at <= count; at++) {
      if (at < count && !blocks[first + at * step]) continue;
      for (let back = start; back < at; back++) runs[first + back * step] = at - start;
      if (at < count) runs[first + at * step] = 0;
      start = at + 1;
    }
  };
  for (let y = 0; y < height; y++) measure(across, y * width, 1, width);
  for (let x = 0; x < width; x++) measure(down, x, width, height);
}

/** How many entries there are of each length. */
export function lengthCounts({ width, height, blocks, across, down }: Pattern): Int32Array {
  const counts = new Int32Array(Math.max(width, height) + 1);
  for (let cell = 0; cell < blocks.length; cell++) {
    if (across[cell] > 1 && (cell % width === 0 || blocks[cell - 1])) counts[across[cell]]++;
    if (down[cell] > 1 && (cell < width || blocks[cell - width])) counts[down[cell]]++;
  }
  return counts;
}

/** Whether the white cells are all linked, and some lie on every side. */
export function isOnePiece({ width, blocks }: Pattern): boolean {
  const isTopOpen = blocks.subarray(0, width).includes(0);
  if (!(isTopOpen && blocks.some((block, cell) => !block && cell % width === 0))) return false;
  const isSeen = blocks.slice();
  const stack = [blocks.indexOf(0)];
  for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
    if (isSeen[cell] !== 0) continue;
    isSeen[cell] = 1;
    stack.push(cell - width, cell + width);
    if (cell % width > 0) stack.push(cell - 1);
    if (cell % width < width - 1) stack.push(cell + 1);
  }
  return !isSeen.includes(0);
}

/** How many blocks carry on a straight line of `most` or more. Such walls cut a grid into rooms. */
export function wallBlocks({ width, height, blocks }: Pattern, most: number): number {
  let count = 0;
  const follow = (first: number, step: number, length: number): void => {
    for (let at = 0, run = 0; at < length; at++) {
      run = blocks[first + at * step] ? run + 1 : 0;
      if (run > most) count++;
    }
  };
  for (let y = 0; y < height; y++) follow(y * width, 1, width);
  for (let x = 0; x < width; x++) follow(x, width, height);
  return count;
}

export function patternRows({ blocks, width }: Pattern): Rows {
  return rowsOf(
    Array.from(blocks, (block) => (block ? BLOCK : EMPTY)),
    width,
  );
}
