// The face of the checkers. Each function takes a record as parsed from JSON, and none throws.

import { askThoroughly, type CheckOptions, type Unverified } from "./ask.ts";
import { GaveUp } from "./budget.ts";
import type { Checkers } from "./checker.ts";
import { verdictOn } from "./claims.ts";
import type { Verdict } from "./verdict.ts";

export { parseRecord } from "./parse.ts";
export { type Cnf, type Proof, proveRecord, toCnf } from "./prove.ts";
export type { SatSolver } from "./sat/solver.ts";
export type { CheckOptions, Unverified };

/** Judges a record's claim. A malformed record is refuted. */
export function checkRecord(
  checkers: Checkers,
  json: unknown,
  options: CheckOptions = {},
): Verdict {
  return askThoroughly(checkers, json, options, verdictOn);
}

export interface Count {
  readonly status: "counted";
  readonly count: number;
  /** The count stopped at the cap, so there may be more. */
  readonly capped: boolean;
}

/** Counts a puzzle's solutions, up to `cap`. The record's own solution plays no part. */
export function countSolutions(
  checkers: Checkers,
  json: unknown,
  cap: number,
  options: CheckOptions = {},
): Count | Unverified {
  return askThoroughly(checkers, json, options, ({ problem }): Count => {
    if (!problem.solutions) {
      throw new GaveUp("not-countable", "Which answers fit a clue is not a matter of proof.");
    }
    let count = 0;
    const solutions = problem.solutions()[Symbol.iterator]();
    while (count < cap && !solutions.next().done) count++;
    return { status: "counted", count, capped: count >= cap };
  });
}
