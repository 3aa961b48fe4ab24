/** A board as a grid of numbers that say which shape each square belongs to. */

import type { Rows } from "../../../proof/grid.ts";
import type { Square } from "../schema.ts";

/** Top row first. Squares with the same number are one shape, and pieces count from 1. */
export type Tiles = readonly (readonly number[])[];
export const EMPTY = 0;
/** The squares that are filled from the start. */
export const STACK = -1;

export function tilesOf(board: Rows): number[][] {
  return board.map((row) => Array.from(row, (square) => (square === "#" ? STACK : EMPTY)));
}

/** The board with each list of squares as a tile, numbered from 1. */
export function tilesWith(board: Rows, pieces: readonly (readonly Square[])[]): number[][] {
  const tiles = tilesOf(board);
  for (const [at, squares] of pieces.entries()) {
    for (const [column, row] of squares) tiles[board.length - row][column - 1] = at + 1;
  }
  return tiles;
}
