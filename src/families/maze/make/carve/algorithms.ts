/**
 * The ways to fill a carving. Each is given the cells carved so far, at least one in every connected
 * part of the carving, and hangs every other cell on exactly one of them. From a single root that is
 * the textbook algorithm; from many it finishes a maze whose route and decoys are already laid.
 */

import type { Random } from "../../../../kit/random.ts";
import {
  anySide,
  backOf,
  beyond,
  firstSide,
  type Lattice,
  SIDES,
  tableOf,
  unmarkedSides,
} from "../../model/grids/lattice.ts";
import { type Carving, dig, openWall, ROOT } from "./carving.ts";

export type Fill = (carving: Carving, roots: readonly number[], random: Random) => void;

/** Cells that one root's digger takes before the next has a turn, so that none takes all the room. */
const CELLS_PER_TURN = 16;

/** Digs on where it can and backs up where it cannot. Gives where it stopped, or -1 if it is done. */
function takeTurn({ lattice, open, reached }: Carving, from: number, random: Random): number {
  const { steps, backs, period } = lattice;
  let cell = from;
  for (let dug = 0; dug < CELLS_PER_TURN; ) {
    const table = tableOf(period, cell);
    const sides = unmarkedSides(lattice, reached, cell);
    if (sides !== 0) {
      const side = anySide(sides, random);
      open[cell] |= 1 << side;
      cell += steps[table + side];
      open[cell] = 1 << backs[table + side];
      reached[cell] = backs[table + side] + 1;
      dug++;
    } else if (reached[cell] === ROOT) return -1;
    else cell += steps[table + reached[cell] - 1];
  }
  return cell;
}

/** Depth-first search. The way back is kept in the carving, so there is no stack to overflow. */
export const backtracker: Fill = (carving, roots, random) => {
  for (const root of roots) carving.reached[root] = ROOT;
  const heads = [...roots];
  for (let turn = 0; heads.length > 0; turn = turn + 1 < heads.length ? turn + 1 : 0) {
    const cell = takeTurn(carving, heads[turn], random);
    heads[turn] = cell >= 0 ? cell : heads[heads.length - 1];
    if (cell < 0) heads.pop();
  }
};

/** Loop-erased random walks, which make every spanning tree equally likely (Wilson, 1996). */
export const wilson: Fill = (carving, _roots, random) => {
  const { lattice, reached } = carving;
  // Remembering only the last way out of each cell is what erases the loops.
  const wayOut = new Uint8Array(reached.length);
  for (let first = 0; first < reached.length; first++) {
    if (!lattice.inside[first]) continue;
    for (let cell = first; !reached[cell]; cell = beyond(lattice, cell, wayOut[cell])) {
      wayOut[cell] = anySide(lattice.exits[cell], random);
    }
    for (let cell = first; !reached[cell]; cell = beyond(lattice, cell, wayOut[cell])) {
      openWall(carving, cell, wayOut[cell]);
      reached[cell] = wayOut[cell] + 1;
    }
  }
};

/** Each wall between two cells once, as `cell * SIDES + side`. */
export function innerWalls(lattice: Lattice): Int32Array {
  const { exits, cellCount } = lattice;
  const walls = new Int32Array((cellCount * SIDES) / 2);
  let count = 0;
  for (let cell = 0; cell < exits.length; cell++) {
    for (let sides = exits[cell]; sides !== 0; sides &= sides - 1) {
      const side = firstSide(sides);
      if (beyond(lattice, cell, side) > cell) walls[count++] = cell * SIDES + side;
    }
  }
  return walls.subarray(0, count);
}

/** Opens, in order, each wall that parts two pieces. The cells of each of `pieces` begin as one. */
export function joinPieces(
  carving: Carving,
  pieces: readonly (readonly number[])[],
  walls: Iterable<number>,
): void {
  const leaders = new Int32Array(carving.open.length);
  for (let cell = 0; cell < leaders.length; cell++) leaders[cell] = cell;
  for (const piece of pieces) for (const cell of piece) leaders[cell] = piece[0];
  const leaderOf = (member: number): number => {
    let cell = member;
    while (leaders[cell] !== cell) {
      leaders[cell] = leaders[leaders[cell]];
      cell = leaders[cell];
    }
    return cell;
  };
  for (const wall of walls) {
    const cell = Math.floor(wall / SIDES);
    const here = leaderOf(cell);
    const there = leaderOf(beyond(carving.lattice, cell, wall % SIDES));
    if (here === there) continue;
    leaders[there] = here;
    openWall(carving, cell, wall % SIDES);
  }
}

/** Takes the walls in random order. The roots count as one piece, so no two of them are joined. */
export const kruskal: Fill = (carving, roots, random) => {
  joinPieces(carving, [roots], random.shuffle(innerWalls(carving.lattice)));
};

/** Joins a random cell of the frontier to a random carved neighbour. */
export const prim: Fill = (carving, roots, random) => {
  const { lattice, reached } = carving;
  const seen = reached.slice();
  const frontier: number[] = [];
  const widen = (cell: number): void => {
    for (let sides = unmarkedSides(lattice, seen, cell); sides !== 0; sides &= sides - 1) {
      const next = beyond(lattice, cell, firstSide(sides));
      seen[next] = 1;
      frontier.push(next);
    }
  };
  for (const root of roots) widen(root);
  while (frontier.length > 0) {
    const at = random.below(frontier.length);
    const cell = frontier[at];
    frontier[at] = frontier[frontier.length - 1];
    frontier.pop();
    const side = anySide(lattice.exits[cell] & ~unmarkedSides(lattice, reached, cell), random);
    dig(carving, beyond(lattice, cell, side), backOf(lattice, cell, side));
    widen(cell);
  }
};

/** Digs from the newest live cell with chance `winding`, and otherwise from any live cell. */
export function growingTree(winding: number): Fill {
  return (carving, roots, random) => {
    const { lattice, reached } = carving;
    const live = new Int32Array(lattice.cellCount);
    live.set(roots);
    for (let oldest = 0, newest = roots.length - 1; oldest <= newest; ) {
      const at = random.chance(winding) ? newest : random.between(oldest, newest);
      const sides = unmarkedSides(lattice, reached, live[at]);
      if (sides !== 0) live[++newest] = dig(carving, live[at], anySide(sides, random));
      else if (at === newest) newest--;
      else live[at] = live[oldest++];
    }
  };
}
