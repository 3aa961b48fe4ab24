/** A maze as pixels, for a snake to crawl over in a terminal or a GIF. */

import type { Size } from "../../../kit/drawing.ts";
import { between } from "../draw/sheet.ts";
import { distance, type Point, sideTowards } from "../model/grids/lattice.ts";
import type { Maze } from "../model/maze.ts";
import type { Move } from "../model/search.ts";

/** What a pixel shows. */
export const FLOOR = 0;
const TRIED = 1;
const SNAKE = 2;
export const START = 3;
export const GOAL = 4;
/** Pixels from here up are walls, of any shade. */
export const WALL = 5;

export interface Board extends Size {
  readonly maze: Maze;
  readonly pixels: Uint8Array;
  /** How far a stroke reaches beside its line, in pixels. */
  readonly radius: number;
  /** The first kind of pixel that strokes leave alone. */
  readonly fixed: number;
  pixelOf(point: Point): Point;
}

function dab(
  { pixels, width, height, radius, fixed }: Board,
  [atX, atY]: Point,
  paint: number,
): void {
  const [middleX, middleY, reach] = [Math.round(atX), Math.round(atY), Math.floor(radius)];
  for (let y = Math.max(0, middleY - reach); y <= Math.min(height - 1, middleY + reach); y++) {
    for (let x = Math.max(0, middleX - reach); x <= Math.min(width - 1, middleX + reach); x++) {
      const isWithin = (x - middleX) ** 2 + (y - middleY) ** 2 <= radius ** 2;
      if (isWithin && pixels[y * width + x] < fixed) pixels[y * width + x] = paint;
    }
  }
}

function isUnder({ bridges }: Maze, cell: number, side: number): boolean {
  return Boolean(bridges?.[cell] && !(bridges[cell] & (1 << side)));
}

/** Paints from a cell's centre to the middle of one side. Under a bridge only the side shows. */
export function paintHalf(board: Board, cell: number, side: number, paint: number): void {
  const { centre, middle } = board.maze.lattice.geometry;
  const to = board.pixelOf(middle(cell, side));
  const from = isUnder(board.maze, cell, side) ? to : board.pixelOf(centre(cell));
  const count = Math.ceil(2 * distance(from, to)) + 1;
  for (let at = 0; at <= count; at++) dab(board, between(from, to, at / count), paint);
}

export function paintCentre(board: Board, cell: number, paint: number): void {
  dab(board, board.pixelOf(board.maze.lattice.geometry.centre(cell)), paint);
}

export function paintMove(board: Board, { from, to, isBack }: Move): void {
  const { lattice } = board.maze;
  const side = sideTowards(lattice, from, to);
  const back = Math.max(0, sideTowards(lattice, to, from));
  paintHalf(board, from, side, isBack ? TRIED : SNAKE);
  paintHalf(board, to, back, isBack ? TRIED : SNAKE);
  if (isBack && !isUnder(board.maze, to, back)) paintCentre(board, to, SNAKE);
}

const FRAME_MILLISECONDS = 40;
/** A small maze is over sooner than asked, as a slower snake would only look stuck. */
const SLOWEST_MILLISECONDS = 150;

/** Paints the moves a few at a time, giving after each frame how long to show it. */
export function* play(board: Board, moves: readonly Move[], seconds: number): Generator<number> {
  const perMove = Math.min(SLOWEST_MILLISECONDS, (1000 * seconds) / Math.max(1, moves.length));
  const perFrame = Math.ceil(FRAME_MILLISECONDS / perMove);
  yield perFrame * perMove;
  for (let first = 0; first < moves.length; first += perFrame) {
    for (const move of moves.slice(first, first + perFrame)) paintMove(board, move);
    yield perFrame * perMove;
  }
}
