// Solvers that share nothing with the grade's model but the maze's geometry. Each really walks.

import { listSides, type Point } from "../../../src/families/maze/model/grids/lattice.ts";
import { fromPuzzle, type Maze, passages, through } from "../../../src/families/maze/model/maze.ts";
import type { MazePuzzle } from "../../../src/families/maze/schema.ts";
import { seededRandom } from "../../../src/kit/random.ts";

type Metric = (dx: number, dy: number) => number;
/** Gives the number of different cells that it stood on. */
type Walker = (maze: Maze, from: number, to: number) => number;

const euclid: Metric = Math.hypot;
const manhattan: Metric = (dx, dy) => Math.abs(dx) + Math.abs(dy);
const chebyshev: Metric = (dx, dy) => Math.max(Math.abs(dx), Math.abs(dy));

function neighbours(maze: Maze, cell: number) {
  return listSides(passages(maze, cell)).map((side) => through(maze, cell, side));
}

function gauge(maze: Maze, to: number, metric: Metric) {
  const { centre } = maze.lattice.geometry;
  const target: Point = centre(to);
  return (cell: number) => metric(centre(cell)[0] - target[0], centre(cell)[1] - target[1]);
}

/** Takes the way that looks nearest, give or take `noise` cells, and backs up from dead ends. */
function depthFirst(metric: Metric, ties: "first" | "last" | "random", noise = 0): Walker {
  return (maze, from, to) => {
    const [gap, random] = [gauge(maze, to, metric), seededRandom("walker")];
    const seen = new Set([from]);
    const trail = [from];
    while (trail[trail.length - 1] !== to) {
      const ways = neighbours(maze, trail[trail.length - 1]).filter((cell) => !seen.has(cell));
      if (ties === "last") ways.reverse();
      if (ties === "random") random.shuffle(ways);
      const gaps = ways.map((cell) => gap(cell) + noise * random.fraction());
      const next = ways[gaps.indexOf(Math.min(...gaps))];
      if (next === undefined) trail.pop();
      else {
        trail.push(next);
        seen.add(next);
      }
    }
    return seen.size;
  };
}

/** Gives up on a branch as soon as any opening seen so far looks nearer, each step so far costing `toll`. */
function bestFirst(metric: Metric, toll = 0): Walker {
  return (maze, from, to) => {
    const gap = gauge(maze, to, metric);
    const seen = new Set<number>();
    const openings = [{ cell: from, paid: 0, cost: 0 }];
    while (!seen.has(to)) {
      const [{ cell, paid }] = openings.sort((a, b) => a.cost - b.cost).splice(0, 1);
      seen.add(cell);
      const fresh = neighbours(maze, cell).filter((next) => !seen.has(next));
      openings.push(
        ...fresh.map((next) => ({ cell: next, paid: paid + toll, cost: paid + gap(next) })),
      );
    }
    return seen.size;
  };
}

export const WALKERS = {
  "straight-line": depthFirst(euclid, "first"),
  "city-block, ties clockwise": depthFirst(manhattan, "first"),
  "city-block, ties anticlockwise": depthFirst(manhattan, "last"),
  "city-block, ties at random": depthFirst(manhattan, "random"),
  "king's-move, ties at random": depthFirst(chebyshev, "random"),
  "straight-line, misjudging": depthFirst(euclid, "random", 1.5),
  "best-first": bestFirst(euclid),
  "A*": bestFirst(euclid, 1),
};

/** The cells walked in each maze, starting from whichever end suits the walker. */
export function walks(walker: Walker, puzzles: readonly MazePuzzle[]) {
  return puzzles
    .map(fromPuzzle)
    .map((maze) =>
      Math.min(walker(maze, maze.start, maze.goal), walker(maze, maze.goal, maze.start)),
    );
}

export function mean(values: readonly number[]) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Of all pairs of an easy walk and a hard one, the share in which the hard is three times as long. */
export function shareTrebled(easy: readonly number[], hard: readonly number[]) {
  return mean(easy.flatMap((short) => hard.map((long) => Number(long >= 3 * short))));
}
