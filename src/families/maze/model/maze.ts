/** A maze as the code works on it, and its way to and from a record. */

import type { Cell } from "../../../proof/grid.ts";
import { MAZE_DIGITS, type MazePuzzle } from "../schema.ts";
import { beyond, keeping, type Lattice } from "./grids/lattice.ts";
import { polarLattice } from "./grids/polar.ts";
import { tiledLattice } from "./grids/tilings.ts";

export interface Maze {
  readonly lattice: Lattice;
  /** Each cell's open sides. Those that are not among its exits are gates to the outside. */
  readonly open: Uint8Array;
  readonly start: number;
  readonly goal: number;
  /** In a weave, for each bridge, the two sides that its upper passage joins. */
  readonly bridges?: Uint8Array;
}

export const NORTH_SOUTH = 0b0101;
export const EAST_WEST = 0b1010;

const OUTSIDE = ".".charCodeAt(0);
const CODE_OF_DIGIT = Uint8Array.from(MAZE_DIGITS, (digit) => digit.charCodeAt(0));
const DIGIT_OF_CODE = new Uint8Array(128).map((_, code) =>
  Math.max(0, CODE_OF_DIGIT.indexOf(code)),
);

/** The open sides of a cell that lead to another cell. */
export function passages(maze: Maze, cell: number): number {
  return maze.open[cell] & maze.lattice.exits[cell];
}

/** The open sides of a cell that lead outside. */
export function gates({ lattice, open }: Maze, cell: number): number[] {
  const sides = open[cell] & ~lattice.exits[cell];
  return lattice.geometry.around(cell).filter((side) => sides & (1 << side));
}

/** Where a passage next offers a choice: the neighbour, or the first cell past any bridges. */
export function through({ lattice, bridges }: Maze, cell: number, side: number): number {
  let next = beyond(lattice, cell, side);
  while (bridges?.[next] && lattice.exits[next] & (1 << side)) next = beyond(lattice, next, side);
  return next;
}

export function cellAt({ geometry }: Lattice, [x, y]: Cell): number {
  return geometry.rowStarts[y] + x;
}

function rowsOf({ lattice, open }: Maze): string[] {
  const { inside, geometry } = lattice;
  const codes = new Uint8Array(open.length);
  for (let cell = 0; cell < open.length; cell++) {
    codes[cell] = inside[cell] ? CODE_OF_DIGIT[open[cell]] : OUTSIDE;
  }
  const text = new TextDecoder().decode(codes);
  return geometry.rowStarts.slice(1).map((end, y) => text.slice(geometry.rowStarts[y], end));
}

export function toPuzzle(maze: Maze): MazePuzzle {
  const { grid, geometry } = maze.lattice;
  const rows = rowsOf(maze);
  const ends = { start: geometry.placeOf(maze.start), goal: geometry.placeOf(maze.goal) };
  if (grid === "polar") return { grid, rings: rows, ...ends };
  if (grid !== "weave") return { grid, rows, ...ends };
  const bridges: { at: Cell; over: "ns" | "ew" }[] = [];
  maze.bridges?.forEach((over, cell) => {
    if (over) bridges.push({ at: geometry.placeOf(cell), over: over === EAST_WEST ? "ew" : "ns" });
  });
  return { grid, rows, bridges, ...ends };
}

/** It takes any record that fits the schema, whether or not that is a sound maze. */
export function fromPuzzle(puzzle: MazePuzzle): Maze {
  const rows = puzzle.grid === "polar" ? puzzle.rings : puzzle.rows;
  const whole =
    puzzle.grid === "polar"
      ? polarLattice(rows.map((ring) => ring.length))
      : tiledLattice(puzzle.grid, rows[0].length, rows.length);
  const text =
    puzzle.grid === "polar" || puzzle.grid === "hex" ? rows.join("") : rows.join("").toLowerCase();
  const open = new Uint8Array(text.length);
  for (let cell = 0; cell < text.length; cell++) open[cell] = DIGIT_OF_CODE[text.charCodeAt(cell)];
  const lattice = text.includes(".")
    ? keeping(
        whole,
        open.map((_, cell) => Number(text.charCodeAt(cell) !== OUTSIDE)),
      )
    : whole;
  const [start, goal] = [puzzle.start, puzzle.goal].map(([x, y]) => {
    const row = Math.min(y, rows.length - 1);
    return cellAt(lattice, [Math.min(x, rows[row].length - 1), row]);
  });
  if (puzzle.grid !== "weave") return { lattice, open, start, goal };
  const bridges = new Uint8Array(open.length);
  for (const { at, over } of puzzle.bridges) {
    bridges[cellAt(lattice, at)] = over === "ns" ? NORTH_SOUTH : EAST_WEST;
  }
  return { lattice, open, start, goal, bridges };
}
