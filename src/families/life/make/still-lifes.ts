/**
 * Random still lifes that fill their board. It starts from the empty board, and again and again
 * clears a small patch and fills it by backtracking. Invariant: the board is a still life between
 * patches, so a patch can always be filled, at worst as it was.
 */

import type { Size } from "../../../kit/drawing.ts";
import type { Random } from "../../../kit/random.ts";
import type { Rows } from "../../../proof/grid.ts";
import { stillProblem } from "../model/clues.ts";
import { blankRows, countOf, rowsOf } from "../model/grid.ts";
import { BROKEN, DEAD, LIVE, OPEN, type Worksheet, worksheet } from "../model/worksheet.ts";

/** In cells. Smaller patches hold little but blocks, and larger ones backtrack for long. */
const PATCH_SIDE = 6;
/** With this many cells of board to each patch, every cell is redrawn about six times. */
const CELLS_PER_PATCH = 6;
/** How often a cell is tried live first. */
const LIVELINESS = 0.5;
/** The least share of live cells. No still life on a large board can pass one half by much. */
const LEAST_DENSITY = 0.3;

/** Gives nothing where the board came out too empty. */
export function randomStillLife(size: Size, random: Random): Rows | undefined {
  const { width, height } = size;
  const sheet = worksheet(stillProblem({ rows: blankRows(size) }));
  let board = new Uint8Array(width * height);
  for (let patch = 0; patch < board.length / CELLS_PER_PATCH; patch++) {
    const [left, top] = [width, height].map((side) => random.between(-1, side - PATCH_SIDE + 1));
    sheet.rubOut(0);
    for (const [cell, state] of board.entries()) {
      const [x, y] = [(cell % width) - left, Math.floor(cell / width) - top];
      if (x < 0 || y < 0 || x >= PATCH_SIDE || y >= PATCH_SIDE) sheet.mark(cell, state);
    }
    fill(sheet, random);
    board = sheet.states.slice();
  }
  const rows = rowsOf(size, (x, y) => (board[y * width + x] === LIVE ? "o" : "."));
  return countOf(rows, "o") >= board.length * LEAST_DENSITY ? rows : undefined;
}

function fill(sheet: Worksheet, random: Random): boolean {
  const cell = sheet.states.indexOf(OPEN);
  if (cell < 0) return true;
  const before = sheet.trail.length;
  for (const state of random.chance(LIVELINESS) ? [LIVE, DEAD] : [DEAD, LIVE]) {
    sheet.mark(cell, state);
    if (followAll(sheet, before) && fill(sheet, random)) return true;
    sheet.rubOut(before);
  }
  return false;
}

/** Marks all that follows from the marks after the first `from`; false if a clue breaks. */
function followAll(sheet: Worksheet, from: number): boolean {
  for (let at = from; at < sheet.trail.length; at++) {
    for (const clue of sheet.cluesOf[sheet.trail[at]]) {
      if (sheet.read(clue) === BROKEN) return false;
      sheet.follow(clue);
    }
  }
  return true;
}
