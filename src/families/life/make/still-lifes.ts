/**
 * Random still lifes that fill their board. It starts from the empty board, and again and again
 * clears a small patch and fills it by backtracking. Invariant: the board is a still life between
 * patches, so a patch can always be filled, at worst as it was.
 */

import type { Random } from "../../../kit/random.ts";
import type { Rows } from "../../../proof/grid.ts";
import { stillProblem } from "../model/clues.ts";
import { countOf, rowsOf, sizeOf } from "../model/grid.ts";
import { DEAD, LIVE, OPEN, Worksheet } from "../model/worksheet.ts";

/** In cells. Smaller patches hold little but blocks, and larger ones backtrack for long. */
const PATCH_SIDE = 6;
/** With this many cells of board to each patch, every cell is redrawn about six times. */
const CELLS_PER_PATCH = 6;
/** How often a cell is tried live first. */
const LIVELINESS = 0.5;
/** The least share of live cells. No still life on a large board can pass one half by much. */
const LEAST_DENSITY = 0.3;

/** Only the `?` cells of the shape may live. Gives nothing where they came out too empty. */
export function randomStillLife(shape: Rows, random: Random): Rows | undefined {
  const size = sizeOf(shape);
  const { width, height } = size;
  const sheet = new Worksheet(stillProblem({ rows: shape }));
  const outside = sheet.marks;
  let board = new Uint8Array(width * height);
  for (let patch = 0; patch < board.length / CELLS_PER_PATCH; patch++) {
    const [left, top] = [width, height].map((side) => random.between(-1, side - PATCH_SIDE + 1));
    sheet.rubOut(outside);
    for (let cell = 0; cell < board.length; cell++) {
      const x = (cell % width) - left;
      const y = Math.floor(cell / width) - top;
      const isKept = x < 0 || y < 0 || x >= PATCH_SIDE || y >= PATCH_SIDE;
      if (isKept && sheet.states[cell] === OPEN) sheet.mark(cell, board[cell]);
    }
    fill(sheet, random);
    board = sheet.states.slice();
  }
  const rows = rowsOf(size, (x, y) => (board[y * width + x] === LIVE ? "o" : "."));
  return countOf(rows, "o") >= countOf(shape, "?") * LEAST_DENSITY ? rows : undefined;
}

function fill(sheet: Worksheet, random: Random): boolean {
  const cell = sheet.states.indexOf(OPEN);
  if (cell < 0) return true;
  const before = sheet.marks;
  const first = random.chance(LIVELINESS) ? LIVE : DEAD;
  for (let tried = 0; tried < 2; tried++) {
    sheet.mark(cell, first ^ tried);
    if (sheet.followAll(before) === undefined && fill(sheet, random)) return true;
    sheet.rubOut(before);
  }
  return false;
}
