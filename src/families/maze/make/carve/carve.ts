/** From a lattice to a finished maze. */

import type { Random } from "../../../../kit/random.ts";
import { anyCell, type Lattice } from "../../model/grids/lattice.ts";
import type { Maze } from "../../model/maze.ts";
import { backtracker, type Fill, growingTree, kruskal, prim, wilson } from "./algorithms.ts";
import { emptyCarving, layCorridor, ROOT } from "./carving.ts";
import type { Ends } from "./ends.ts";
import { type RouteStyle, windingRoute } from "./route.ts";
import { withBridges, withLeaps } from "./weave.ts";

export const FILLS = {
  theseus: backtracker,
  backtracker,
  wilson,
  kruskal,
  prim,
  "growing-tree": growingTree(0.75),
} as const satisfies Record<string, Fill>;

export type Algorithm = keyof typeof FILLS;
export const ALGORITHMS = Object.keys(FILLS) as Algorithm[];

const THESEUS_ROUTE: RouteStyle = { roomSize: 40, winding: 0.8 };

/** The algorithm's own texture, with nothing steered. */
export function carvePlain(
  lattice: Lattice,
  ends: Ends,
  algorithm: Algorithm,
  random: Random,
): Uint8Array {
  const carving = emptyCarving(lattice);
  if (algorithm === "theseus") {
    const route = windingRoute(lattice, ends, THESEUS_ROUTE, random);
    layCorridor(carving, route);
    FILLS.theseus(carving, random.shuffle(route), random);
  } else {
    const root = anyCell(lattice, random);
    carving.reached[root] = ROOT;
    FILLS[algorithm](carving, [root], random);
  }
  return carving.open;
}

/** Runs `carver`, with leaps if the lattice is a weave's, and opens the gates. */
export function carveMaze(
  lattice: Lattice,
  { start, goal }: Ends,
  carver: (lattice: Lattice) => Uint8Array,
  random: Random,
): Maze {
  const isWeave = lattice.grid === "weave";
  const carved = isWeave ? withLeaps(lattice, random) : lattice;
  const open = carver(carved);
  open[start.cell] |= start.gate;
  open[goal.cell] |= goal.gate;
  const maze = { lattice: carved, open, start: start.cell, goal: goal.cell };
  return isWeave ? withBridges(maze, lattice, random) : maze;
}
