/** A maze under construction. */

import { backOf, beyond, type Lattice, sideTowards } from "../../model/grids/lattice.ts";

export interface Carving {
  readonly lattice: Lattice;
  readonly open: Uint8Array;
  /** 0 until a cell is carved; then `ROOT`, or one more than the side it was reached by. */
  readonly reached: Uint8Array;
}

export const ROOT = 255;

export function emptyCarving(lattice: Lattice): Carving {
  const size = lattice.inside.length;
  return { lattice, open: new Uint8Array(size), reached: new Uint8Array(size) };
}

/** Takes down a wall, from both sides. */
export function openWall({ lattice, open }: Carving, cell: number, side: number): void {
  open[cell] |= 1 << side;
  open[beyond(lattice, cell, side)] |= 1 << backOf(lattice, cell, side);
}

export function closeWall({ lattice, open }: Carving, cell: number, side: number): void {
  open[cell] &= ~(1 << side);
  open[beyond(lattice, cell, side)] &= ~(1 << backOf(lattice, cell, side));
}

/** Carves into the cell beyond a side, and gives that cell. */
export function dig({ lattice, open, reached }: Carving, cell: number, side: number): number {
  const next = beyond(lattice, cell, side);
  const back = backOf(lattice, cell, side);
  open[cell] |= 1 << side;
  open[next] |= 1 << back;
  reached[next] = back + 1;
  return next;
}

/** Carves a corridor through these neighbouring cells. */
export function layCorridor(carving: Carving, cells: readonly number[]): void {
  carving.reached[cells[0]] = ROOT;
  for (let at = 1; at < cells.length; at++) {
    dig(carving, cells[at - 1], sideTowards(carving.lattice, cells[at - 1], cells[at]));
  }
}

/** The cells from a root to `cell`, in the order they were dug. */
export function trailTo({ lattice, reached }: Carving, cell: number): number[] {
  const trail = [cell];
  for (let at = cell; reached[at] !== ROOT; trail.push(at)) {
    at = beyond(lattice, at, reached[at] - 1);
  }
  return trail.reverse();
}
