/** How much of its shape a route uses. */

import type { Lattice } from "../model/grids/lattice.ts";
import type { Arena } from "./arena.ts";

function boxArea({ geometry }: Lattice, cells: ArrayLike<number>): number {
  const centres = Array.from(cells, geometry.centre);
  const [across, down] = [0, 1].map((axis) => {
    const values = Float64Array.from(centres, (centre) => centre[axis]).sort();
    return 1 + values[values.length - 1] - values[0];
  });
  return across * down;
}

/** The box round a route as a share of the box round the shape, or 1 where it is not wanted. */
export function spanIn(
  { lattice, outline }: Arena,
  isWanted: boolean,
): (route: ArrayLike<number>) => number {
  if (!isWanted) return () => 1;
  const { inside } = lattice;
  // An outline fills the grid, though its thin parts hold no cells.
  const whole = boxArea(
    lattice,
    [...inside.keys()].filter((cell) => outline || inside[cell]),
  );
  return (route) => boxArea(lattice, route) / whole;
}
