// Solvers that share nothing with the grade's model but the maze's geometry. Each really walks.

import { listSides } from "../../../src/families/maze/model/grids/lattice.ts";
import { fromPuzzle, type Maze, passages, through } from "../../../src/families/maze/model/maze.ts";
import type { MazePuzzle } from "../../../src/families/maze/schema.ts";
import { seededRandom } from "../../../src/kit/random.ts";

type Metric = (dx: number, dy: number) => number;
/** A maze, with the neighbours of the cells that some walker has stood on. */
type Walked = { maze: Maze; known: number[][] };
/** Gives the number of different cells that it stood on. */
type Walker = (maze: Walked, from: number, to: number) => number;

const euclid: Metric = Math.hypot;
const manhattan: Metric = (dx, dy) => Math.abs(dx) + Math.abs(dy);
const chebyshev: Metric = (dx, dy) => Math.max(Math.abs(dx), Math.abs(dy));

function neighbours({ maze, known }: Walked, cell: number) {
  known[cell] ??= listSides(passages(maze, cell)).map((side) => through(maze, cell, side));
  return known[cell];
}

function gauge({ maze }: Walked, to: number, metric: Metric) {
  const { centre } = maze.lattice.geometry;
  const target = centre(to);
  return (cell: number) => {
    const point = centre(cell);
    return metric(point[0] - target[0], point[1] - target[1]);
  };
}

/** Takes the way that looks nearest, give or take `noise` cells, and backs up from dead ends. */
function depthFirst(metric: Metric, ties: "first" | "last" | "random", noise = 0): Walker {
  return (maze, from, to) => {
    const [gap, random] = [gauge(maze, to, metric), seededRandom("walker")];
    const seen = new Set([from]);
    const trail = [from];
    while (trail[trail.length - 1] !== to) {
      const ways = neighbours(maze, trail[trail.length - 1]).filter((cell) => !seen.has(cell));
      if (ways.length === 0) {
        trail.pop();
        continue;
      }
      if (ties === "last") ways.reverse();
      if (ties === "random") random.shuffle(ways);
      const gaps = ways.map(
        (cell) => (ways.length > 1 ? gap(cell) : 0) + noise * random.fraction(),
      );
      const next = ways[gaps.indexOf(Math.min(...gaps))];
      trail.push(next);
      seen.add(next);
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
      const best = openings.reduce((at, { cost }, it) => (cost < openings[at].cost ? it : at), 0);
      const { cell, paid } = openings.splice(best, 1)[0];
      seen.add(cell);
      for (const next of neighbours(maze, cell)) {
        if (!seen.has(next))
          openings.push({ cell: next, paid: paid + toll, cost: paid + gap(next) });
      }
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

const walked = new WeakMap<MazePuzzle, Walked>();

/** The cells walked in each maze, starting from whichever end suits the walker. */
export function walks(walker: Walker, puzzles: readonly MazePuzzle[]) {
  return puzzles.map((puzzle) => {
    const it = walked.get(puzzle) ?? { maze: fromPuzzle(puzzle), known: [] };
    walked.set(puzzle, it);
    const { start, goal } = it.maze;
    return Math.min(walker(it, start, goal), walker(it, goal, start));
  });
}

export function mean(values: readonly number[]) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Of all pairs of an easy walk and a hard one, the share in which the hard is three times as long. */
export function shareTrebled(easy: readonly number[], hard: readonly number[]) {
  return mean(easy.flatMap((short) => hard.map((long) => Number(long >= 3 * short))));
}
