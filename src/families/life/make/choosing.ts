/** Drawing candidates, a step of the budget each, until one will do. */

import type { Budget } from "../../../kit/budget.ts";
import type { Attempt, Candidate } from "../../../kit/kind.ts";
import type { Grade, KindName, PuzzleOf } from "../../../proof/record.ts";
import type { Problem } from "../model/clues.ts";
import { trailsOf } from "./trails.ts";

/** With no rivals, a guesser finds hard longer than medium in only about three pairs of four. */
const RIVALS = 4;

/** How badly false trails suit a grade: they should be short, short and even, or long. */
const UNFITNESS: Readonly<Record<Grade, (shortest: number, longest: number) => number>> = {
  easy: (_, longest) => longest,
  medium: (shortest, longest) => (longest * longest) / shortest,
  hard: (shortest) => -shortest,
};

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
  const detail = "Change the grade, the picture or the size of the board.";
  return { status: "gave-up", reason: "no board of this grade", detail };
}

/** Of a few puzzles of the grade, the one that feels most like it to someone who guesses. */
export function truestOfGrade<Name extends KindName>(
  wanted: Grade | undefined,
  budget: Budget,
  problemOf: (puzzle: PuzzleOf<Name>) => Problem,
  draw: () => Candidate<Name> | undefined,
): Attempt<Name> {
  let best = firstOfGrade(wanted, budget, draw);
  if (!wanted || best.status !== "made") return best;
  /** Each further trail can only add to it, so it is measured no further than `bound`. */
  const unfitness = ({ puzzle }: Candidate<Name>, bound: number): number => {
    let [shortest, longest] = [Infinity, 0];
    for (const trail of trailsOf(problemOf(puzzle))) {
      [shortest, longest] = [Math.min(shortest, trail), Math.max(longest, trail)];
      if (UNFITNESS[wanted](shortest, longest) >= bound) break;
    }
    return UNFITNESS[wanted](shortest, longest);
  };
  let least = unfitness(best, Infinity);
  for (let rivals = 1; rivals < RIVALS; rivals++) {
    const rival = firstOfGrade(wanted, budget, draw);
    if (rival.status !== "made") break;
    const own = unfitness(rival, least);
    if (own < least) [best, least] = [rival, own];
  }
  return best;
}
