// A maze is perfect if its passages form a tree: one flood from the start reaches every room and
// meets no loop. Then any two rooms are joined by exactly one route.

import type { Budget } from "../../../proof/budget.ts";
import {
  type Checker,
  counted,
  type Fault,
  faultAt,
  isFault,
  named,
  type Problem,
  type Reason,
} from "../../../proof/checker.ts";
import type { Cell } from "../../../proof/grid.ts";
import { CLAIMS } from "../../../proof/record.ts";
import type { MazeSolution } from "../schema.ts";
import { mazePuzzleSchema, mazeSolutionSchema } from "../schema.ts";
import { type Grid, isRoom, neighbours } from "./grids.ts";
import { type Flood, flood, loopIn, otherRoutes, reaches, routeTo } from "./routes.ts";
import { traitsOf } from "./traits.ts";
import { readGrid, WALL_RULES } from "./walls.ts";

const RULES = [...WALL_RULES, "wrong-path", "loop", "sealed-room"] as const;
type Rule = (typeof RULES)[number];

/** Enough to show where a sealed room is, without a list as large as the maze. */
const MOST_CELLS_SHOWN = 100_000;

export const mazeChecker: Checker<"maze", Rule> = {
  kind: "maze",
  puzzle: mazePuzzleSchema,
  solution: mazeSolutionSchema,
  rules: RULES,
  claims: CLAIMS,
  respell: ({ puzzle }) => ({ puzzle: { grid: "square", ...puzzle } }),
  traitsOf,
  read(puzzle, budget) {
    const grid = readGrid(puzzle);
    if (isFault(grid)) return grid;
    budget.spend(grid.sides.length);
    return explore(grid, grid.roomAt(puzzle.start), grid.roomAt(puzzle.goal), budget);
  },
};

function explore(
  grid: Grid,
  start: number,
  goal: number,
  budget: Budget,
): Problem<MazeSolution, Rule> {
  const tree = flood(grid, start);
  const imperfection = loop(grid, tree) ?? sealedRoom(grid, tree);
  const isSolvable = reaches(tree, goal);
  const others = (): Generator<readonly number[]> =>
    otherRoutes(grid, routeTo(grid, tree, goal), budget);
  const routeUnique = isSolvable && (!tree.shortcut || others().next().done === true);
  return {
    findings: { routeUnique, perfect: !imperfection },
    obstacle: () => walledOff(grid, tree, goal),
    faultIn: ({ path }) => wrongPath(grid, path, start, goal),
    faultInUniqueness: () => imperfection,
    *solutions(known) {
      if (!isSolvable) return;
      yield routeUnique && known ? known : { path: routeTo(grid, tree, goal).map(grid.cellOf) };
      if (routeUnique) return;
      for (const route of others()) yield { path: route.map(grid.cellOf) };
    },
  };
}

function loop(grid: Grid, tree: Flood): Fault<Rule> | undefined {
  const cells = loopIn(grid, tree)?.map(grid.cellOf);
  if (!cells) return undefined;
  const detail = `A loop of ${cells.length} cells runs through ${named(cells[0])}.`;
  return faultAt("loop", detail, cells);
}

function sealedRoom(grid: Grid, tree: Flood): Fault<Rule> | undefined {
  for (let room = 0; room < grid.sides.length; room++) {
    if (reaches(tree, room) || !isRoom(grid, room)) continue;
    const sealed = flood(grid, room);
    const where = `${counted(sealed.rooms.length, "cell")} at ${named(grid.cellOf(room))}`;
    const detail = `A room of ${where} cannot be reached from the start.`;
    return faultAt("sealed-room", detail, shown(grid, sealed));
  }
  return undefined;
}

/** Shows the smaller of the two regions that hold the ends. */
function walledOff(grid: Grid, fromStart: Flood, goal: number): Reason {
  const fromGoal = flood(grid, goal);
  const smaller = fromGoal.rooms.length <= fromStart.rooms.length ? fromGoal : fromStart;
  return {
    detail: "No route leads from the start to the goal.",
    evidence: { type: "cells", cells: shown(grid, smaller) },
  };
}

function shown(grid: Grid, { rooms }: Flood): Cell[] {
  return Array.from(rooms.subarray(0, MOST_CELLS_SHOWN), grid.cellOf);
}

function wrongPath(
  grid: Grid,
  path: readonly Cell[],
  start: number,
  goal: number,
): Fault<Rule> | undefined {
  const wrong = (what: string, ...cells: Cell[]): Fault<Rule> =>
    faultAt("wrong-path", `The path ${what} ${cells.map(named).join(" to ")}.`, cells);
  if (grid.roomAt(path[0]) !== start) return wrong("misses the start, and begins at", path[0]);
  const isVisited = new Uint8Array(grid.sides.length);
  let room = start;
  for (let step = 1; step < path.length; step++) {
    isVisited[room] = 1;
    const next = neighbours(grid, room).find((other) => isSameCell(grid.cellOf(other), path[step]));
    if (next === undefined) return wrong("has no passage from", path[step - 1], path[step]);
    if (isVisited[next]) return wrong("comes back to", path[step]);
    room = next;
  }
  return room === goal ? undefined : wrong("misses the goal, and ends at", grid.cellOf(room));
}

function isSameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}
