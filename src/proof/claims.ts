// What the three claims mean, for every kind alike. No solution is accepted, whether a record
// brought it or a search found it, until it has passed the kind's direct test.

import type { Fault, Problem } from "./checker.ts";
import type { Claim } from "./record.ts";
import { take } from "./search.ts";
import type { Verdict } from "./verdict.ts";

/** The rules that a record of any kind can break. */
export const COMMON_RULES = [
  "malformed",
  "claim-not-possible",
  "missing-solution",
  "no-solution",
  "several-solutions",
  "has-solution",
] as const;
export type CommonFault = Fault<(typeof COMMON_RULES)[number]>;

/** A record whose puzzle is well-formed. */
export interface Case<Solution = unknown> {
  readonly claim: Claim;
  readonly problem: Problem<Solution>;
  /** The record's own solution. */
  readonly own: Solution | undefined;
}

export function verdictOn<Solution>({ claim, problem, own }: Case<Solution>): Verdict {
  const findings = problem.findings && { findings: problem.findings };
  const refuted = (fault: Fault): Verdict => ({ status: "refuted", ...fault, ...findings });

  const ownFault = own && problem.faultIn(own);
  if (ownFault) return refuted(ownFault);

  // One valid solution settles both of the other claims.
  const found = own && claim !== "unique" ? [own] : search({ claim, problem, own });
  if (!found) return refuted(MISSING_SOLUTION);
  if (found.length === 0) {
    if (own) throw new Error("the search missed the record's valid solution");
    if (claim === "unsolvable") return { status: "verified", ...findings };
    return refuted({ ...NO_SOLUTION, ...problem.obstacle?.() });
  }

  const solution = own ?? found[0];
  if (claim === "unsolvable") return refuted(hasSolution(solution));
  if (found.length > 1) return refuted(severalSolutions(problem, found));
  if (own && !isSame(problem, own, found[0])) {
    throw new Error("the search found one solution, and it is not the record's valid one");
  }
  const fault = claim === "unique" ? problem.faultInUniqueness?.(solution) : undefined;
  if (fault) return refuted(fault);
  return { status: "verified", ...(solution && { solution }), ...findings };
}

/** As many solutions as it takes to settle the claim. */
function search<Solution>({ claim, problem, own }: Case<Solution>): Solution[] | undefined {
  if (!problem.solutions) return undefined;
  const found = take(claim === "unique" ? 2 : 1, problem.solutions(own));
  for (const solution of found) {
    const fault = solution === own ? undefined : problem.faultIn(solution);
    if (fault) throw new Error(`the search found a false solution: ${fault.detail}`);
  }
  return found;
}

function isSame<Solution>(problem: Problem<Solution>, own: Solution, found: Solution): boolean {
  return own === found || (problem.isSame ?? isEqual)(own, found);
}

/** As JSON would have it: the order of keys, and keys without a value, make no difference. */
function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  const [left, right] = [one, other] as Record<string, unknown>[];
  return Object.keys({ ...left, ...right }).every((key) => isEqual(left[key], right[key]));
}

const MISSING_SOLUTION: CommonFault = {
  rule: "missing-solution",
  detail: "A record of this kind needs its solution.",
};

const NO_SOLUTION: CommonFault = {
  rule: "no-solution",
  detail: "The puzzle has no solution: every way to complete it breaks a rule.",
};

function hasSolution(solution: unknown): CommonFault {
  return {
    rule: "has-solution",
    detail: "The puzzle is claimed to be unsolvable, but it has a solution.",
    evidence: { type: "solution", solution },
  };
}

function severalSolutions<Solution>(
  problem: Problem<Solution>,
  [first, second]: readonly Solution[],
): CommonFault {
  const difference = problem.difference ? ` ${problem.difference(first, second)}` : "";
  return {
    rule: "several-solutions",
    detail: `The puzzle has more than one solution.${difference}`,
    evidence: { type: "solutions", solutions: [first, second] },
  };
}
