/**
 * Weaves, for any algorithm. Some cells are taken out as sites, and their neighbours are given four
 * more sides that leap straight across. After carving, a site leapt both ways is a bridge, one leapt
 * one way is a corridor, and one never leapt becomes a dead end.
 */

import type { Random } from "../../../../kit/random.ts";
import {
  anySide,
  beyond,
  FOUR_SIDES,
  keeping,
  type Lattice,
  listSides,
} from "../../model/grids/lattice.ts";
import { EAST_WEST, type Maze, NORTH_SOUTH } from "../../model/maze.ts";

/** Side `LEAP + s` leaps the site beyond side `s`. */
const LEAP = 4;

const opposite = (side: number): number => side ^ 2;

/** The cells round a site stay joined to each other, so taking it out never cuts the shape in two. */
function chooseSites(lattice: Lattice, random: Random): number[] {
  const columns = lattice.geometry.rowStarts[1];
  const isPlain = lattice.inside.slice();
  const beside = [-columns, 1, columns, -1];
  const corners = [-columns - 1, -columns + 1, columns - 1, columns + 1];
  const plainAmong = (cell: number, steps: readonly number[]): number =>
    steps.reduce((count, step) => count + isPlain[cell + step], 0);
  const sites: number[] = [];
  for (const cell of random.shuffle(Int32Array.from(isPlain.keys()))) {
    if (lattice.exits[cell] !== FOUR_SIDES) continue;
    if (plainAmong(cell, beside) < 4 || plainAmong(cell, corners) < 3) continue;
    isPlain[cell] = 0;
    sites.push(cell);
  }
  return sites;
}

export function withLeaps(lattice: Lattice, random: Random): Lattice {
  const sites = chooseSites(lattice, random);
  const kept = lattice.inside.slice();
  for (const site of sites) kept[site] = 0;
  const leaping = keeping(lattice, kept);
  const [steps, backs] = [lattice.steps.slice(), lattice.backs.slice()];
  for (const side of listSides(FOUR_SIDES)) {
    steps[LEAP + side] = 2 * steps[side];
    backs[LEAP + side] = LEAP + opposite(side);
    for (const site of sites) leaping.exits[site - steps[side]] |= 1 << (LEAP + side);
  }
  return { ...leaping, steps, backs };
}

/** Puts the sites of a maze carved `withLeaps` back into `lattice`. */
export function withBridges(carved: Maze, lattice: Lattice, random: Random): Maze {
  const open = carved.open.map((sides) => (sides | (sides >> LEAP)) & FOUR_SIDES);
  const bridges = new Uint8Array(open.length);
  for (let site = 0; site < open.length; site++) {
    if (!lattice.inside[site] || carved.lattice.inside[site]) continue;
    for (const side of listSides(FOUR_SIDES)) {
      if (open[beyond(lattice, site, side)] & (1 << opposite(side))) open[site] |= 1 << side;
    }
    if (open[site] === FOUR_SIDES) bridges[site] = random.pick([NORTH_SOUTH, EAST_WEST]);
    if (open[site] !== 0) continue;
    const side = anySide(FOUR_SIDES, random);
    open[site] = 1 << side;
    open[beyond(lattice, site, side)] |= 1 << opposite(side);
  }
  return { ...carved, lattice, open, bridges };
}
