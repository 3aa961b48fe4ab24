/** A nonogram as far as it is solved. Its lines are numbered: the rows, then the columns. */

import type { NonogramPuzzle } from "../schema.ts";
import { BLANK, FILLED, OPEN } from "./line-logic.ts";
import type { Runs } from "./runs.ts";

export interface Sheet {
  readonly width: number;
  readonly height: number;
  readonly clues: readonly Runs[];
  /** Row by row: `OPEN`, `FILLED` or `BLANK`. */
  readonly cells: Uint8Array;
}

export function sheetOf({ rowClues, columnClues, givens = [] }: NonogramPuzzle): Sheet {
  const [width, height] = [columnClues.length, rowClues.length];
  const cells = new Uint8Array(width * height);
  for (const { at, filled } of givens) cells[at[1] * width + at[0]] = filled ? FILLED : BLANK;
  return { width, height, clues: [...rowClues, ...columnClues], cells };
}

/** The cell at this place along a line. */
export function cellOf({ width, height }: Sheet, line: number, place: number): number {
  return line < height ? line * width + place : place * width + line - height;
}

export function marksIn(sheet: Sheet, line: number): number[] {
  const length = line < sheet.height ? sheet.width : sheet.height;
  const marks: number[] = [];
  for (let place = 0; place < length; place++) marks.push(sheet.cells[cellOf(sheet, line, place)]);
  return marks;
}

export function linesThrough({ width, height }: Sheet, cell: number): number[] {
  return [Math.floor(cell / width), height + (cell % width)];
}

export function openCells({ cells }: Sheet): number[] {
  const open: number[] = [];
  for (let at = cells.indexOf(OPEN); at >= 0; at = cells.indexOf(OPEN, at + 1)) open.push(at);
  return open;
}
