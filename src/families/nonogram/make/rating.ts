/**
 * The score counts the lines that a solver must look at. The grade is the score for each line, so it
 * tells how stubborn a puzzle is, and not how large.
 */

import { type Budget, stepBudget } from "../../../kit/budget.ts";
import type { Rating } from "../../../kit/kind.ts";
import type { Rows } from "../../../proof/grid.ts";
import { noWork, solve, type Work } from "../model/deduction.ts";
import { BLANK, FILLED, OPEN } from "../model/line-logic.ts";
import { puzzleOf } from "../model/runs.ts";
import { sheetOf } from "../model/sheet.ts";
import type { NonogramPuzzle, NonogramSolution } from "../schema.ts";

/** Looks at each line. Chosen so that the bundled pictures give each grade at the usual sizes. */
const LEAST_LOOKS = { medium: 3, hard: 5 };
/** Tiny lines are quickly read, so to be hard a grid takes at least the work of a hard 10 x 10. */
const LEAST_HARD_LINES = 20;
/** A cell that no short contradiction settles counts as so many of them. */
const LONG_TRIAL = 4;

export type NonogramRating = Rating & Work;

/** For a picture that reasoning is known to finish. */
export function ratePicture(rows: Rows): NonogramRating {
  return rateNonogram(puzzleOf(rows), { rows }, stepBudget(Infinity)) as NonogramRating;
}

export function rateNonogram(
  puzzle: NonogramPuzzle,
  { rows }: NonogramSolution,
  budget: Budget,
): NonogramRating | undefined {
  const [sheet, answer, work] = [sheetOf(puzzle), rows.join(""), noWork()];
  for (;;) {
    solve(sheet, true, budget, work);
    if (budget.left < 0) return undefined;
    const stuck = sheet.cells.indexOf(OPEN);
    if (stuck < 0) break;
    sheet.cells[stuck] = answer[stuck] === "#" ? FILLED : BLANK;
    work.contradictions += LONG_TRIAL;
  }
  const lines = sheet.clues.filter((runs) => runs.length > 0).length;
  const hard = LEAST_LOOKS.hard * Math.max(LEAST_HARD_LINES, lines);
  // One contradiction is enough to make a puzzle hard.
  const score = work.looks + work.contradictions * hard;
  const isEasy = score < LEAST_LOOKS.medium * Math.max(1, lines);
  return { ...work, score, grade: score >= hard ? "hard" : isEasy ? "easy" : "medium" };
}
