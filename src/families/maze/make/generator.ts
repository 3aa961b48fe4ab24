/** One attempt at a maze. */

import { maskName, pictureName } from "../../../art/picture-names.ts";
import type { Budget } from "../../../kit/budget.ts";
import { PICTURE_CREDIT } from "../../../kit/gallery.ts";
import type { Attempt, Generator } from "../../../kit/kind.ts";
import type { Random } from "../../../kit/random.ts";
import type { Cell } from "../../../proof/grid.ts";
import { GRADES, type Grade } from "../../../proof/record.ts";
import { roomForMaze } from "../draw/scene.ts";
import { keeping, type Lattice, largestPart } from "../model/grids/lattice.ts";
import { cellAt, type Maze, toPuzzle } from "../model/maze.ts";
import { scaleIn, tooNarrow } from "../model/scale.ts";
import type { MazeSolution } from "../schema.ts";
import { type Arena, arenaOf } from "./arena.ts";
import { carveMaze, carvePlain, FILLS } from "./carve/carve.ts";
import { anyTwo, chooseEnds, type Ends, farEnds } from "./carve/ends.ts";
import { carvePicture, endsNear } from "./carve/picture.ts";
import { steer } from "./carve/steer.ts";
import { mazeDemands } from "./demands.ts";
import { gradeBounds, gradeOf, type Survey, survey } from "./effort.ts";
import { lookOf, type MazeParams, type MazeSettings, mazeParams, planMaze } from "./settings.ts";
import { extentOf, shapeWithin } from "./shape.ts";
import { spanIn } from "./span.ts";

/** A step is one round of carving. One or two nearly always do; the rest are for cramped shapes. */
const ROUNDS = 24;
/** An easy maze that one unlucky turn would spoil is taken only as the safest of this many. */
const CHOICES = 6;
/** Only a user's shape can rule a maze out. Budgets times cells make about five seconds. */
const PATIENCE = { cells: 60_000, least: 3 };

/** A route that fills less of its picture than this, or misses more at one place, spoils it. */
const LEAST_FILLED = 0.85;
const LARGEST_GAP = 0.025;

/** The box round a shaped maze's route should cover this share of the box round the shape. */
const LEAST_SPAN = 0.5;
/** The rooms that a route is made to tour once a direct one has fallen short of that. */
const TOURED_ROOMS = 5;

type Made = Attempt<"maze"> & { status: "made"; grade: Grade; solution: MazeSolution };

type Carved = Survey & { readonly maze: Maze; readonly span: number };

function surveyed(maze: Maze, spanOf: (route: Survey["route"]) => number): Carved {
  const found = survey(maze);
  return { ...found, maze, span: spanOf(found.route) };
}

function made(maze: Maze, { route, measures }: Survey): Made {
  // Filling an array of the right length is several times faster than `Array.from`.
  const path = new Array<Cell>(route.length);
  for (let at = 0; at < path.length; at++) path[at] = maze.lattice.geometry.placeOf(route[at]);
  const solution = { path };
  return { status: "made", puzzle: toPuzzle(maze), solution, grade: gradeOf(measures), measures };
}

/** A route that hugs one wall wastes a shape, and is no fun in the few cells of a child's maze. */
function mustSpan({ mask, art, walls }: MazeSettings): boolean {
  return Boolean(mask ?? art ?? walls);
}

function endsOf({ lattice, gates }: Arena, settings: MazeSettings, random: Random): Ends {
  const { art } = settings;
  const anyEnds = (): Ends =>
    gates ? anyTwo(gates, random) : chooseEnds(lattice, random, art !== undefined);
  return mustSpan(settings) ? farEnds(lattice, anyEnds, art !== undefined) : anyEnds();
}

function plainMaze(arena: Arena, settings: MazeSettings, random: Random, budget: Budget): Made {
  const spanOf = spanIn(arena, mustSpan(settings));
  let widest: Carved | undefined;
  do {
    const ends = endsOf(arena, settings, random);
    const carver = (on: Lattice): Uint8Array => carvePlain(on, ends, settings.algorithm, random);
    const carved = surveyed(carveMaze(arena.lattice, ends, carver, random), spanOf);
    if (!widest || carved.span > widest.span) widest = carved;
  } while (budget.spend() && widest.span < LEAST_SPAN);
  return made(widest.maze, widest);
}

function gradedMaze(
  arena: Arena,
  settings: MazeSettings & { grade: Grade },
  random: Random,
  budget: Budget,
): Attempt<"maze"> {
  const { lattice } = arena;
  const { algorithm, grade } = settings;
  const safe = grade === "easy" ? gradeBounds(lattice.cellCount).medium : Number.POSITIVE_INFINITY;
  const spanOf = spanIn(arena, mustSpan(settings));
  const choices: Carved[] = [];
  let shortcut: Carved | undefined;
  for (let misses = 0, isTour = false; choices.length < CHOICES && budget.spend(); ) {
    const ends = endsOf(arena, settings, random);
    const aim = { grade, fill: FILLS[algorithm], misses, leastRooms: isTour ? TOURED_ROOMS : 0 };
    const maze = carveMaze(lattice, ends, (on) => steer(on, ends, aim, random), random);
    const found = surveyed(maze, spanOf);
    const miss = GRADES.indexOf(gradeOf(found.measures)) - GRADES.indexOf(grade);
    isTour = found.span < LEAST_SPAN;
    if (miss !== 0) misses += Math.sign(miss);
    else if (isTour) shortcut = shortcut && shortcut.span > found.span ? shortcut : found;
    else if (found.worstEffort < safe) return made(maze, found);
    else choices.push(found);
  }
  const [safest = shortcut] = choices.sort((a, b) => a.worstEffort - b.worstEffort);
  if (safest) return made(safest.maze, safest);
  const detail = `This size and shape leave too little room to steer a maze to ${grade}. Raise width and height, or ask for another grade.`;
  return { status: "gave-up", reason: "missed the grade", detail };
}

function pictureMaze(
  lattice: Lattice,
  picture: Lattice,
  { grade, art }: MazeSettings,
  random: Random,
): Attempt<"maze"> {
  const ends = endsNear(lattice, picture.inside, art !== undefined, random);
  const aim = { inPicture: picture.inside, grade };
  const maze = carveMaze(lattice, ends, (on) => carvePicture(on, ends, aim, random), random);
  const found = survey(maze);
  const attempt = { ...made(maze, found), grade: gradeOf(found.measures, true) };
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
  if (grade && attempt.grade !== grade) {
    const detail = `The dead ends round this picture could not be made ${grade}. Raise width and height, or ask for another grade.`;
    return { status: "gave-up", reason: "missed the grade", detail };
  }
  const measures = { ...attempt.measures, pictureFilled: Math.round(100 * filled) / 100 };
  return { ...attempt, puzzle: { ...attempt.puzzle, picture: true }, measures };
}

/** With all that changes only its look, and the credit that bundled pictures are owed. */
function dressed(
  attempt: Attempt<"maze">,
  { outline }: Arena,
  settings: MazeSettings,
): Attempt<"maze"> {
  if (attempt.status !== "made") return attempt;
  const { art, walls, mask, picture } = settings;
  const look = { ...(walls && { walls }), ...(art && { art }), ...(outline && { outline }) };
  const isOwed = art || pictureName(maskName(mask ?? picture ?? ""));
  const puzzle = { ...attempt.puzzle, ...look };
  return { ...attempt, puzzle, ...(isOwed && { credits: [PICTURE_CREDIT] }) };
}

export const mazeGenerator: Generator<"maze", MazeParams, MazeSettings> = {
  version: 2,
  params: mazeParams,
  needs: ({ mask = [], picture = [] }) =>
    [mask, picture].flat().map((source) => ({ type: "mask", source })),
  plan: planMaze,
  demands: mazeDemands,
  misfit(settings, page) {
    const [room, look] = [roomForMaze(settings.art, page), lookOf(settings)];
    return tooNarrow(
      settings.grid,
      scaleIn(settings.grid, extentOf(settings), room, look),
      page,
      look,
    );
  },
  keepsOrder: ({ mask, picture, art }) => [mask, picture, art].some(Array.isArray),
  steps: (settings) => ((settings.grade || mustSpan(settings)) && !settings.picture ? ROUNDS : 1),
  patience: ({ width, height, mask, picture }) =>
    mask || picture
      ? Math.max(PATIENCE.least, Math.round(PATIENCE.cells / (width * height)))
      : undefined,
  generate(settings, random, budget, supplies) {
    const { grade, picture } = settings;
    const arena = arenaOf(settings, supplies);
    const carve = (): Attempt<"maze"> => {
      if (picture) {
        budget.spend();
        const within = shapeWithin(settings, supplies.mask(picture), "picture");
        return pictureMaze(arena.lattice, within, settings, random);
      }
      return grade
        ? gradedMaze(arena, { ...settings, grade }, random, budget)
        : plainMaze(arena, settings, random, budget);
    };
    return dressed(carve(), arena, settings);
  },
};
