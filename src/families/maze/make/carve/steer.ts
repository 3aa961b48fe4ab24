/**
 * Carving towards a grade. The route is laid first, then decoys that leave it where a solver is
 * tempted and head for the far end, and the chosen algorithm fills what is left. Every branch then
 * hangs on the route by one door, and moving a door changes how tempting the branch is and nothing
 * else. So doors are moved until the search wasted, from each end, is what the grade calls for.
 */

import type { Random } from "../../../../kit/random.ts";
import type { Grade } from "../../../../proof/record.ts";
import {
  beyond,
  distance,
  keeping,
  type Lattice,
  listSides,
  type Point,
  sideTowards,
  spread,
  unmarkedSides,
} from "../../model/grids/lattice.ts";
import { type BothWays, gradeBounds, lureAlong, routeEffort } from "../effort.ts";
import type { Fill } from "./algorithms.ts";
import {
  type Carving,
  closeWall,
  dig,
  emptyCarving,
  layCorridor,
  openWall,
  ROOT,
} from "./carving.ts";
import type { Ends } from "./ends.ts";
import { type RouteStyle, windingRoute } from "./route.ts";

interface Style extends RouteStyle {
  /** Decoys towards each end, per cell of the maze's side. */
  readonly decoys: number;
  /** Further branches, per cell of the route. Many make each one shallow. */
  readonly branches: number;
  /** Any chance of a wrong turn counts for over half, so that no big branch is a near thing. */
  readonly isWary: boolean;
  /** The effort to aim for, well inside the grade. */
  aim(bounds: ReturnType<typeof gradeBounds>): number;
}

const STYLES: Readonly<Record<Grade, Style>> = {
  easy: {
    roomSize: Number.POSITIVE_INFINITY,
    winding: 0.55,
    decoys: 0,
    branches: 0.35,
    isWary: true,
    aim: ({ medium }) => 0.55 * medium,
  },
  medium: {
    roomSize: 90,
    winding: 0.75,
    decoys: 0.07,
    branches: 0.2,
    isWary: false,
    aim: ({ medium, hard }) => Math.sqrt(medium * hard),
  },
  hard: {
    roomSize: 24,
    winding: 0.8,
    decoys: 0.2,
    branches: 0.06,
    isWary: false,
    aim: ({ hard }) => 1.5 * hard,
  },
};

/** A decoy's greatest length, in sides of the maze. */
const DECOY_REACH = 2;
/** How far, in cells, chance may outweigh a decoy's pull to its end. Without it decoys run straight. */
const DECOY_WANDER = 3.5;
/** A decoy ends once it is this many cells further from its end than it has been. */
const DECOY_RETREAT = 2;
/** Doors stay put once the waste from both ends is within this share of the aim. */
const TOLERANCE = 0.08;

/** A wall between the route and a cell off it. */
interface Door {
  readonly from: number;
  readonly side: number;
  readonly to: number;
  readonly lure: BothWays;
}

interface Branch {
  readonly size: number;
  /** Where it touches the route. */
  readonly doors: Door[];
  door: Door;
}

function doorsOf({ lattice, reached }: Carving, route: readonly number[], isWary: boolean): Door[] {
  const wary = (chance: number): number => (isWary && chance > 0 ? (1 + chance) / 2 : chance);
  const lure = lureAlong(lattice, route);
  const doors: Door[] = [];
  for (const [at, from] of route.entries()) {
    for (const side of listSides(unmarkedSides(lattice, reached, from))) {
      const to = beyond(lattice, from, side);
      const [fromStart, fromGoal] = lure(at, to);
      doors.push({ from, side, to, lure: [wary(fromStart), wary(fromGoal)] });
    }
  }
  return doors;
}

/** The `count` doors that score highest, give or take chance. */
function bestDoors(
  doors: readonly Door[],
  count: number,
  score: (lure: BothWays) => number,
  random: Random,
): Door[] {
  if (count === 0) return [];
  return doors
    .map((door) => ({ door, rank: score(door.lure) + random.fraction() }))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, count)
    .map(({ door }) => door);
}

/** Digs from `first` towards `target` until it is hemmed in or driven back, and gives the cells dug. */
function digDecoy(carving: Carving, first: number, target: Point, random: Random): number[] {
  const { lattice, reached } = carving;
  const dug: number[] = [];
  const gap = (cell: number): number => distance(lattice.geometry.centre(cell), target);
  let nearest = gap(first);
  for (let cell = first; dug.length < DECOY_REACH * Math.sqrt(lattice.cellCount); dug.push(cell)) {
    const sides = listSides(unmarkedSides(lattice, reached, cell));
    nearest = Math.min(nearest, gap(cell));
    if (sides.length === 0 || gap(cell) > nearest + DECOY_RETREAT) break;
    const costs = sides.map((side) => {
      const next = beyond(lattice, cell, side);
      if (unmarkedSides(lattice, reached, next) === 0) return Number.POSITIVE_INFINITY;
      return gap(next) + DECOY_WANDER * random.fraction();
    });
    cell = dig(carving, cell, sides[costs.indexOf(Math.min(...costs))]);
  }
  return dug;
}

/** Carves all that is off the route, and gives the door that each branch began at, decoys last. */
function growBranches(
  carving: Carving,
  route: readonly number[],
  doors: readonly Door[],
  { style, fill, random }: { style: Style; fill: Fill; random: Random },
): Door[] {
  const { lattice, reached } = carving;
  const begun: Door[] = [];
  const roots: number[] = [];
  const begin = (door: Door): boolean => {
    if (reached[door.to]) return false;
    reached[door.to] = ROOT;
    roots.push(door.to);
    begun.push(door);
    return true;
  };
  const decoys = Math.ceil(style.decoys * Math.sqrt(lattice.cellCount));
  for (const [way, end] of [route[route.length - 1], route[0]].entries()) {
    const target = lattice.geometry.centre(end);
    for (const door of bestDoors(doors, decoys, (lure) => 2 * lure[way] + lure[1 - way], random)) {
      if (begin(door)) roots.push(...digDecoy(carving, door.to, target, random));
    }
  }
  const branches = Math.ceil(style.branches * route.length);
  bestDoors(doors, branches, ([a, b]) => (style.isWary ? -2 * (a + b) : 0), random).forEach(begin);
  // Each pocket that the route cuts off needs a root of its own.
  const isServed = Int32Array.from(reached);
  spread(lattice, lattice.exits, isServed, roots);
  for (const door of doors) {
    if (isServed[door.to] || !begin(door)) continue;
    isServed[door.to] = 1;
    spread(lattice, lattice.exits, isServed, [door.to]);
  }
  fill(carving, random.shuffle(roots), random);
  return begun.reverse();
}

function branchesOf(carving: Carving, begun: readonly Door[], doors: readonly Door[]): Branch[] {
  const labels = new Int32Array(carving.open.length);
  const branches = begun.map((door, at): Branch => {
    labels[door.to] = at + 1;
    return { size: spread(carving.lattice, carving.open, labels, [door.to]), doors: [], door };
  });
  for (const door of doors) branches[labels[door.to] - 1].doors.push(door);
  return branches;
}

/** Gives each branch in turn the door that brings the waste from both ends nearest to `aim`. */
function moveDoors(branches: readonly Branch[], aim: number): void {
  let excess = [0, 1].map((way) =>
    branches.reduce((sum, { size, door }) => sum + size * door.lure[way], -aim),
  );
  for (const branch of [...branches, ...branches]) {
    if (excess.every((amount) => Math.abs(amount) <= TOLERANCE * aim)) return;
    for (const door of branch.doors) {
      const fromStart = excess[0] + branch.size * (door.lure[0] - branch.door.lure[0]);
      const fromGoal = excess[1] + branch.size * (door.lure[1] - branch.door.lure[1]);
      if (fromStart ** 2 + fromGoal ** 2 >= excess[0] ** 2 + excess[1] ** 2) continue;
      excess = [fromStart, fromGoal];
      branch.door = door;
    }
  }
}

/** The share of the cells off a picture's route that a solver should waste time in. */
const PICTURE_WASTE: Readonly<Record<Grade, number>> = { easy: 0, medium: 0.29, hard: 0.75 };

/** Moves the doors of a finished maze, whose route must stay as it is, to suit a grade. */
export function rehang(carving: Carving, route: readonly number[], grade: Grade): void {
  const { lattice, open } = carving;
  const onRoute = new Uint8Array(open.length);
  for (const cell of route) onRoute[cell] = 1;
  const doors = doorsOf({ ...carving, reached: onRoute }, route, STYLES[grade].isWary);
  const hung = doors.filter(({ from, side }) => open[from] & (1 << side));
  for (const { from, side } of hung) closeWall(carving, from, side);
  const branches = branchesOf(carving, hung, doors);
  moveDoors(branches, PICTURE_WASTE[grade] * (lattice.cellCount - route.length));
  for (const { door } of branches) openWall(carving, door.from, door.side);
}

/** After rounds that came out too hard, the route winds less, and fewer branches have more doors each. */
function corrected(style: Style, misses: number): Style {
  return {
    ...style,
    winding: 1 - Math.min(1, (1 - style.winding) * 1.3 ** misses),
    branches: style.branches * 0.6 ** Math.max(0, misses),
  };
}

interface Aim {
  readonly grade: Grade;
  readonly fill: Fill;
  /** Counts earlier rounds: those that were too hard, less those that were too easy. */
  readonly misses: number;
  /** Sends even an easy route on a tour, where a direct one would leave most of a shape unused. */
  readonly leastRooms?: number;
}

/** The open sides of a maze aimed at a grade. */
export function steer(
  lattice: Lattice,
  ends: Ends,
  { grade, fill, misses, leastRooms = 0 }: Aim,
  random: Random,
): Uint8Array {
  const style = corrected(STYLES[grade], misses);
  const roomSize = Math.min(style.roomSize, lattice.cellCount / leastRooms);
  const route = windingRoute(lattice, ends, { ...style, roomSize }, random);
  const carving = emptyCarving(lattice);
  layCorridor(carving, route);
  const doors = doorsOf(carving, route, style.isWary);
  const isOffRoute = carving.reached.map((mark) => Number(mark === 0));
  const offRoute = { ...carving, lattice: keeping(lattice, isOffRoute) };
  const begun = growBranches(offRoute, route, doors, { style, fill, random });
  const branches = branchesOf(offRoute, begun, doors);
  const sides = route.slice(1).map((cell, at) => sideTowards(lattice, route[at], cell));
  const aim =
    style.aim(gradeBounds(lattice.cellCount)) - routeEffort(lattice, { cells: route, sides });
  moveDoors(branches, Math.max(0, aim));
  for (const { door } of branches) openWall(carving, door.from, door.side);
  return carving.open;
}
