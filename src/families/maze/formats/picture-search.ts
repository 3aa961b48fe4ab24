/**
 * Finds the mazes in a picture. Each large piece of ink proposes a ruling, and what lies on that
 * ruling is then read strictly. So a wrong proposal finds no maze, never a wrong one.
 */

import type { Greys } from "../../../kit/artwork.ts";
import { gapsIn } from "./ends.ts";
import { outlineWithin } from "./picture-outline.ts";
import {
  areaOf,
  around,
  type Bounds,
  type Ink,
  inkOf,
  overlaps,
  type Piece,
} from "./picture-pieces.ts";
import { lineAt, type Rulings, rulingsOf } from "./picture-ruling.ts";
import { type SeenMaze, wallsWithin } from "./picture-walls.ts";

export interface Sighting {
  /** In reading order. */
  readonly mazes: readonly SeenMaze[];
  /** Large tangles of lines that are no maze on a square grid, but could be one of another sort. */
  readonly others: readonly Piece[];
}

/**
 * Where ink begins, as shares of the way from the palest to the darkest. The second is for pale walls
 * under a black heading, and the third for a coloured floor or squared paper.
 */
const THRESHOLDS = [0.3, 0.12, 0.65];
/** Out of 255. With less, a picture is blank. */
const LEAST_CONTRAST = 16;
/** Pale walls are sought only where this share of the picture is dark, to be their floor. */
const LEAST_DARK_FLOOR = 0.1;
/** As a share of the pitch. */
const MOST_LINE_WEIGHT = 0.35;
/** In pixels. */
const AMPLE_PITCH = 12;
/** The largest pieces are tried, which leaves room for the letters of a heading. */
const MOST_PIECES_TRIED = 200;
/** In pixels: three cells of one pixel, less a gap. */
const LEAST_SIDE = 5;
/** A tangle spans this share of the picture, and each row of pixels meets it this often. */
const TANGLE = { span: 0.1, crossings: 3.5 };

export function mazesIn(greys: Greys): Sighting {
  const { palest, darkest, mean } = tonesOf(greys);
  const contrast = darkest - palest;
  if (contrast < LEAST_CONTRAST) return { mazes: [], others: [] };
  const dark = inAnyInk(greys, palest, contrast);
  const isSettled = dark.mazes.some((maze) => isClear(maze) && gapsIn(maze.sides).length > 0);
  if (isSettled || mean - palest < LEAST_DARK_FLOOR * contrast) return dark;
  const negative = { ...greys, ink: greys.ink.map((ink) => 255 - ink) };
  const pale = inAnyInk(negative, 255 - darkest, contrast);
  return isBetter(pale, dark, greys) ? pale : dark;
}

/** Whether a tangle is so much smaller than the mazes beside it that it must be their decoration. */
export function isOrnament(tangle: Bounds, { mazes }: Sighting): boolean {
  return mazes.length > 0 && mazes.every((maze) => 4 * areaOf(tangle) < areaOf(boundsOf(maze)));
}

/** Whether something was left unread that more pixels might make clear. */
export function isTooFine({ mazes, others }: Sighting): boolean {
  // A row of pixels meets a wall in every other cell.
  const pitchOf = ({ left, top, right, bottom, runs }: Piece): number =>
    ((right - left) * (bottom - top)) / runs / 2;
  return (
    mazes.some((maze) => !isClear(maze) && !maze.isRagged) ||
    others.some((piece) => pitchOf(piece) < AMPLE_PITCH)
  );
}

function tonesOf({ ink }: Greys): Record<"palest" | "darkest" | "mean", number> {
  let [palest, darkest, sum] = [255, 0, 0];
  for (let at = 0; at < ink.length; at++) {
    if (ink[at] < palest) palest = ink[at];
    if (ink[at] > darkest) darkest = ink[at];
    sum += ink[at];
  }
  return { palest, darkest, mean: sum / ink.length };
}

function isClear({ doubts }: SeenMaze): boolean {
  return doubts.length === 0;
}

/**
 * Corridors look like walls in the negative, and a margin like an outer wall with no gap. So pale
 * walls are believed only where they make a whole maze, and the dark ones at best such a margin
 * or a ragged part of one.
 */
function isBetter(pale: Sighting, dark: Sighting, greys: Greys): boolean {
  const isWhole = (maze: SeenMaze): boolean =>
    isClear(maze) && (hasGates(maze) || (!fills(maze, greys) && gapsIn(maze.sides).length === 0));
  if (dark.mazes.length === 0) {
    return pale.mazes.some((maze) => isInLines(maze) || (isWhole(maze) && !isHemmed(maze, greys)));
  }
  const mayBeMargin = (maze: SeenMaze): boolean =>
    fills(maze, greys) && (pale.mazes.some(isInLines) || !(isInLines(maze) || isFlush(maze)));
  return pale.mazes.some(isWhole) && dark.mazes.every((maze) => maze.isRagged || mayBeMargin(maze));
}

/** Whether its walls are too thin to be the corridors of a maze in blocks. */
function isInLines({ rulings }: SeenMaze): boolean {
  return rulings.every(({ weight, pitch }) => weight <= MOST_LINE_WEIGHT * pitch);
}

/** Whether the dark round a pale maze is so narrow that it could be the outer wall of a dark one. */
function isHemmed(maze: SeenMaze, greys: Greys): boolean {
  const [x, y] = maze.rulings.map(({ origin, pitch, weight }) =>
    [1, 1.5 * (pitch - weight)].map((out) => Math.floor(origin - weight / 2 - out)),
  );
  if (x[0] < 0 && y[0] < 0) return false;
  const [near, far] = [0, 1].map((at) => greys.ink[y[at] * greys.width + x[at]]);
  return x[1] < 0 || y[1] < 0 || Math.abs(near - far) > 2 * LEAST_CONTRAST;
}

/** Whether the picture begins with an outer wall that is no heavier than the others. */
function isFlush({ rulings }: SeenMaze): boolean {
  return rulings.every(({ origin, weight }) => origin - weight / 2 < 1);
}

function hasGates({ sides }: SeenMaze): boolean {
  return [1, 2].includes(gapsIn(sides).length);
}

/** Whether its outer wall is inked right up to the edge of the picture, or could be a margin. */
function fills(maze: SeenMaze, { width, ink }: Greys): boolean {
  const [x, y] = maze.rulings.map(({ origin }) => Math.max(0, Math.floor(origin)));
  return Math.abs(ink[y * width + x] - ink[0]) < LEAST_CONTRAST;
}

/** The first threshold at which any maze shows has the last word, clear or not. */
function inAnyInk(greys: Greys, palest: number, contrast: number): Sighting {
  const others: Piece[] = [];
  for (const share of THRESHOLDS) {
    const sighting = search(inkOf(greys, palest + share * contrast));
    if (sighting.mazes.length > 0) return sighting;
    if (others.length === 0) others.push(...sighting.others);
  }
  return { mazes: [], others };
}

function search(ink: Ink): Sighting {
  const pieces = ink.pieces
    .slice(0, MOST_PIECES_TRIED)
    .filter(({ left, top, right, bottom }) => Math.max(right - left, bottom - top) >= LEAST_SIDE);
  const mazes: SeenMaze[] = [];
  const isTaken = (piece: Bounds): boolean => mazes.some((maze) => overlaps(boundsOf(maze), piece));
  for (const [at, piece] of pieces.entries()) {
    if (isTaken(piece)) continue;
    // A larger piece that made no maze is a frame or a picture, and no part of this one.
    const maze = mazeFrom(ink, piece, pieces.slice(at + 1));
    if (maze && !isTaken(boundsOf(maze))) mazes.push(maze);
  }
  const others = tanglesAmong(
    pieces.filter((piece) => !isTaken(piece)),
    ink,
  );
  return { mazes: mazes.sort(inReadingOrder), others };
}

/** Two gaps cut a maze's walls in two, and one half may be too small to show the ruling. */
function mazeFrom(ink: Ink, piece: Piece, smaller: readonly Piece[]): SeenMaze | undefined {
  const group = [piece, ...smaller.filter((other) => overlaps(piece, other))];
  let unclear: SeenMaze | undefined;
  for (const pieces of group.length > 1 ? [[piece], group] : [group]) {
    for (const rulings of rulingsOf(ink, pieces)) {
      const ruled = { ink, rulings };
      const halves = smaller.filter((other) => isOtherHalf(other, piece, rulings));
      const outline = outlineWithin(ruled, around([...group, ...halves]));
      const maze = outline && wallsWithin(ruled, outline);
      if (maze && isClear(maze)) return maze;
      unclear ??= maze;
    }
  }
  return unclear;
}

/** Where the route runs straight through, the halves lie side by side with one corridor between. */
function isOtherHalf(a: Bounds, b: Bounds, [across, down]: Rulings): boolean {
  const isBeside = (gap: number, shifts: number[], { pitch, weight }: Rulings[0]): boolean =>
    [gap - (pitch - weight), ...shifts].every((off) => Math.abs(off) <= Math.max(1, pitch / 5));
  const [gapX, gapY] = [
    Math.max(a.left - b.right, b.left - a.right),
    Math.max(a.top - b.bottom, b.top - a.bottom),
  ];
  return (
    isBeside(gapX, [a.top - b.top, a.bottom - b.bottom], across) ||
    isBeside(gapY, [a.left - b.left, a.right - b.right], down)
  );
}

/** Large pieces that overlap count as one, since two gaps cut a maze's walls in two. */
function tanglesAmong(pieces: readonly Piece[], { width, height }: Ink): Piece[] {
  const drawings: Piece[] = [];
  for (const piece of pieces) {
    const span = Math.min(piece.right - piece.left, piece.bottom - piece.top);
    if (span < TANGLE.span * Math.min(width, height)) continue;
    const whole = drawings.find((drawing) => overlaps(drawing, piece));
    if (whole) Object.assign(whole, around([whole, piece]), { runs: whole.runs + piece.runs });
    else drawings.push({ ...piece });
  }
  return drawings.filter(({ top, bottom, runs }) => runs >= TANGLE.crossings * (bottom - top));
}

function boundsOf({ rulings: [across, down], sides }: SeenMaze): Bounds {
  return {
    left: across.origin,
    top: down.origin,
    right: lineAt(across, sides[0].length),
    bottom: lineAt(down, sides.length),
  };
}

function inReadingOrder(one: SeenMaze, other: SeenMaze): number {
  const [a, b] = [boundsOf(one), boundsOf(other)];
  return a.top < b.bottom && b.top < a.bottom ? a.left - b.left : a.top - b.top;
}
