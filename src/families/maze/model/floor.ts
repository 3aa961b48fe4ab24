/**
 * The floor of a maze with a smooth outline: all that lies within its edge, less its details. Each
 * place of the grid whose centre is on the floor owns the floor that is nearest to it. So a cell at
 * the rim reaches out to the edge, however that curves.
 */

import type { Points, Size } from "../../../kit/drawing.ts";
import type { Outline } from "../schema.ts";
import { distance, type Grid, type Lattice, type Point } from "./grids/lattice.ts";

/** How far a point lies inside, in cells, or outside if negative. It is exact up to `REACH`. */
export type Depth = (point: Point) => number;

export const REACH = 0.75;
/** Nearer to the edge than this, a reader of the page could not tell which side a point is on. */
export const HAIR = 0.04;
/** Where the arrow at a gate begins and ends, in cells from the centre of the gate's cell. */
export const ARROW_SPAN = [1.06, 1.8] as const;
/** Half the gap that a gate makes in the edge, in corridors. */
export const GATE_HALF_WIDTH = 0.33;
/** No cell owns floor that lies beyond a place this far from every cell. */
const OWNED_WITHIN = 1.8;

/** Other grids have curved or separate corridors, which cannot be cut off at any line. */
export function takesOutline(grid: Grid): boolean {
  return grid !== "polar" && grid !== "weave";
}

/** Slanting cells just off the grid have their centres on its side, and must be off the floor. */
const INSET = 1.5 * HAIR;

export interface Floor {
  readonly depth: Depth;
  readonly edgeDepth: Depth;
}

export function floorOf({ edge, details = [] }: Outline, extent: Size): Floor {
  const [edgeDepth, detailDepth] = [depthWithin(edge, extent), depthWithin(details, extent)];
  return { edgeDepth, depth: (point) => Math.min(edgeDepth(point), -detailDepth(point)) };
}

/** A shape stretched over a maze, whose size follows its proportions to the nearest cell. */
export function stretched(polygons: readonly Points[], shape: Size, extent: Size): number[][] {
  const [across, down] = [(extent.width - 2 * INSET) / shape.width, extent.height / shape.height];
  return polygons.map((points) =>
    points.map((value, at) => (at % 2 ? value * down : INSET + value * across)),
  );
}

type Segment = readonly [x0: number, y0: number, x1: number, y1: number];

/** Segments are filed by row, so that a point is compared with a handful of them. */
function depthWithin(polygons: readonly Points[], { height }: Size): Depth {
  const rows = Array.from({ length: Math.ceil(height) + 1 }, (): Segment[] => []);
  const rowAt = (y: number): number => Math.max(0, Math.min(rows.length - 1, Math.floor(y)));
  for (const points of polygons) {
    for (let to = 0, from = points.length - 2; to < points.length; from = to, to += 2) {
      const segment: Segment = [points[from], points[from + 1], points[to], points[to + 1]];
      const last = rowAt(Math.max(segment[1], segment[3]) + REACH);
      for (let row = rowAt(Math.min(segment[1], segment[3]) - REACH); row <= last; row++) {
        rows[row].push(segment);
      }
    }
  }
  return ([x, y]) => {
    let least = REACH * REACH;
    let isInside = false;
    for (const segment of rows[rowAt(y)]) {
      const fromX = x - segment[0];
      const fromY = y - segment[1];
      const dx = segment[2] - segment[0];
      const dy = segment[3] - segment[1];
      if (segment[1] > y !== segment[3] > y && (fromY * dx) / dy > fromX) isInside = !isInside;
      const share = Math.max(0, Math.min(1, (fromX * dx + fromY * dy) / (dx * dx + dy * dy || 1)));
      least = Math.min(least, (fromX - share * dx) ** 2 + (fromY - share * dy) ** 2);
    }
    return isInside ? Math.sqrt(least) : -Math.sqrt(least);
  };
}

/** The places within `radius` of a place, itself aside. */
export function placesNear({ geometry }: Lattice, place: number, radius: number): number[] {
  const { rowStarts, centre, placeOf } = geometry;
  const [x, y] = placeOf(place);
  const [here, reach] = [centre(place), Math.ceil(1.2 * radius)];
  const near: number[] = [];
  for (let row = Math.max(0, y - reach); row <= Math.min(rowStarts.length - 2, y + reach); row++) {
    const last = Math.min(rowStarts[1] - 1, x + reach);
    for (let column = Math.max(0, x - reach); column <= last; column++) {
      const other = rowStarts[row] + column;
      if (other !== place && distance(centre(other), here) <= radius) near.push(other);
    }
  }
  return near;
}

/** 1 for each place that owns floor: the cells, those in limbs too thin for a corridor, and far ones. */
export function ownersOf(lattice: Lattice, { depth }: Floor): Uint8Array {
  const { inside, geometry } = lattice;
  return inside.map((isCell, place) =>
    Number(
      isCell === 1 ||
        depth(geometry.centre(place)) > -HAIR ||
        !placesNear(lattice, place, OWNED_WITHIN).some((other) => inside[other]),
    ),
  );
}

/** Points by how far they lie from a cell's centre out through one side, and how far to its right. */
export function rayThrough(
  { geometry }: Lattice,
  cell: number,
  side: number,
): (ahead: number, aside?: number) => Point {
  const [centre, middle] = [geometry.centre(cell), geometry.middle(cell, side)];
  const step = distance(centre, middle);
  const [dx, dy] = [(middle[0] - centre[0]) / step, (middle[1] - centre[1]) / step];
  return (ahead, aside = 0) => [
    centre[0] + ahead * dx - aside * dy,
    centre[1] + ahead * dy + aside * dx,
  ];
}

/** From `from` to `to`, both included, in equal steps no longer than `step`. */
export function stepsAlong(from: number, to: number, step: number): number[] {
  const count = Math.max(1, Math.ceil((to - from) / step));
  return Array.from({ length: count + 1 }, (_, at) => from + ((to - from) * at) / count);
}
