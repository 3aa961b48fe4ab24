/** The grade of any maze, whoever made it. */

import type { Budget } from "../../../kit/budget.ts";
import type { Rating } from "../../../kit/kind.ts";
import { listSides } from "../model/grids/lattice.ts";
import { fromPuzzle, type Maze, passages, through } from "../model/maze.ts";
import type { MazePuzzle, MazeSolution } from "../schema.ts";
import { gradeOf, survey } from "./effort.ts";

/** Whether any loop can be reached from the start. */
function hasLoop(maze: Maze): boolean {
  const cameFrom = new Int32Array(maze.open.length).fill(-1);
  cameFrom[maze.start] = maze.start;
  const waiting = [maze.start];
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    for (const side of listSides(passages(maze, cell))) {
      const next = through(maze, cell, side);
      if (next === cameFrom[cell]) continue;
      if (cameFrom[next] >= 0) return true;
      cameFrom[next] = cell;
      waiting.push(next);
    }
  }
  return false;
}

/** Effort is counted over dead ends, so a maze with loops gets no grade. */
export function rateMaze(puzzle: MazePuzzle, _: MazeSolution, budget: Budget): Rating | undefined {
  const maze = fromPuzzle(puzzle);
  if (!budget.spend() || hasLoop(maze)) return undefined;
  const { measures } = survey(maze);
  return { grade: gradeOf(measures, puzzle.picture), score: measures.score };
}
