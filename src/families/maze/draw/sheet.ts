import type { Points, Stroke } from "../../../kit/drawing.ts";
import type { Picture } from "../../../kit/gallery.ts";
import type { Role } from "../../../kit/ink.ts";
import type { Point } from "../model/grids/lattice.ts";
import type { Maze } from "../model/maze.ts";
import type { Outline } from "../schema.ts";

/** A maze, with where it lies in its drawing and how its walls are ruled. */
export interface Sheet {
  readonly maze: Maze;
  /** Points between neighbouring cells. */
  readonly scale: number;
  /** Points from the drawing's edge to the maze's. */
  readonly margin: number;
  readonly wallInk: Role;
  readonly wallWidth: number;
  readonly borderWidth: number;
  readonly isThick: boolean;
  /** A picture takes the place of the star, in the middle of a round maze. */
  readonly hasCentrePicture?: boolean;
  readonly outline?: Outline;
  /** The picture to tint the floor with. */
  readonly beneath?: Picture;
}

/** A point of the maze's geometry, in its drawing. */
export function placed({ scale, margin }: Sheet, [x, y]: Point): Point {
  return [margin + x * scale, margin + y * scale];
}

export function allPlaced({ scale, margin }: Sheet, points: readonly Point[]): Points {
  const line: number[] = [];
  for (const point of points) line.push(margin + point[0] * scale, margin + point[1] * scale);
  return line;
}

/** The point `share` of the way from one point to another. */
export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** For inner walls, then for the border. */
export function wallStrokes(sheet: Sheet, cap: Stroke["cap"]): Stroke[] {
  return [sheet.wallWidth, sheet.borderWidth].map((width) => ({
    width,
    ink: sheet.wallInk,
    cap,
    ...(sheet.isThick && { isExact: true }),
  }));
}
