/** `life-forward`: draw the board some generations on. */

import { z } from "zod";
import type { Fitted, Frame, Size } from "../../../kit/drawing.ts";
import { UserError } from "../../../kit/errors.ts";
import { gradeParam } from "../../../kit/grade-param.ts";
import type { Candidate, Generator, Slot } from "../../../kit/kind.ts";
import { wholeNumber } from "../../../kit/params.ts";
import { counted } from "../../../kit/plural.ts";
import type { Random } from "../../../kit/random.ts";
import type { Rows } from "../../../proof/grid.ts";
import { GRADES } from "../../../proof/record.ts";
import { drawForward, MOST_WORKING_GRIDS } from "../draw/puzzles.ts";
import { blankRows, countOf, neighbourCounts, nextGeneration, rowsOf } from "../model/grid.ts";
import type { ForwardPuzzle } from "../schema.ts";
import { edgesParam, misfitOf, plannedSize, sizeParams } from "./params.ts";
import { firstOfGrade } from "./thinning.ts";

/**
 * Every step here reads one clue, so the grade measures work instead: the cells that are live or
 * touch a live one, summed over the generations. A grade starts at this much work.
 */
const LEAST_WORK = { easy: 0, medium: 51, hard: 131 };
/** Cells times generations, which puts the usual board well inside its grade. */
const USUAL_CELLS = { easy: 36, medium: 100, hard: 220 };
const USUAL_GENERATIONS = { easy: 1, medium: 2, hard: 3 };
/** The work of one generation of the fewest cells that we print, packed tightly. */
const LEAST_WORK_PER_GENERATION = 12;
const FEWEST_LIVE = 4;
/** Fewer live cells than this leave none. */
const FEWEST_PARENTS = 3;
const DENSITY = 0.38;
/** Boards are cheap, and few small ones keep changing for many generations. */
const BOARDS_PER_ATTEMPT = 1000;
/** A budget of the largest boards takes half a second. */
const PATIENCE = 10;

const params = z.strictObject({
  grade: gradeParam,
  ...sizeParams,
  edges: edgesParam,
  generations: wholeNumber(1, MOST_WORKING_GRIDS)
    .optional()
    .describe(`Generations to draw, up to ${MOST_WORKING_GRIDS}; left out, it follows the grade`),
});
type Params = z.infer<typeof params>;
type Settings = Params & Size & { readonly generations: number };

export const forwardGenerator: Generator<"life-forward", Params, Settings> = {
  version: 1,
  params,
  plan,
  demands: ({ width, height, edges, generations }) => ({
    claim: "unique",
    traits: { width, height, edges, generations, liveCells: { least: FEWEST_PARENTS } },
  }),
  misfit: (settings, page) => misfitOf(drawBlank(settings, page)),
  steps: () => BOARDS_PER_ATTEMPT,
  patience: () => PATIENCE,
  generate(settings, random, budget) {
    const { edges, generations } = settings;
    // The later the draw, the smaller the soup, so that a large board can still be easy.
    return firstOfGrade(settings.grade, budget, () => {
      const rows = soupIn(settings, budget.left / BOARDS_PER_ATTEMPT, random);
      return worked({ edges, rows, generations });
    });
  },
};

function plan(asked: Params, { page }: Slot): Settings {
  const aim = asked.grade ?? "medium";
  const usual = asked.generations ?? USUAL_GENERATIONS[aim];
  const size = plannedSize(asked, Math.round(Math.sqrt(USUAL_CELLS[aim] / usual)), (tried) =>
    drawBlank({ ...asked, ...tried, generations: usual }, page),
  );
  const cells = size.width * size.height;
  const fitting = Math.max(1, Math.min(MOST_WORKING_GRIDS, Math.round(USUAL_CELLS[aim] / cells)));
  const generations = asked.generations ?? fitting;
  const board = `${counted(generations, "generation")} of a ${size.width}x${size.height} board`;
  if (asked.grade && cells * generations < LEAST_WORK[aim]) {
    throw new UserError(`${board} cannot be ${aim}. Raise generations, width or height.`);
  }
  const nextGrade = asked.grade && GRADES[GRADES.indexOf(aim) + 1];
  if (nextGrade && generations * LEAST_WORK_PER_GENERATION >= LEAST_WORK[nextGrade]) {
    throw new UserError(`${board} cannot be ${aim}. Lower generations.`);
  }
  return { ...asked, ...size, generations };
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
function worked(puzzle: ForwardPuzzle): Candidate<"life-forward"> | undefined {
  let { rows } = puzzle;
  const seen = new Set([String(rows)]);
  let work = 0;
  for (let generation = 1; generation <= puzzle.generations; generation++) {
    const counts = neighbourCounts(rows, puzzle.edges).join("");
    work += [...rows.join("")].filter((cell, at) => cell === "o" || counts[at] !== "0").length;
    rows = nextGeneration(rows, puzzle.edges);
    if (countOf(rows, "o") < FEWEST_LIVE || seen.has(String(rows))) return undefined;
    seen.add(String(rows));
  }
  const grade = GRADES.findLast((reached) => work >= LEAST_WORK[reached]);
  return { puzzle, solution: { rows }, grade, measures: { tier: 1, work } };
}

function drawBlank(settings: Settings, page: Frame): Fitted {
  const { edges, generations } = settings;
  return drawForward({ edges, generations, rows: blankRows(settings) }, page);
}
