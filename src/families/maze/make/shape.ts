/** The cells that a maze's settings give it, and those that a mask or picture covers. */

import { coverage, piecesOf, sizeOf } from "../../../art/silhouette.ts";
import type { Size } from "../../../kit/drawing.ts";
import { UserError } from "../../../kit/errors.ts";
import type { Mask } from "../../../kit/supplies.ts";
import {
  distance,
  type Grid,
  keeping,
  type Lattice,
  largestPart,
  type Point,
} from "../model/grids/lattice.ts";
import { polarLattice, ringSizes } from "../model/grids/polar.ts";
import { lengthOf, TILINGS, tiledLattice } from "../model/grids/tilings.ts";

/** A grid and its size in cells. A polar grid's width and height are both its diameter. */
export interface GridSize extends Size {
  readonly grid: Grid;
}

/** What a silhouette is for: the maze's own shape, or the picture that its solution draws. */
export type SilhouetteUse = "mask" | "picture";

/** Cells kept clear round a picture. In fewer, corridors run straight and betray its edge. */
export const PICTURE_MARGIN = 3;
/** How much of a cell the shape must cover. The lower shares thicken a neck that would break. */
const COVERS = [0.5, 0.25, 0.05];
/** The share of a shape that may break off as crumbs when it is scaled. Two cells always may. */
const MOST_CRUMBS = 0.015;

export function extentOf({ grid, width, height }: GridSize): Size {
  if (grid === "polar") return { width, height };
  return { width: lengthOf(TILINGS[grid], 0, width), height: lengthOf(TILINGS[grid], 1, height) };
}

export function wholeLattice({ grid, width, height }: GridSize): Lattice {
  return grid === "polar" ? polarLattice(ringSizes(width / 2)) : tiledLattice(grid, width, height);
}

export function cellCountOf({ grid, width, height }: GridSize): number {
  return grid === "polar" ? ringSizes(width / 2).reduce((sum, ring) => sum + ring) : width * height;
}

/** Which point of the mask lies at the lattice's middle, and how many of its cells make one unit. */
interface Overlay {
  readonly middle: Point;
  readonly across: number;
  readonly down: number;
}

function tiledOverlay(mask: Mask, extent: Size, use: SilhouetteUse): Overlay {
  const { width, height } = sizeOf(mask);
  const middle = [width / 2, height / 2] as const;
  if (use === "mask") return { middle, across: width / extent.width, down: height / extent.height };
  const margins = 2 * PICTURE_MARGIN;
  const step = Math.max(width / (extent.width - margins), height / (extent.height - margins));
  return { middle, across: step, down: step };
}

/** The goal is at the middle, so that must lie well inside the shape, even a crescent. */
function polarOverlay(mask: Mask, rings: number, use: SilhouetteUse): Overlay {
  const { width, height } = sizeOf(mask);
  const points = piecesOf(mask)[0].map(([x, y]): Point => [x + 0.5, y + 0.5]);
  const reach = Math.max(width, height) / rings;
  const merit = ([x, y]: Point): number =>
    coverage(mask, { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach }) -
    distance([x, y], [width / 2, height / 2]) / (width + height);
  const merits = points.map(merit);
  const middle = points[merits.indexOf(merits.reduce((best, other) => Math.max(best, other)))];
  const radius = points.reduce((most, point) => Math.max(most, distance(point, middle)), 0.5);
  const step = radius / (rings - (use === "picture" ? PICTURE_MARGIN / 2 : 0));
  return { middle, across: step, down: step };
}

function covered(lattice: Lattice, mask: Mask, { middle, across, down }: Overlay): Float32Array {
  const { centre, width, height } = lattice.geometry;
  return new Float32Array(lattice.inside.length).map((_, cell) => {
    const [x, y] = centre(cell);
    return coverage(mask, {
      x: middle[0] + (x - 0.5 - width / 2) * across,
      y: middle[1] + (y - 0.5 - height / 2) * down,
      width: across,
      height: down,
    });
  });
}

function fit(size: GridSize, mask: Mask, use: SilhouetteUse): Lattice {
  const whole = wholeLattice(size);
  const isPolar = size.grid === "polar";
  const overlay = isPolar
    ? polarOverlay(mask, size.width / 2, use)
    : tiledOverlay(mask, whole.geometry, use);
  const shares = covered(whole, mask, overlay);
  for (const least of COVERS) {
    const all = keeping(
      whole,
      Uint8Array.from(shares, (share) => Number(share >= least)),
    );
    const part = largestPart(all);
    const hasGoal = !isPolar || use === "picture" || (part.inside[0] === 1 && part.cellCount > 1);
    const needed = Math.max(1, all.cellCount - Math.max(2, MOST_CRUMBS * all.cellCount));
    if (hasGoal && part.cellCount >= needed) return part;
  }
  const reason = `at ${size.width} x ${size.height} cells the shape falls apart. Raise width and height, or thicken its thin parts.`;
  throw new UserError(reason, { key: use });
}

export function requireOnePiece(mask: Mask, use: SilhouetteUse): void {
  const pieces = piecesOf(mask);
  if (pieces.length === 1) return;
  const { width, height } = sizeOf(mask);
  const [x, y] = pieces[1][0];
  const place = `${Math.round((100 * (x + 0.5)) / width)}% across and ${Math.round((100 * (y + 0.5)) / height)}% down`;
  const reason = `the shape is in ${pieces.length} separate pieces, and a maze needs one. Join or erase the piece that begins ${place}. Touching at a corner does not join.`;
  throw new UserError(reason, { key: use });
}

/** Slots of a section ask for the same fit again and again. */
const lastFits = new WeakMap<Mask, { key: string; lattice: Lattice }>();

/** The cells of the grid that the silhouette covers: always one connected part. */
export function shapeWithin(size: GridSize, mask: Mask, use: SilhouetteUse): Lattice {
  const key = [size.grid, size.width, size.height, use].join();
  const last = lastFits.get(mask);
  if (last?.key === key) return last.lattice;
  if (!last) requireOnePiece(mask, use);
  const lattice = fit(size, mask, use);
  lastFits.set(mask, { key, lattice });
  return lattice;
}
