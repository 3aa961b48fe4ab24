/**
 * The cells of a grid and how they touch, with no walls yet. Cells are numbered row by row (or ring
 * by ring), sides from 0, and a set of sides is a bit mask as in a record's digits. Everything that
 * carves, grades or searches sees only this, and so works on every grid.
 */

import type { Size } from "../../../../kit/drawing.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Cell } from "../../../../proof/grid.ts";
import type { MazePuzzle } from "../../schema.ts";

export type Grid = MazePuzzle["grid"];
export type Point = readonly [x: number, y: number];

/** Room in the tables for each cell's sides. */
export const SIDES = 8;
export const FOUR_SIDES = 0b1111;

/** Where cells lie. Lengths are such that neighbours' centres are about 1 apart. */
export interface Geometry extends Size {
  /** The first cell of each row, and then the number of places in all. */
  readonly rowStarts: readonly number[];
  placeOf(cell: number): Cell;
  centre(cell: number): Point;
  /** The middle of one side. */
  middle(cell: number, side: number): Point;
  /** A cell's sides in clockwise order. */
  around(cell: number): readonly number[];
}

export interface Lattice {
  readonly grid: Grid;
  readonly geometry: Geometry;
  /** 1 for each place that is a cell of the shape. */
  readonly inside: Uint8Array;
  readonly cellCount: number;
  /** For each cell, the sides that have a cell beyond them. */
  readonly exits: Uint8Array;
  /** The next two tables repeat after this many cells, which keeps them small on huge grids. */
  readonly period: number;
  /** What to add to a cell to cross a side. */
  readonly steps: Int32Array;
  /** The same side, as the cell beyond it numbers it. */
  readonly backs: Uint8Array;
}

/** Where a cell's sides begin in `steps` and `backs`. Squares are spared a slow division. */
export function tableOf(period: number, cell: number): number {
  return period === 1 ? 0 : (cell % period) * SIDES;
}

export function beyond(lattice: Lattice, cell: number, side: number): number {
  return cell + lattice.steps[tableOf(lattice.period, cell) + side];
}

export function backOf(lattice: Lattice, cell: number, side: number): number {
  return lattice.backs[tableOf(lattice.period, cell) + side];
}

/** The lowest of a set of sides. `sides &= sides - 1` then removes it. */
export function firstSide(sides: number): number {
  return 31 - Math.clz32(sides & -sides);
}

const SIDE_LISTS = Array.from({ length: 1 << SIDES }, (_, sides) =>
  Array.from({ length: SIDES }, (_, side) => side).filter((side) => sides & (1 << side)),
);

export function listSides(sides: number): readonly number[] {
  return SIDE_LISTS[sides];
}

export const SIDE_COUNTS = Uint8Array.from(SIDE_LISTS, (list) => list.length);
const NTH_SIDE = Uint8Array.from(
  SIDE_LISTS.flatMap((list) => Array.from({ length: SIDES }, (_, at) => list[at] ?? 0)),
);

export function anySide(sides: number, random: Random): number {
  // 24 random bits, scaled in whole numbers: this is the innermost step of most algorithms.
  return NTH_SIDE[sides * SIDES + (((random.bits() >>> 8) * SIDE_COUNTS[sides]) >> 24)];
}

/** The side of `cell` that leads to `other`, or -1 if they are not neighbours. */
export function sideTowards(lattice: Lattice, cell: number, other: number): number {
  let sides = lattice.exits[cell];
  while (sides !== 0 && beyond(lattice, cell, firstSide(sides)) !== other) sides &= sides - 1;
  return firstSide(sides);
}

/** 1 for a mark of 0, which alone goes negative. A branch here would be guessed wrong half the time. */
function isZero(mark: number): number {
  return (mark - 1) >>> 31;
}

/** The exits of `cell` that lead to a cell whose mark is 0. */
export function unmarkedSides(lattice: Lattice, marks: Uint8Array, cell: number): number {
  const { exits, steps, period } = lattice;
  // Nearly every cell of a square maze, written out: it makes carving a third faster.
  if (period === 1 && exits[cell] === FOUR_SIDES) {
    const columns = steps[2];
    return (
      isZero(marks[cell - columns]) |
      (isZero(marks[cell + 1]) << 1) |
      (isZero(marks[cell + columns]) << 2) |
      (isZero(marks[cell - 1]) << 3)
    );
  }
  const table = tableOf(period, cell);
  let found = 0;
  for (let sides = exits[cell]; sides !== 0; sides &= sides - 1) {
    const side = firstSide(sides);
    found |= isZero(marks[cell + steps[table + side]]) << side;
  }
  return found;
}

/** The lattice with only those of its cells that are marked in `kept`. */
export function keeping(lattice: Lattice, kept: Uint8Array): Lattice {
  const inside = new Uint8Array(kept.length);
  const exits = new Uint8Array(kept.length);
  let cellCount = 0;
  for (let cell = 0; cell < kept.length; cell++) {
    if (kept[cell] === 0 || lattice.inside[cell] === 0) continue;
    inside[cell] = 1;
    exits[cell] = lattice.exits[cell] & ~unmarkedSides(lattice, kept, cell);
    cellCount++;
  }
  return { ...lattice, inside, exits, cellCount };
}

/**
 * Spreads each source's label, breadth first, to the cells labelled 0 that `passable` sides lead
 * to. Gives the number of cells that it came to, sources included.
 */
export function spread(
  lattice: Lattice,
  passable: Uint8Array,
  labels: Int32Array,
  sources: readonly number[],
): number {
  let count = 0;
  for (let wave = sources; wave.length > 0; ) {
    const following: number[] = [];
    for (const cell of wave) {
      for (let sides = passable[cell]; sides !== 0; sides &= sides - 1) {
        const next = beyond(lattice, cell, firstSide(sides));
        if (labels[next] !== 0) continue;
        labels[next] = labels[cell];
        following.push(next);
      }
    }
    count += wave.length;
    wave = following;
  }
  return count;
}

/** The lattice with only its largest connected part. */
export function largestPart(lattice: Lattice): Lattice {
  const labels = new Int32Array(lattice.inside.length);
  let largest = { label: -1, size: 0 };
  for (let cell = 0; cell < labels.length; cell++) {
    if (!lattice.inside[cell] || labels[cell]) continue;
    labels[cell] = cell + 1;
    const size = spread(lattice, lattice.exits, labels, [cell]);
    if (size > largest.size) largest = { label: cell + 1, size };
  }
  return keeping(
    lattice,
    lattice.inside.map((_, cell) => Number(labels[cell] === largest.label)),
  );
}

export function anyCell(lattice: Lattice, random: Random): number {
  for (;;) {
    const cell = random.below(lattice.inside.length);
    if (lattice.inside[cell]) return cell;
  }
}

export function distance(from: Point, to: Point): number {
  const dx = from[0] - to[0];
  const dy = from[1] - to[1];
  return Math.sqrt(dx * dx + dy * dy);
}
