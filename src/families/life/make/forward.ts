/** `life-forward`: draw the board some generations on, and find a picture or a letter. */

import { z } from "zod";
import type { Budget } from "../../../kit/budget.ts";
import type { Fitted, Frame, Size } from "../../../kit/drawing.ts";
import { UserError } from "../../../kit/errors.ts";
import { gradeParam } from "../../../kit/grade-param.ts";
import type { Attempt, Candidate, Generator, Slot } from "../../../kit/kind.ts";
import { wholeNumber } from "../../../kit/params.ts";
import { counted } from "../../../kit/plural.ts";
import type { Random } from "../../../kit/random.ts";
import type { Supplies } from "../../../kit/supplies.ts";
import type { Demands } from "../../../proof/demands.ts";
import type { Rows } from "../../../proof/grid.ts";
import { GRADES, type Grade } from "../../../proof/record.ts";
import { drawForward, MOST_WORKING_GRIDS } from "../draw/puzzles.ts";
import { blankRows, countOf, historyOf, rowsOf } from "../model/grid.ts";
import type { Edges, ForwardPuzzle } from "../schema.ts";
import { ancestorOf } from "./ancestors.ts";
import { firstOfGrade } from "./choosing.ts";
import { edgesParam, misfitOf, plannedSize, sizeParams } from "./params.ts";
import {
  creditsFor,
  dealtPicture,
  isPictureAsked,
  keepsOrder,
  type Pictured,
  pictureNeeds,
  pictureOn,
  pictureParam,
  showsOf,
} from "./pictures.ts";
import { type SecretLetter, secretLetter, secretParam } from "./secret.ts";
import { LEAST_WORK, workOf } from "./work.ts";

/** Cells times generations, which puts the usual board well inside its grade. */
const USUAL_CELLS = { easy: 49, medium: 81, hard: 162 };
const USUAL_GENERATIONS = { easy: 1, medium: 1, hard: 2 };
/** A soup thins out as it runs, so it needs more of them. */
const SOUP_CELLS = { easy: 36, medium: 100, hard: 220 };
/** The work of one generation of the fewest cells that we print, packed tightly. */
const LEAST_WORK_PER_GENERATION = 12;
const FEWEST_LIVE = 4;
/** Fewer live cells than this leave none. */
const FEWEST_PARENTS = 3;
const DENSITY = 0.38;
/** Soups are cheap, and few small ones keep changing for many generations. */
const TRIES_PER_ATTEMPT = { soup: 1000, picture: 150 };
/** A small picture may have only a few ancestors, which a long book or a series uses up. */
const TRIES_FOR_A_NEW_PICTURE = 20;
/** A budget of the largest boards takes half a second. */
const PATIENCE = 10;

/** A picture's parents reach a cell beyond it on each side. */
const MARGINS = 2;
/** By generations. Larger pictures, and older ancestors, are seldom found within a board's edges. */
const LARGEST_PICTURE = [0, 10, 7];
const SMALLEST_PICTURE = 5;
/** A start that has more of the picture's cells, among those live in either, gives it away. */
const MOST_LIKENESS = 0.45;

const params = z.strictObject({
  grade: gradeParam,
  ...sizeParams,
  edges: edgesParam,
  generations: wholeNumber(1, MOST_WORKING_GRIDS)
    .optional()
    .describe(`Generations to draw, up to ${MOST_WORKING_GRIDS}; left out, it follows the grade`),
  picture: pictureParam("What the last generation shows"),
  secret: secretParam,
});
type Params = z.infer<typeof params>;

interface Course extends Size {
  readonly grade?: Grade;
  readonly edges: Edges;
  readonly generations: number;
}
type Settings = Course &
  Pictured & {
    readonly secret?: SecretLetter;
    /** A letter to show instead, where any picture will do and this one has no ancestor. */
    readonly spare?: string;
    /** Nobody asked for the picture, so a soup will do once its ancestors have run out. */
    readonly mayBeSoup?: boolean;
  };

export const forwardGenerator: Generator<"life-forward", Params, Settings> = {
  version: 2,
  params,
  needs: pictureNeeds,
  keepsOrder: (asked) => asked.secret !== undefined || keepsOrder(asked),
  plan,
  demands,
  misfit: (settings, page) => misfitOf(drawBlank(settings, page)),
  steps: ({ picture }) => TRIES_PER_ATTEMPT[picture ? "picture" : "soup"],
  patience: () => PATIENCE,
  generate(asked, random, budget, supplies, _, tries = 0) {
    const isSpent = asked.mayBeSoup && tries >= TRIES_FOR_A_NEW_PICTURE;
    if (asked.picture && !isSpent) return leadingToPicture(asked, random, budget, supplies);
    const [settings, steps] = [{ ...asked, picture: undefined }, budget.left];
    // The later the draw, the smaller the soup, so that a large board can still be easy.
    return firstOfGrade(settings.grade, budget, () =>
      worked(soupIn(settings, budget.left / steps, random), settings),
    );
  },
};

function plan({ picture, secret: typed, ...asked }: Params, slot: Slot): Settings {
  const aim = asked.grade ?? "medium";
  const usual = asked.generations ?? USUAL_GENERATIONS[aim];
  const secret = typed === undefined ? undefined : secretLetter(typed, slot);
  const isWanted = secret !== undefined || isPictureAsked(picture);
  const side = Math.round(Math.sqrt(USUAL_CELLS[aim] / usual));
  const size = plannedSize(
    asked,
    usual < LARGEST_PICTURE.length ? Math.max(side, SMALLEST_PICTURE + MARGINS) : side,
    (tried) => drawBlank({ ...asked, ...tried, generations: usual, secret }, slot.page),
  );
  const course = (asked.generations ? [asked.generations] : [1, 2])
    .map((generations) => ({ ...asked, ...size, generations }))
    .find(suitsPictures);
  if (course && secret) return { ...course, picture: secret.letter, secret };
  // A torus has no edge at which stray cells can die, so few pictures have grandparents on one.
  const isUsual = picture === undefined && (asked.edges === "dead" || course?.generations === 1);
  if (course && (isWanted || isUsual)) {
    const dealt = (from: string | string[]): Pictured => dealtPicture(from, roomIn(course), slot);
    const spare = (picture ?? "all") === "all" && { spare: dealt("letters").picture };
    return { ...course, ...dealt(picture ?? "all"), ...spare, mayBeSoup: !isWanted };
  }
  if (!isWanted) return soupCourse({ ...asked, ...size });
  const remedy = "Leave out width, height and generations, or change the grade or the page.";
  const reason = `it needs a board of at least 7x7 and one or two generations, which must suit the grade. ${remedy}`;
  throw new UserError(reason, { key: secret ? "secret" : "picture" });
}

/** The side of the largest picture that the board can lead to. */
function roomIn({ width, height, generations }: Course): Size {
  const side = Math.min(width - MARGINS, height - MARGINS, LARGEST_PICTURE[generations] ?? 0);
  return { width: side, height: side };
}

/** The ancestors of a picture keep most of a board busy, so its size decides the grade. */
function suitsPictures(course: Course): boolean {
  const { width, height, generations, grade } = course;
  const room = roomIn(course).width;
  if (room < SMALLEST_PICTURE) return false;
  const busy = Math.min(width, room + 2 * MARGINS) * Math.min(height, room + 2 * MARGINS);
  const likely = GRADES.findLast((reached) => busy * generations * 0.9 >= LEAST_WORK[reached]);
  return likely === (grade ?? likely);
}

function soupCourse(asked: Omit<Course, "generations"> & Pick<Params, "generations">): Course {
  const { width, height, grade } = asked;
  const aim = grade ?? "medium";
  const cells = width * height;
  const fitting = Math.max(1, Math.min(MOST_WORKING_GRIDS, Math.round(SOUP_CELLS[aim] / cells)));
  const generations = asked.generations ?? fitting;
  const board = `${counted(generations, "generation")} of a ${width}x${height} board`;
  if (grade && cells * generations < LEAST_WORK[aim]) {
    throw new UserError(`${board} cannot be ${aim}. Raise generations, width or height.`);
  }
  const nextGrade = grade && GRADES[GRADES.indexOf(aim) + 1];
  if (nextGrade && generations * LEAST_WORK_PER_GENERATION >= LEAST_WORK[nextGrade]) {
    throw new UserError(`${board} cannot be ${aim}. Lower generations.`);
  }
  return { ...asked, generations };
}

function demands(settings: Settings, supplies: Supplies): Demands {
  const { width, height, edges, generations, secret } = settings;
  const board = { width, height, edges, generations, liveCells: { least: FEWEST_PARENTS } };
  const letter = secret && lastGeneration(settings, supplies)?.join("/");
  return {
    claim: "unique",
    traits: { ...board, secretPlace: secret?.place ?? 0, ...(letter && { letter }) },
  };
}

function lastGeneration(settings: Settings, supplies: Supplies): Rows | undefined {
  return pictureOn(settings, roomIn(settings), supplies);
}

function leadingToPicture(
  settings: Settings,
  random: Random,
  budget: Budget,
  supplies: Supplies,
): Attempt<"life-forward"> {
  const attempt = firstOfGrade(settings.grade, budget, () => {
    const isLate = settings.spare && budget.left < TRIES_PER_ATTEMPT.picture / 3;
    const tried = isLate ? { ...settings, picture: settings.spare } : settings;
    const last = lastGeneration(tried, supplies) as Rows;
    const rows = ancestorOf(last, tried, random);
    return rows && likeness(rows, last) <= MOST_LIKENESS ? worked(rows, tried) : undefined;
  });
  if (attempt.status === "made") return { ...attempt, ...creditsFor(settings) };
  const detail = `None led to ${settings.picture}. Change the picture, the grade or the size of the board.`;
  return { status: "gave-up", reason: "no start for the picture", detail };
}

function likeness(one: Rows, other: Rows): number {
  const cells = other.join("");
  const shared = [...one.join("")].filter((cell, at) => cell === "o" && cells[at] === "o").length;
  return shared / (countOf(one, "o") + countOf(other, "o") - shared);
}

/** Random cells in the middle of the board, over this share of each side. */
function soupIn(size: Size, share: number, random: Random): Rows {
  const isWithin = (at: number, side: number): boolean =>
    Math.abs(at + 0.5 - side / 2) <= Math.max(1.5, (side * share) / 2);
  return rowsOf(size, (x, y) =>
    isWithin(x, size.width) && isWithin(y, size.height) && random.chance(DENSITY) ? "o" : ".",
  );
}

/** Gives nothing where the board dwindles or repeats, which would leave nothing to work out. */
function worked(rows: Rows, settings: Settings): Candidate<"life-forward"> | undefined {
  const history = historyOf(rows, settings.edges, settings.generations);
  const dwindles = history.slice(1).some((board) => countOf(board, "o") < FEWEST_LIVE);
  if (dwindles || new Set(history.map(String)).size < history.length) return undefined;
  const { grade, score } = workOf(history, settings.edges);
  const secret = settings.secret && { secret: settings.secret.words };
  return {
    puzzle: puzzleOf(rows, settings),
    solution: { rows: history[settings.generations], ...secret },
    grade,
    measures: { tier: 1, work: score, score },
  };
}

function puzzleOf(rows: Rows, settings: Settings): ForwardPuzzle {
  const { edges, generations, secret } = settings;
  const boxes = secret && { secret: { lengths: secret.lengths, place: secret.place } };
  return { edges, rows, generations, ...showsOf(settings), ...boxes };
}

function drawBlank(settings: Settings, page: Frame): Fitted {
  return drawForward(puzzleOf(blankRows(settings), settings), page);
}
