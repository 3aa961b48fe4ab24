/**
 * How hard a deduction is. Its tier is the longest argument that it needs, and its score the work
 * of finding and following every argument. A grade asks for both.
 */

import type { Budget } from "../../../kit/budget.ts";
import type { Candidate, Rating } from "../../../kit/kind.ts";
import { GRADES, type Grade } from "../../../proof/record.ts";
import type { Problem } from "../model/clues.ts";
import { type Deduction, deduceOn, LONGEST_CHAIN } from "../model/deduction.ts";
import { BROKEN, Worksheet } from "../model/worksheet.ts";

/**
 * Left unchecked, a hard 10x10 needs some thirty suppositions, which is a chore and no harder. Each
 * has to be hunted for, so a medium puzzle has about half as many as a hard one.
 */
const CELLS_PER_SUPPOSITION = { easy: Infinity, medium: 13, hard: 7 };
/** The score from which a grade begins, as a multiple of `usualScore`. */
const LEAST_SCORE = { easy: 0, medium: 0.6, hard: 1.1 };
/** A puzzle is made to stay below this, which leaves a gap between medium and hard. */
const MOST_SCORE = { easy: 0.6, medium: 0.9, hard: Infinity };
/**
 * A grade asks for the score of a board with its open cells, but within these. So a tiny puzzle is
 * never hard, and the idle margin of a picture does not count against it.
 */
const GRADED_OPEN = { fewest: 16, most: 45 };

export type Graded = Required<Pick<Candidate, "grade" | "measures">>;

export function mostSuppositions({ givens }: Problem, grade: Grade): number {
  return Math.ceil(givens.length / CELLS_PER_SUPPOSITION[grade]);
}

/** The grade is the lower of what the tier and the score allow. */
export function rated(problem: Problem, budget: Budget): Rating | undefined {
  // Each open cell may be supposed anew for each that is decided.
  if (!budget.spend(openIn(problem) * problem.givens.length)) return undefined;
  const sheet = new Worksheet(problem);
  const deduction = deduceOn(sheet, LONGEST_CHAIN.hard);
  if (!deduction.isFinished) return undefined;
  const score = scoreOf(sheet, deduction);
  return { grade: GRADES[Math.min(tierOf(deduction), bandOf(openIn(problem), score))], score };
}

/**
 * Only a puzzle whose score lives up to its tier is fit to print. A board that was drawn at random
 * is held to its full size, since another can be drawn.
 */
export function graded(problem: Problem, isPicture: boolean): Graded | undefined {
  const sheet = new Worksheet(problem);
  const deduction = deduceOn(sheet, LONGEST_CHAIN.hard);
  if (!deduction.isFinished) return undefined;
  const [tier, score, open] = [tierOf(deduction), scoreOf(sheet, deduction), openIn(problem)];
  const { steps } = deduction;
  const measures = {
    tier: tier + 1,
    score,
    givens: problem.givens.length - open,
    steps: steps.length,
    suppositions: steps.filter((step) => step.chain.length > 1).length,
    longestChain: longestChainOf(deduction),
  };
  const grade = GRADES[tier];
  const least = isPicture ? 0 : LEAST_SCORE[grade] * usualScore(open);
  const isEnough = bandOf(open, score) >= tier && score >= least;
  // A board thinned for hard may come out as an overlong medium.
  const isTooLong =
    measures.suppositions > mostSuppositions(problem, grade) || score >= scoreLimit(open, grade);
  return isEnough && !isTooLong ? { grade, measures } : undefined;
}

/** The score that a puzzle with so many open cells must stay below. */
export function scoreLimit(open: number, grade: Grade): number {
  return MOST_SCORE[grade] * usualScore(Math.max(GRADED_OPEN.fewest, open));
}

/**
 * A step costs the search for it, which grows with the open cells that there are for each clue that
 * would help. Where no clue helps alone, all of them are searched, once for each further clue in the
 * chain. The root is taken because a solver looks near the last mark first.
 *
 * The deduction must be the one on the sheet. It is rubbed out on the way.
 */
export function scoreOf(sheet: Worksheet, { steps }: Deduction): number {
  const clues = sheet.problem.clues.length;
  let score = 0;
  for (let at = steps.length - 1; at >= 0; at--) {
    const { chain, from } = steps[at];
    sheet.rubOut(from);
    const open = sheet.states.length - from;
    let helpful = 0;
    for (let clue = 0; clue < clues; clue++) if (sheet.read(clue) > BROKEN) helpful++;
    score += chain.length === 1 ? Math.sqrt(open / helpful) : (chain.length - 1) * Math.sqrt(open);
  }
  return Math.round(score);
}

/** Steps grow with the open cells, and the search for each more slowly. */
function usualScore(open: number): number {
  return open * Math.sqrt(Math.sqrt(open));
}

/** The highest grade whose score is reached, from 0. */
function bandOf(open: number, score: number): number {
  const counted = Math.max(GRADED_OPEN.fewest, Math.min(GRADED_OPEN.most, open));
  return GRADES.findLastIndex((grade) => score >= LEAST_SCORE[grade] * usualScore(counted));
}

function tierOf(deduction: Deduction): number {
  return GRADES.findIndex((grade) => longestChainOf(deduction) <= LONGEST_CHAIN[grade]);
}

function longestChainOf({ steps }: Deduction): number {
  return steps.reduce((longest, { chain }) => Math.max(longest, chain.length), 1);
}

function openIn({ givens }: Problem): number {
  return givens.split("?").length - 1;
}
