/** What the reader of each format makes, before the cells are put on their board. */

import type { Size } from "../../../kit/drawing.ts";
import { UserError } from "../../../kit/errors.ts";
import { type Cells, MOST_CELLS, tooManyCells } from "../model/pattern.ts";
import type { World } from "./rule.ts";

export interface ReadCells {
  readonly cells: Cells;
  /** Default: Life on the open plane. */
  readonly world?: World;
  /** Where the cells' own (0, 0) lies, counted from the middle of a board. */
  readonly origin?: { readonly x: number; readonly y: number };
  /** With no origin, a box of this size is put in the middle. */
  readonly size?: Size;
  readonly apgcode?: string;
}

/** Just under 2^30, which leaves the engine room to run. */
export const FARTHEST = 1_000_000_000;

export function tooFar(): UserError {
  return new UserError("the pattern reaches past the limit of a billion cells from its origin.");
}

export interface CellList {
  /** Adds `length` live cells, from this one rightwards. */
  add(x: number, y: number, length?: number): void;
  cells(): Cells;
}

/** Refuses a run that is past a limit before it takes any memory for it. */
export function cellList(): CellList {
  let store = new Int32Array(1024);
  let used = 0;
  return {
    add(x, y, length = 1) {
      if (used / 2 + length > MOST_CELLS) throw tooManyCells();
      if (Math.max(-x, x + length, Math.abs(y)) > FARTHEST) throw tooFar();
      if (used + 2 * length > store.length) {
        const larger = new Int32Array(Math.min(2 * MOST_CELLS, 2 * (used + 2 * length)));
        larger.set(store);
        store = larger;
      }
      for (let at = 0; at < length; at++) {
        store[used++] = x + at;
        store[used++] = y;
      }
    },
    cells: () => store.slice(0, used),
  };
}

/** Reads the text a line at a time, until `read` returns true. Its errors get the line's number. */
export function eachLine(text: string, read: (line: string) => unknown): void {
  let line = 1;
  try {
    for (let start = 0; start < text.length; line++) {
      const found = text.indexOf("\n", start);
      const end = found < 0 ? text.length : found;
      if (read(text.slice(start, end)) === true) return;
      start = end + 1;
    }
  } catch (error) {
    throw error instanceof UserError ? error.at({ line }) : error;
  }
}
