// Puts a question to a record. One that is ill-formed, or too hard, gets a verdict instead.

import { type Budget, budgetOf, DEFAULT_STEPS, GaveUp } from "./budget.ts";
import { type Checker, type Checkers, type Fault, isFault, usualClaimOf } from "./checker.ts";
import type { Case, CommonFault } from "./claims.ts";
import { type Demands, unmetDemand } from "./demands.ts";
import { applySchemas } from "./parse.ts";
import { type SatSolver, solveAll } from "./sat/solver.ts";
import type { Verdict } from "./verdict.ts";

export interface CheckOptions {
  /** How many steps a search may take before the verdict is `undecided`. */
  readonly steps?: number | undefined;
  /** Takes over where plain search is slow. Checking what it says has `steps` to itself. */
  readonly solver?: SatSolver | undefined;
  /** Is charged with every step too, and so limits many checks together. */
  readonly overall?: Budget | undefined;
  /** Refutes a record whose claim or size is not the one that its slot was planned for. */
  readonly demands?: Demands | undefined;
}

export type Unverified = Exclude<Verdict, { status: "verified" }>;

/** Under a second, and far more than plain search needs for any puzzle meant for people. */
const STEPS_BEFORE_SOLVER = 20_000_000;

export function stepsBeforeSolver(steps: number = DEFAULT_STEPS): number {
  return Math.min(steps, STEPS_BEFORE_SOLVER);
}

/** With a solver: a short plain search, then the solver, and only then a long plain search. */
export function askThoroughly<Answer extends { readonly status: string }>(
  checkers: Checkers,
  json: unknown,
  options: CheckOptions,
  question: (subject: Case) => Answer,
): Answer | Unverified {
  const { steps, solver } = options;
  if (!solver) return ask(checkers, json, options, question);
  const searched = ask(checkers, json, { ...options, steps: stepsBeforeSolver(steps) }, question);
  if (searched.status !== "undecided") return searched;
  const solved = ask(checkers, json, options, (subject, budget) => {
    const { claim, problem, own } = subject;
    const { encode } = problem;
    if (!encode) return searched;
    const solutions = (known: unknown): Iterable<unknown> =>
      solveAll(encode(), known, solver, budget);
    return question({ claim, problem: { ...problem, solutions }, own });
  });
  if (solved.status !== "undecided") return solved;
  const searchedLonger = ask(checkers, json, options, question);
  return searchedLonger.status === "undecided" && solved !== searched ? solved : searchedLonger;
}

export function ask<Answer>(
  checkers: Checkers,
  json: unknown,
  { steps, overall, demands }: CheckOptions,
  question: (subject: Case, budget: Budget) => Answer,
): Answer | Unverified {
  const budget = budgetOf(steps, overall);
  try {
    const subject = open(checkers, json, budget, demands);
    return isFault(subject) ? { status: "refuted", ...subject } : question(subject, budget);
  } catch (error) {
    const { rule, message } = asGivingUp(error);
    return { status: "undecided", rule, detail: message };
  }
}

function asGivingUp(error: unknown): GaveUp {
  if (error instanceof GaveUp) return error;
  if (error instanceof RangeError) {
    return new GaveUp("too-large", `The record is past a limit of JavaScript: ${error.message}.`);
  }
  return new GaveUp("checker-failed", `The checker met a fault of its own. ${error}`);
}

function open(checkers: Checkers, json: unknown, budget: Budget, demands?: Demands): Case | Fault {
  const parsed = applySchemas(checkers, json);
  if (!parsed.ok) return { rule: "malformed", detail: parsed.message } satisfies CommonFault;
  const { kind, puzzle, solution } = parsed.record;
  const checker = checkers.get(kind) as Checker;
  const claim = parsed.record.claim ?? usualClaimOf(checker);
  if (!checker.claims.includes(claim)) {
    const detail = `A ${kind} can only claim ${checker.claims.join(" or ")}, not ${claim}.`;
    return { rule: "claim-not-possible", detail } satisfies CommonFault;
  }
  const problem = checker.read(puzzle, budget);
  if (isFault(problem)) return problem;
  return (
    (demands && unmetDemand(demands, checker, claim, puzzle)) ?? { claim, problem, own: solution }
  );
}
