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

export interface Canvas extends Size {
  readonly maze: Maze;
  readonly pixels: Uint8Array;
  /** How far a stroke reaches beside its line, in pixels. */
  readonly radius: number;
  /** The first kind of pixel that strokes leave alone. */
  readonly fixed: number;
  pixelOf(point: Point): Point;
}

function dab(
  { pixels, width, height, radius, fixed }: Canvas,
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
export function paintHalf(canvas: Canvas, cell: number, side: number, paint: number): void {
  const { centre, middle } = canvas.maze.lattice.geometry;
  const to = canvas.pixelOf(middle(cell, side));
  const from = isUnder(canvas.maze, cell, side) ? to : canvas.pixelOf(centre(cell));
  const count = Math.ceil(2 * distance(from, to)) + 1;
  for (let at = 0; at <= count; at++) dab(canvas, between(from, to, at / count), paint);
}

export function paintCentre(canvas: Canvas, cell: number, paint: number): void {
  dab(canvas, canvas.pixelOf(canvas.maze.lattice.geometry.centre(cell)), paint);
}

export function paintMove(canvas: Canvas, { from, to, isBack }: Move): void {
  const { lattice } = canvas.maze;
  const side = sideTowards(lattice, from, to);
  const back = Math.max(0, sideTowards(lattice, to, from));
  paintHalf(canvas, from, side, isBack ? TRIED : SNAKE);
  paintHalf(canvas, to, back, isBack ? TRIED : SNAKE);
  if (isBack && !isUnder(canvas.maze, to, back)) paintCentre(canvas, to, SNAKE);
}

const FRAME_MILLISECONDS = 40;
/** A small maze is over sooner than asked, as a slower snake would only look stuck. */
const SLOWEST_MILLISECONDS = 150;

/** Paints the moves a few at a time, giving after each frame how long to show it. */
export function* play(canvas: Canvas, moves: readonly Move[], seconds: number): Generator<number> {
  const perMove = Math.min(SLOWEST_MILLISECONDS, (1000 * seconds) / Math.max(1, moves.length));
  const perFrame = Math.ceil(FRAME_MILLISECONDS / perMove);
  yield perFrame * perMove;
  for (let first = 0; first < moves.length; first += perFrame) {
    for (const move of moves.slice(first, first + perFrame)) paintMove(canvas, move);
    yield perFrame * perMove;
  }
}
