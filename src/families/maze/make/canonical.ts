/**
 * A maze is described from one of its ends, breadth first, each cell's sides being listed round
 * from the side it was entered by. No turn of the page changes that description; a mirror swaps
 * clockwise for anticlockwise. So the least over both ends and both senses is canonical, on any grid.
 */

import { digest } from "../../../kit/hash.ts";
import { least } from "../../../kit/symmetry.ts";
import { tableOf } from "../model/grids/lattice.ts";
import { fromPuzzle, gates, type Maze } from "../model/maze.ts";
import type { MazePuzzle } from "../schema.ts";

interface Viewpoint {
  readonly cell: number;
  readonly side: number;
  readonly sense: 1 | -1;
}

/** Viewpoints nearly always differ within this many cells, so only one describes the whole maze. */
const GLANCE = 12;

function viewpoints(maze: Maze): Viewpoint[] {
  return [maze.start, maze.goal].flatMap((cell) => {
    const ways = gates(maze, cell);
    return (ways.length > 0 ? ways : maze.lattice.geometry.around(cell)).flatMap(
      (side): Viewpoint[] => [
        { cell, side, sense: 1 },
        { cell, side, sense: -1 },
      ],
    );
  });
}

/** One number for each of the first `count` cells. */
function describe(maze: Maze, from: Viewpoint, count: number): Uint16Array {
  const { lattice, open, bridges, start, goal } = maze;
  const { exits, steps, backs, period, geometry } = lattice;
  const codes = new Uint16Array(count);
  /** The side that a cell was entered by, plus one. */
  const entries = new Uint8Array(open.length);
  entries[from.cell] = from.side + 1;
  let described = 0;
  for (let wave = [from.cell]; wave.length > 0 && described < count; ) {
    const following: number[] = [];
    for (const cell of wave) {
      const sides = geometry.around(cell);
      const table = tableOf(period, cell);
      const entry = entries[cell] - 1;
      let code = cell === start || cell === goal ? 1 : 0;
      if (bridges?.[cell]) code = bridges[cell] & (1 << entry) ? 2 : 3;
      for (let left = sides.length, at = sides.indexOf(entry); left > 0; left--) {
        const side = sides[at];
        const isExit = (exits[cell] >> side) & 1;
        code = (code << 2) | (isExit << 1) | ((open[cell] >> side) & 1);
        at += from.sense;
        if (at < 0 || at === sides.length) at -= from.sense * sides.length;
        const next = cell + steps[table + side];
        if (!isExit || entries[next] !== 0) continue;
        entries[next] = backs[table + side] + 1;
        following.push(next);
      }
      if (described < count) codes[described++] = code;
    }
    wave = following;
  }
  return codes;
}

export function canonicalMaze(puzzle: MazePuzzle): string {
  const maze = fromPuzzle(puzzle);
  const all = viewpoints(maze);
  const glances = all.map((from) => describe(maze, from, GLANCE).join());
  const first = least(glances);
  const digests = all
    .filter((_, at) => glances[at] === first)
    .map((from) => describe(maze, from, maze.lattice.cellCount))
    .map((codes) => digest(new Uint8Array(codes.buffer)).toString("hex"));
  return `${puzzle.grid} ${least(digests)}`;
}
