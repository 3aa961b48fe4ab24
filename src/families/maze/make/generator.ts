/** One attempt at a maze. */

import type { Budget } from "../../../kit/budget.ts";
import type { Attempt, Generator } from "../../../kit/kind.ts";
import type { Random } from "../../../kit/random.ts";
import type { Cell } from "../../../proof/grid.ts";
import { GRADES, type Grade } from "../../../proof/record.ts";
import { keeping, type Lattice, largestPart } from "../model/grids/lattice.ts";
import { cellAt, type Maze, toPuzzle } from "../model/maze.ts";
import { scaleIn, tooNarrow } from "../model/scale.ts";
import type { MazeSolution } from "../schema.ts";
import { carveMaze, carvePlain, FILLS } from "./carve/carve.ts";
import { chooseEnds } from "./carve/ends.ts";
import { carvePicture, endsNear } from "./carve/picture.ts";
import { steer } from "./carve/steer.ts";
import { mazeDemands } from "./demands.ts";
import { gradeBounds, gradeOf, type Survey, survey } from "./effort.ts";
import { type MazeParams, type MazeSettings, mazeParams, planMaze } from "./settings.ts";
import { extentOf, shapeWithin, wholeLattice } from "./shape.ts";

/** A step is one round of carving. One or two nearly always do; the rest are for cramped shapes. */
const ROUNDS = 24;
/** An easy maze that one unlucky turn would spoil is taken only as the safest of this many. */
const CHOICES = 6;
/** Only a user's shape can rule a maze out. Budgets times cells make about five seconds. */
const PATIENCE = { cells: 60_000, least: 3 };

/** A route that fills less of its picture than this, or misses more at one place, spoils it. */
const LEAST_FILLED = 0.85;
const LARGEST_GAP = 0.025;

type Made = Attempt<"maze"> & { status: "made"; grade: Grade; solution: MazeSolution };

function made(maze: Maze, { route, measures } = survey(maze)): Made {
  // Filling an array of the right length is several times faster than `Array.from`.
  const path = new Array<Cell>(route.length);
  for (let at = 0; at < path.length; at++) path[at] = maze.lattice.geometry.placeOf(route[at]);
  const solution = { path };
  return { status: "made", puzzle: toPuzzle(maze), solution, grade: gradeOf(measures), measures };
}

function plainMaze(lattice: Lattice, { algorithm }: MazeSettings, random: Random): Attempt<"maze"> {
  const ends = chooseEnds(lattice, random);
  return made(carveMaze(lattice, ends, (on) => carvePlain(on, ends, algorithm, random), random));
}

function gradedMaze(
  lattice: Lattice,
  { algorithm, grade }: MazeSettings & { grade: Grade },
  random: Random,
  budget: Budget,
): Attempt<"maze"> {
  const safe = grade === "easy" ? gradeBounds(lattice.cellCount).medium : Number.POSITIVE_INFINITY;
  const choices: (Survey & { maze: Maze })[] = [];
  for (let misses = 0; choices.length < CHOICES && budget.spend(); ) {
    const ends = chooseEnds(lattice, random);
    const aim = { grade, fill: FILLS[algorithm], misses };
    const maze = carveMaze(lattice, ends, (on) => steer(on, ends, aim, random), random);
    const found = survey(maze);
    const miss = GRADES.indexOf(gradeOf(found.measures)) - GRADES.indexOf(grade);
    if (miss !== 0) misses += Math.sign(miss);
    else if (found.worstEffort < safe) return made(maze, found);
    else choices.push({ ...found, maze });
  }
  const [safest] = choices.sort((a, b) => a.worstEffort - b.worstEffort);
  if (safest) return made(safest.maze, safest);
  const detail = `This size and shape leave too little room to steer a maze to ${grade}. Raise width and height, or ask for another grade.`;
  return { status: "gave-up", reason: "missed the grade", detail };
}

function pictureMaze(lattice: Lattice, picture: Lattice, random: Random): Attempt<"maze"> {
  const ends = endsNear(lattice, picture.inside, random);
  const attempt = made(
    carveMaze(lattice, ends, (on) => carvePicture(on, ends, picture.inside, random), random),
  );
  const isMissed = picture.inside.slice();
  for (const place of attempt.solution.path) isMissed[cellAt(lattice, place)] = 0;
  const missed = keeping(picture, isMissed);
  const filled = 1 - missed.cellCount / picture.cellCount;
  if (
    filled < LEAST_FILLED ||
    largestPart(missed).cellCount > 4 + LARGEST_GAP * picture.cellCount
  ) {
    const detail =
      "The route could not get into and out of every part of the picture. Raise width and height, or thicken its thin parts.";
    return { status: "gave-up", reason: "picture not filled", detail };
  }
  const measures = { ...attempt.measures, pictureFilled: Math.round(100 * filled) / 100 };
  return { ...attempt, puzzle: { ...attempt.puzzle, picture: true }, measures };
}

export const mazeGenerator: Generator<"maze", MazeParams, MazeSettings> = {
  version: 1,
  params: mazeParams,
  needs: ({ mask, picture }) =>
    [mask, picture].flatMap((source) => (source ? [{ type: "mask", source }] : [])),
  plan: planMaze,
  demands: mazeDemands,
  misfit: (settings, page) =>
    tooNarrow(settings.grid, scaleIn(settings.grid, extentOf(settings), page), page),
  steps: ({ grade }) => (grade ? ROUNDS : 1),
  patience: ({ width, height, mask, picture }) =>
    mask || picture
      ? Math.max(PATIENCE.least, Math.round(PATIENCE.cells / (width * height)))
      : undefined,
  generate(settings, random, budget, supplies) {
    const { grade, mask, picture } = settings;
    const lattice = mask
      ? shapeWithin(settings, supplies.mask(mask), "mask")
      : wholeLattice(settings);
    if (grade) return gradedMaze(lattice, { ...settings, grade }, random, budget);
    budget.spend();
    if (!picture) return plainMaze(lattice, settings, random);
    return pictureMaze(lattice, shapeWithin(settings, supplies.mask(picture), "picture"), random);
  },
};
