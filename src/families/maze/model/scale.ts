/** How large a maze's cells are on a page. */

import { type Frame, POINTS_PER_MM, type Size } from "../../../kit/drawing.ts";
import type { Grid } from "./grids/lattice.ts";

/** A corridor's width as the pencil feels it, in distances between neighbouring cells. */
export const CORRIDOR: Readonly<Record<Grid, number>> = {
  square: 1,
  weave: 0.7,
  hex: 0.85,
  triangle: 1.3,
  polar: 0.95,
};

/** Corridor widths in mm. The least leaves 2 mm between the walls, four times a pencil's line. */
const LEAST_CORRIDOR_MM = 2.3;
const ROOMY_CORRIDOR_MM = 4;
const WIDEST_CORRIDOR_MM = { thin: 14, thick: 24 };
/** The share of a corridor that a thick wall takes. */
export const THICK_WALL = 0.17;
/** Large print widens corridors by this much. */
const LARGE_PRINT = 1.4;
const LARGE_TYPE_POINTS = 14;

/** A corridor width in points, widened for large print. */
export function corridorPoints(millimetres: number, frame: Frame): number {
  return millimetres * POINTS_PER_MM * (frame.leastType >= LARGE_TYPE_POINTS ? LARGE_PRINT : 1);
}

/** What changes the room that a maze takes. */
export interface Look {
  readonly isThick?: boolean;
  readonly isOutlined?: boolean;
}

/**
 * The room kept on each side for the arrows is at least this many cells, and at least `marginIn`.
 * They stand further from an outline.
 */
export function marginCells({ isOutlined }: Look): number {
  return isOutlined ? 1.4 : 0.7;
}

/** In points. */
export function marginIn(frame: Size): number {
  return Math.min(20, Math.max(7, 0.05 * Math.min(frame.width, frame.height)));
}

/** Points between neighbouring cells, when a maze of this extent fills the frame. */
export function scaleIn(grid: Grid, extent: Size, frame: Size, look: Look = {}): number {
  const margins = 2 * marginIn(frame);
  return Math.min(
    (frame.width - margins) / extent.width,
    (frame.height - margins) / extent.height,
    frame.width / (extent.width + 2 * marginCells(look)),
    frame.height / (extent.height + 2 * marginCells(look)),
    (WIDEST_CORRIDOR_MM[look.isThick ? "thick" : "thin"] * POINTS_PER_MM) / CORRIDOR[grid],
  );
}

export function leastCorridorMm({ isThick }: Look): number {
  return LEAST_CORRIDOR_MM / (isThick ? 1 - THICK_WALL : 1);
}

export function isRoomy(grid: Grid, scale: number, frame: Frame): boolean {
  return scale * CORRIDOR[grid] >= corridorPoints(ROOMY_CORRIDOR_MM, frame);
}

/** Why a pencil could not follow the corridors at this scale, if so. */
export function tooNarrow(
  grid: Grid,
  scale: number,
  frame: Frame,
  look: Look = {},
): string | undefined {
  const [width, least] = [scale * CORRIDOR[grid], corridorPoints(leastCorridorMm(look), frame)];
  if (width >= least) return undefined;
  const mm = (points: number): string =>
    (Math.floor((10 * points) / POINTS_PER_MM + 1e-6) / 10).toFixed(1);
  return (
    `its corridors would be ${mm(Math.max(0, width))} mm wide, and a pencil needs ${mm(least)} mm. ` +
    `Lower width and height to ${Math.floor((100 * Math.max(0, width)) / least)}% or less, or use a larger page.`
  );
}
