/**
 * How much work a maze is, for a solver who heads for the far end and backs out of dead ends.
 * Such a solver, once in a wrong branch, searches all of it. So the search wasted is the sum, over
 * the branches off the route, of each one's size times the chance of trying it before the right way.
 */

import type { Grade } from "../../../proof/record.ts";
import { distance, firstSide, type Lattice, type Point } from "../model/grids/lattice.ts";
import { type Maze, through } from "../model/maze.ts";
import { fillDeadEnds, type Route } from "./dead-ends.ts";

/** A figure for each direction of travel. */
export type BothWays = readonly [fromStart: number, fromGoal: number];

export type MazeMeasures = {
  readonly cells: number;
  readonly deadEnds: number;
  readonly length: number;
  readonly turns: number;
  readonly wastedFromStart: number;
  readonly wastedFromGoal: number;
  readonly effort: number;
  /** The same number, under the name that every kind gives it. */
  readonly score: number;
};

/** A turn slows the eye, but less than a further cell does. */
const TURN_COST = 0.5;
/** What even the plainest route costs for each cell of the beeline, since grids make it zigzag. */
const PLAIN_COST = 1.6;

/** The fewest cells that a maze of each grade has: in fewer there is nowhere to get lost. */
export const LEAST_CELLS = { medium: 25, hard: 64 };

/**
 * The effort at which medium and hard begin. At 30x30 they are 111 and 495, which puts most of
 * Prim's mazes below the first and few of any plain algorithm's above the second.
 */
export function gradeBounds(cells: number): { medium: number; hard: number } {
  return { medium: 4 + 0.65 * cells ** 0.75, hard: 0.55 * cells };
}

/**
 * A picture fixes the route, which is always long. So such a maze is graded by the share of the
 * cells off its route that a solver wastes time in. These are the shares at which the grades begin.
 */
const PICTURE_BOUNDS = { medium: 0.15, hard: 0.45 };

function pictureGrade({ cells, length, wastedFromStart, wastedFromGoal }: MazeMeasures): Grade {
  const share = Math.min(wastedFromStart, wastedFromGoal) / Math.max(1, cells - length);
  if (share >= PICTURE_BOUNDS.hard) return "hard";
  return share >= PICTURE_BOUNDS.medium ? "medium" : "easy";
}

export function gradeOf(measures: MazeMeasures, isPicture = false): Grade {
  if (isPicture) return pictureGrade(measures);
  const { cells, effort } = measures;
  const bounds = gradeBounds(cells);
  if (cells >= LEAST_CELLS.hard && effort >= bounds.hard) return "hard";
  return cells >= LEAST_CELLS.medium && effort >= bounds.medium ? "medium" : "easy";
}

/** From 1 for a step straight at the target to -1 for one straight away from it. */
function progress(from: Point, to: Point, target: Point): number {
  return (distance(from, target) - distance(to, target)) / distance(from, to);
}

function chanceOfErring(here: Point, wrong: Point, right: Point, target: Point): number {
  const gain = progress(here, wrong, target) - progress(here, right, target);
  return Math.min(1, Math.max(0, (1 + gain) / 2));
}

/**
 * The chance that a solver at `route[at]` tries the cell `branch` before the right way. It is even
 * where both look as good, and certain where the branch gains a whole step on the right way.
 */
export function lureAlong(
  { geometry: { centre } }: Lattice,
  route: Route["cells"],
): (at: number, branch: number) => BothWays {
  const last = route.length - 1;
  const [start, goal] = [centre(route[0]), centre(route[last])];
  return (at, branch) => {
    const here = centre(route[at]);
    const wrong = centre(branch);
    return [
      at === last ? 0 : chanceOfErring(here, wrong, centre(route[at + 1]), goal),
      at === 0 ? 0 : chanceOfErring(here, wrong, centre(route[at - 1]), start),
    ];
  };
}

function countTurns({ grid }: Lattice, { sides }: Route): number {
  // Among triangles a straight corridor zigzags, so a step is compared with the last but one.
  const lag = grid === "triangle" ? 2 : 1;
  let turns = 0;
  for (let at = lag; at < sides.length; at++) turns += Number(sides[at] !== sides[at - lag]);
  return turns;
}

/** The effort of following a route with no wrong step: its length and turns, past the plainest's. */
export function routeEffort(lattice: Lattice, route: Route): number {
  const { cells, sides } = route;
  const beeline = distance(
    lattice.geometry.centre(cells[0]),
    lattice.geometry.centre(cells[sides.length]),
  );
  return Math.max(0, sides.length + TURN_COST * countTurns(lattice, route) - PLAIN_COST * beeline);
}

export interface Survey {
  readonly route: Route["cells"];
  readonly measures: MazeMeasures;
  /** The effort for a solver who takes every wrong turn that has any chance. */
  readonly worstEffort: number;
}

/** Solves and measures a perfect maze. */
export function survey(maze: Maze): Survey {
  const { lattice } = maze;
  const { route, branchesAt, sizes, deadEnds } = fillDeadEnds(maze);
  const { cells } = route;
  const lure = lureAlong(lattice, cells);
  const wasted = [0, 0];
  const risked = [0, 0];
  for (let at = 0; at < cells.length; at++) {
    for (let sides = branchesAt(cells[at]); sides !== 0; sides &= sides - 1) {
      const branch = through(maze, cells[at], firstSide(sides));
      const chances = lure(at, branch);
      for (let way = 0; way < 2; way++) {
        wasted[way] += chances[way] * sizes[branch];
        risked[way] += Math.sign(chances[way]) * sizes[branch];
      }
    }
  }
  const following = routeEffort(lattice, route);
  const effort = Math.round(following + Math.min(...wasted));
  const measures = {
    cells: lattice.cellCount,
    deadEnds,
    length: cells.length,
    turns: countTurns(lattice, route),
    wastedFromStart: Math.round(wasted[0]),
    wastedFromGoal: Math.round(wasted[1]),
    effort,
    score: effort,
  };
  return { route: cells, measures, worstEffort: following + Math.min(...risked) };
}
