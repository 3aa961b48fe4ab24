/** Solving any maze, including one from elsewhere that has loops or no way through. */

import { beyond, distance, listSides } from "./grids/lattice.ts";
import { type Maze, passages, through } from "./maze.ts";

/** One step of a snake's head: on into a new cell, or back out of a dead end. */
export interface Move {
  readonly from: number;
  readonly to: number;
  readonly isBack: boolean;
}

/** The cells that a passage enters: any bridges, then the next cell with a choice. */
function stretch(maze: Maze, from: number, side: number): number[] {
  const last = through(maze, from, side);
  const cells = [beyond(maze.lattice, from, side)];
  while (cells[cells.length - 1] !== last)
    cells.push(beyond(maze.lattice, cells[cells.length - 1], side));
  return cells;
}

/** Depth-first search that tries first the way that looks nearest to the goal. */
export function* backtrack(maze: Maze): Generator<Move> {
  const { centre } = maze.lattice.geometry;
  const gap = (cells: number[]): number => distance(centre(cells[0]), centre(maze.goal));
  const seen = new Uint8Array(maze.open.length);
  const snake = [maze.start];
  for (let head = maze.start; head !== maze.goal; head = snake[snake.length - 1]) {
    seen[head] = 1;
    const [way] = listSides(maze.bridges?.[head] ? 0 : passages(maze, head))
      .map((side) => stretch(maze, head, side))
      .filter((cells) => !seen[cells[cells.length - 1]])
      .sort((a, b) => gap(a) - gap(b));
    for (const to of way ?? []) {
      yield { from: snake[snake.length - 1], to, isBack: false };
      snake.push(to);
    }
    if (way) continue;
    if (snake.length === 1) return;
    snake.pop();
    yield { from: head, to: snake[snake.length - 1], isBack: true };
  }
}

/** A route that passes the fewest cells, bridges aside, if there is any. */
export function shortestRoute(maze: Maze): number[] | undefined {
  const cameFrom = new Int32Array(maze.open.length).fill(-1);
  const cameBy = new Uint8Array(maze.open.length);
  const queue = new Int32Array(maze.open.length);
  queue[0] = cameFrom[maze.start] = maze.start;
  for (let head = 0, tail = 1; head < tail; head++) {
    for (const side of listSides(passages(maze, queue[head]))) {
      const next = through(maze, queue[head], side);
      if (cameFrom[next] >= 0) continue;
      cameFrom[next] = queue[head];
      cameBy[next] = side;
      queue[tail++] = next;
    }
  }
  if (cameFrom[maze.goal] < 0) return undefined;
  const route: number[] = [];
  for (let cell = maze.goal; cell !== maze.start; cell = cameFrom[cell]) {
    route.push(...stretch(maze, cameFrom[cell], cameBy[cell]).reverse());
  }
  return [maze.start, ...route.reverse()];
}
