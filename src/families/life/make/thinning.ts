/** From a solved board to a graded puzzle, by rubbing out whatever a solver can do without. */

import type { Budget } from "../../../kit/budget.ts";
import type { Attempt, Candidate } from "../../../kit/kind.ts";
import type { Random } from "../../../kit/random.ts";
import type { Rows } from "../../../proof/grid.ts";
import { GRADES, type Grade, type KindName } from "../../../proof/record.ts";
import type { Problem } from "../model/clues.ts";
import { deduce, LONGEST_CHAIN } from "../model/deduction.ts";
import { rowsOf, sizeOf } from "../model/grid.ts";

/**
 * Left unchecked, a hard 10x10 needs some thirty suppositions, which is a chore and no harder. Each
 * has to be hunted for, so a medium puzzle has about half as many as a hard one.
 */
const CELLS_PER_SUPPOSITION = { easy: Infinity, medium: 13, hard: 7 };

type Graded = Required<Pick<Candidate, "grade" | "measures">>;

/**
 * Hides the numbered facts of a puzzle, in the given order, and tells which it could. Invariant:
 * reasoning of this grade finishes the puzzle, and a single clue gives a way in. The first pass
 * uses single clues alone, which is cheap and leaves few facts for the second.
 */
export function thin(
  order: readonly number[],
  grade: Grade,
  problemWithout: (hidden: ReadonlySet<number>) => Problem,
): ReadonlySet<number> {
  const hidden = new Set<number>();
  for (const longestChain of new Set([LONGEST_CHAIN.easy, LONGEST_CHAIN[grade]])) {
    for (const fact of order.filter((shown) => !hidden.has(shown))) {
      const problem = problemWithout(hidden.add(fact));
      const { isFinished, steps } = deduce(problem, longestChain, mostSuppositions(problem, grade));
      if (!isFinished || steps[0].chain.length > 1) hidden.delete(fact);
    }
  }
  return hidden;
}

function mostSuppositions({ givens }: Problem, grade: Grade): number {
  return Math.ceil(givens.length / CELLS_PER_SUPPOSITION[grade]);
}

export function withHidden(rows: Rows, hidden: ReadonlySet<number>): Rows {
  const size = sizeOf(rows);
  return rowsOf(size, (x, y) => (hidden.has(y * size.width + x) ? "?" : rows[y][x]));
}

/** The cells in a random order, but for these symbols, which come first and so are mostly hidden. */
export function hidingOrder(rows: Rows, first: string, random: Random): number[] {
  const isFirst = Array.from(rows.join(""), (symbol) => Number(first.includes(symbol)));
  return random.shuffle([...isFirst.keys()]).sort((one, other) => isFirst[other] - isFirst[one]);
}

/** The weakest tier that finishes the puzzle, with the figures behind it. */
export function graded(problem: Problem): Graded | undefined {
  const { steps, isFinished } = deduce(problem, LONGEST_CHAIN.hard);
  if (!isFinished) return undefined;
  const longestChain = Math.max(1, ...steps.map((step) => step.chain.length));
  const tier = GRADES.findIndex((grade) => longestChain <= LONGEST_CHAIN[grade]);
  const measures = {
    tier: tier + 1,
    givens: problem.givens.replaceAll("?", "").length,
    steps: steps.length,
    suppositions: steps.filter((step) => step.chain.length > 1).length,
    longestChain,
  };
  const grade = GRADES[tier];
  // A board thinned for hard may come out as an overlong medium.
  return measures.suppositions <= mostSuppositions(problem, grade)
    ? { grade, measures }
    : undefined;
}

/** Draws candidates, a step of the budget each, until one has the grade that was asked for. */
export function firstOfGrade<Name extends KindName>(
  wanted: Grade | undefined,
  budget: Budget,
  draw: () => Candidate<Name> | undefined,
): Attempt<Name> {
  while (budget.spend()) {
    const candidate = draw();
    if (candidate && (wanted === undefined || candidate.grade === wanted)) {
      return { status: "made", ...candidate };
    }
  }
  const detail = "Change the grade or the size of the board.";
  return { status: "gave-up", reason: "no board of this grade", detail };
}
