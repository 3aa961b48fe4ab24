// The rules that make a record a maze at all, whatever it claims.

import { requireAtMost } from "../../../proof/budget.ts";
import { counted, type Fault, faultAt, isFault, named } from "../../../proof/checker.ts";
import type { Cell, Rows } from "../../../proof/grid.ts";
import type { MazePuzzle } from "../schema.ts";
import {
  cellsIn,
  type Grid,
  hexGrid,
  isRoom,
  NO_ROOM,
  NO_SIDE,
  polarGrid,
  squareGrid,
  triangleGrid,
  withBridges,
} from "./grids.ts";

export const WALL_RULES = [
  "ring-length",
  "bad-bridge",
  "end-misplaced",
  "no-such-side",
  "walls-disagree",
  "outer-wall",
] as const;
type WallFault = Fault<(typeof WALL_RULES)[number]>;

/** Twice a maze of 4,000 by 4,000. A cell takes six bytes. */
const MOST_CELLS = 2 ** 25;
const ALL_FOUR_SIDES = 0b1111;

export function readGrid(puzzle: MazePuzzle): Grid | WallFault {
  requireAtMost(MOST_CELLS, cellsIn("rings" in puzzle ? puzzle.rings : puzzle.rows), "maze cells");
  const grid = layOut(puzzle);
  if (isFault(grid)) return grid;
  return misplacedEnd(grid, puzzle) ?? faultInWalls(grid, doorsDue(grid, puzzle)) ?? grid;
}

function layOut(puzzle: MazePuzzle): Grid | WallFault {
  switch (puzzle.grid) {
    case "square":
      return squareGrid(puzzle.rows);
    case "hex":
      return hexGrid(puzzle.rows);
    case "triangle":
      return triangleGrid(puzzle.rows);
    case "polar":
      return wrongRing(puzzle.rings) ?? polarGrid(puzzle.rings);
    case "weave": {
      const flat = squareGrid(puzzle.rows);
      const bridges = puzzle.bridges.map(({ at }) => at);
      return badBridge(flat, bridges, puzzle) ?? withBridges(flat, bridges.map(flat.roomAt));
    }
  }
}

function wrongRing(rings: Rows): WallFault | undefined {
  for (const [ring, { length }] of rings.entries()) {
    const inner = ring > 0 ? rings[ring - 1].length : 0;
    const lawful = ring === 0 ? [1] : ring === 1 ? [6] : [inner, 2 * inner];
    if (lawful.includes(length)) continue;
    const detail = `Ring ${ring} has ${counted(length, "cell")}, not ${lawful.join(" or ")}.`;
    return { rule: "ring-length", detail };
  }
  return undefined;
}

function badBridge(
  flat: Grid,
  bridges: readonly Cell[],
  { start, goal }: MazePuzzle,
): WallFault | undefined {
  const taken = new Set([start, goal].map(flat.roomAt));
  for (const cell of bridges) {
    const room = flat.roomAt(cell);
    const bad = (why: string): WallFault =>
      faultAt("bad-bridge", `The bridge at ${named(cell)} ${why}.`, [cell]);
    if (flat.sides[room] !== ALL_FOUR_SIDES) return bad("is not on a cell with four open sides");
    if (taken.has(room)) return bad("shares its cell with the start, the goal or another bridge");
    taken.add(room);
  }
  return undefined;
}

function misplacedEnd(grid: Grid, puzzle: MazePuzzle): WallFault | undefined {
  for (const end of ["start", "goal"] as const) {
    if (isRoom(grid, grid.roomAt(puzzle[end]))) continue;
    const detail = `The ${end}, ${named(puzzle[end])}, is not a cell of the maze.`;
    return { rule: "end-misplaced", detail };
  }
  if (puzzle.grid !== "polar" || puzzle.enclosed || grid.roomAt(puzzle.goal) === 0)
    return undefined;
  return faultAt("end-misplaced", "The goal of a polar maze is its centre.", [puzzle.goal]);
}

/** The rooms that must open to the outside. No other may. */
function doorsDue(grid: Grid, puzzle: MazePuzzle): number[] {
  if (puzzle.enclosed) return [];
  return (puzzle.grid === "polar" ? [puzzle.start] : [puzzle.start, puzzle.goal]).map(grid.roomAt);
}

function faultInWalls(grid: Grid, doors: readonly number[]): WallFault | undefined {
  const { sides, cellOf } = grid;
  const unopened = new Set(doors);
  for (let room = 0; room < sides.length; room++) {
    if (sides[room] === NO_ROOM) continue;
    for (let side = 0, open = sides[room]; open !== 0; side++, open >>= 1) {
      if ((open & 1) === 0) continue;
      const next = grid.beyond(room, side);
      if (isRoom(grid, next)) {
        if (sides[next] & (1 << grid.facing(room, side))) continue;
        return oneWayWall(cellOf(room), cellOf(next));
      }
      if (next === NO_SIDE)
        return cellFault("no-such-side", cellOf(room), `has no side ${1 << side}`);
      if (!doors.includes(room)) {
        return cellFault("outer-wall", cellOf(room), "has a stray opening to the outside");
      }
      unopened.delete(room);
    }
  }
  const [shut] = unopened;
  if (shut === undefined) return undefined;
  return cellFault("outer-wall", cellOf(shut), "is an end, but has no opening to the outside");
}

function oneWayWall(open: Cell, shut: Cell): WallFault {
  const detail = `Cell ${named(open)} is open towards ${named(shut)}, which has a wall there.`;
  return faultAt("walls-disagree", detail, [open, shut]);
}

function cellFault(rule: WallFault["rule"], cell: Cell, what: string): WallFault {
  return faultAt(rule, `Cell ${named(cell)} ${what}.`, [cell]);
}
