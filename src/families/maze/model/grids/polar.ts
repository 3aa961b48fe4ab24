/** Rings round one central cell. Ring `r` lies between the radii `r` and `r + 1`. */

import type { Cell } from "../../../../proof/grid.ts";
import { type Geometry, type Lattice, type Point, SIDES } from "./lattice.ts";

export const INWARD = 0;
export const CLOCKWISE = 1;
export const ANTICLOCKWISE = 2;
export const OUTWARD = 3;
const SECOND_OUTWARD = 4;

const AROUND_CENTRE = [0, 1, 2, 3, 4, 5];
const AROUND_PLAIN = [INWARD, ANTICLOCKWISE, OUTWARD, CLOCKWISE];
const AROUND_FORKED = [INWARD, ANTICLOCKWISE, OUTWARD, SECOND_OUTWARD, CLOCKWISE];

/** A ring's cells are halved once the halves would be this wide, in ring widths. */
const LEAST_CELL_WIDTH = 0.9;

/** How many cells each ring has, so that all are about square. */
export function ringSizes(rings: number): number[] {
  const sizes = [1, 6];
  for (let ring = 2; ring < rings; ring++) {
    const inner = sizes[ring - 1];
    sizes.push((Math.PI * ring) / inner >= LEAST_CELL_WIDTH ? 2 * inner : inner);
  }
  return sizes;
}

function polarGeometry(sizes: readonly number[]): Geometry {
  const rowStarts = [0];
  for (const [ring, size] of sizes.entries()) rowStarts.push(rowStarts[ring] + size);
  const ringOf = new Uint32Array(rowStarts[sizes.length]);
  for (const ring of sizes.keys()) ringOf.fill(ring, rowStarts[ring], rowStarts[ring + 1]);
  const placeOf = (cell: number): Cell => [cell - rowStarts[ringOf[cell]], ringOf[cell]];
  const isForked = (ring: number): boolean => sizes[ring + 1] > sizes[ring];
  const pointAt = (radius: number, turn: number): Point => [
    sizes.length + radius * Math.sin(2 * Math.PI * turn),
    sizes.length - radius * Math.cos(2 * Math.PI * turn),
  ];
  /** `out` and `along` run from 0 to 1 across the cell. */
  const pointIn = (cell: number, out: number, along: number): Point => {
    const [index, ring] = placeOf(cell);
    return pointAt(ring + out, (index + along) / sizes[ring]);
  };
  return {
    width: 2 * sizes.length,
    height: 2 * sizes.length,
    rowStarts,
    placeOf,
    centre: (cell) => (cell === 0 ? pointAt(0, 0) : pointIn(cell, 0.5, 0.5)),
    around(cell) {
      if (cell === 0) return AROUND_CENTRE;
      return isForked(ringOf[cell]) ? AROUND_FORKED : AROUND_PLAIN;
    },
    middle(cell, side) {
      if (cell === 0) return pointAt(1, (side + 0.5) / sizes[1]);
      if (side === INWARD) return pointIn(cell, 0, 0.5);
      if (side < OUTWARD) return pointIn(cell, 0.5, side === CLOCKWISE ? 1 : 0);
      return pointIn(cell, 1, isForked(ringOf[cell]) ? (side - OUTWARD + 0.5) / 2 : 0.5);
    },
  };
}

export function polarLattice(sizes: readonly number[]): Lattice {
  const geometry = polarGeometry(sizes);
  const { rowStarts } = geometry;
  const cellCount = rowStarts[sizes.length];
  const exits = new Uint8Array(cellCount);
  const steps = new Int32Array(cellCount * SIDES);
  const backs = new Uint8Array(cellCount * SIDES);
  const link = (cell: number, side: number, other: number, back: number): void => {
    exits[cell] |= 1 << side;
    steps[cell * SIDES + side] = other - cell;
    backs[cell * SIDES + side] = back;
  };
  for (let cell = 1; cell < cellCount; cell++) {
    const [index, ring] = geometry.placeOf(cell);
    const split = sizes[ring] / sizes[ring - 1];
    const inner = rowStarts[ring - 1] + Math.floor(index / split);
    const outward = ring === 1 ? index : OUTWARD + (index % split);
    const next = rowStarts[ring] + ((index + 1) % sizes[ring]);
    link(cell, INWARD, inner, outward);
    link(inner, outward, cell, INWARD);
    link(cell, CLOCKWISE, next, ANTICLOCKWISE);
    link(next, ANTICLOCKWISE, cell, CLOCKWISE);
  }
  const inside = new Uint8Array(cellCount).fill(1);
  return { grid: "polar", geometry, inside, cellCount, exits, period: cellCount, steps, backs };
}
