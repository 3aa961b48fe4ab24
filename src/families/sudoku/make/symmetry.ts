/** The patterns that givens can form. */

export const SYMMETRIES = ["rotational", "quarter-turn", "mirror", "diagonal", "none"] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

/** Where each takes a cell. `last` is the index of the last row or column. */
const IMAGES: Record<Symmetry, (x: number, y: number, last: number) => [number, number]> = {
  rotational: (x, y, last) => [last - x, last - y],
  "quarter-turn": (x, y, last) => [last - y, x],
  mirror: (x, y, last) => [last - x, y],
  diagonal: (x, y) => [y, x],
  none: (x, y) => [x, y],
};

/** The sets of cells that are all given or all empty. */
export function orbitsOf(symmetry: Symmetry, size: number): number[][] {
  const imageOf = (cell: number): number => {
    const [x, y] = IMAGES[symmetry](cell % size, Math.floor(cell / size), size - 1);
    return y * size + x;
  };
  const orbits: number[][] = [];
  for (let cell = 0; cell < size * size; cell++) {
    const orbit = [cell];
    for (let next = imageOf(cell); next !== cell; next = imageOf(next)) orbit.push(next);
    if (orbit.every((other) => other >= cell)) orbits.push(orbit);
  }
  return orbits;
}
