/**
 * Solving a perfect maze by filling it in from its dead ends. A cell is filled once all that lies
 * beyond it has been, so each branch is counted on the way, and what stays open is the route.
 */

import { firstSide, SIDE_COUNTS, tableOf } from "../model/grids/lattice.ts";
import type { Maze } from "../model/maze.ts";

export interface Route {
  readonly cells: ArrayLike<number>;
  /** The side by which each cell but the last is left. */
  readonly sides: ArrayLike<number>;
}

export interface Filled {
  readonly route: Route;
  /** The open sides of a route's cell that lead into branches. */
  branchesAt(cell: number): number;
  /** At the first cell of each branch, its size. */
  readonly sizes: Int32Array;
  readonly deadEnds: number;
}

const IS_SINGLE = SIDE_COUNTS.map((count) => Number(count === 1));

function deadEndsOf({ open }: Maze): Int32Array {
  const cells = new Int32Array(open.length);
  let count = 0;
  for (let cell = 0; cell < open.length; cell++) {
    // Every cell is written and only a dead end is kept, since a branch would often be guessed wrong.
    cells[count] = cell;
    count += IS_SINGLE[open[cell]];
  }
  return cells.subarray(0, count);
}

/** Follows a dead end back to a fork and shuts it there, in `left`. That may make the fork one. */
function fillFrom(maze: Maze, deadEnd: number, left: Uint8Array, sizes: Int32Array): void {
  const { lattice, open, bridges, start, goal } = maze;
  const { steps, backs, period } = lattice;
  let cell = deadEnd;
  for (let sides = open[cell], size = 0; IS_SINGLE[sides] && cell !== start && cell !== goal; ) {
    const from = cell;
    const at = tableOf(period, cell) + firstSide(sides);
    do {
      cell += steps[at];
      size++;
    } while (bridges?.[cell]);
    sides = open[cell] ^ (1 << backs[at]);
    if (IS_SINGLE[sides] && cell !== start && cell !== goal) continue;
    sizes[from] = size;
    sizes[cell] += size;
    left[cell] ^= 1 << backs[at];
    size = sizes[cell];
    sides = left[cell];
  }
}

function follow({ lattice, bridges, start, goal }: Maze, left: Uint8Array): Route {
  const { exits, steps, backs, period } = lattice;
  // A bridge may be crossed twice. Memory that is never written to costs nothing.
  const cells = new Int32Array((bridges ? 2 : 1) * left.length);
  const sides = new Uint8Array(cells.length);
  let count = 0;
  for (let cell = start, side = 0, back = 0; cell !== goal; count++) {
    if (!bridges?.[cell]) side = firstSide(left[cell] & exits[cell] & ~back);
    cells[count] = cell;
    sides[count] = side;
    const at = tableOf(period, cell) + side;
    cell += steps[at];
    back = 1 << backs[at];
  }
  cells[count] = goal;
  return { cells: cells.subarray(0, count + 1), sides: sides.subarray(0, count) };
}

export function fillDeadEnds(maze: Maze): Filled {
  const left = maze.open.slice();
  const deadEnds = deadEndsOf(maze);
  const sizes = new Int32Array(left.length);
  for (const deadEnd of deadEnds) fillFrom(maze, deadEnd, left, sizes);
  const branchesAt = (cell: number): number => maze.open[cell] ^ left[cell];
  return { route: follow(maze, left), branchesAt, sizes, deadEnds: deadEnds.length };
}
