// Formulas and proofs as files, for a sceptic to check with other programs.

import {
  ask,
  askThoroughly,
  type CheckOptions,
  stepsBeforeSolver,
  type Unverified,
} from "./ask.ts";
import { GaveUp } from "./budget.ts";
import { type Checkers, kindsWith } from "./checker.ts";
import { type Case, verdictOn } from "./claims.ts";
import { clauseLines, toDimacs } from "./sat/formula.ts";
import { type SatSolver, solveAll } from "./sat/solver.ts";
import type { Verdict } from "./verdict.ts";

export interface Cnf {
  readonly status: "encoded";
  /** The text of a DIMACS file. */
  readonly cnf: string;
}

/**
 * The formula that says "another solution exists" or, for the claim `unsolvable`, "a solution
 * exists". A puzzle that has no first solution to differ from is refuted.
 */
export function toCnf(
  checkers: Checkers,
  json: unknown,
  options: CheckOptions = {},
): Cnf | Unverified {
  return askThoroughly(checkers, json, options, (subject): Cnf | Unverified => {
    if (!subject.problem.encode) {
      const kinds = kindsWith(checkers, "hasFormula").join(", ");
      throw new GaveUp("no-encoding", `Only these kinds have a formula: ${kinds}.`);
    }
    const { formula, exclude } = subject.problem.encode();
    if (subject.claim !== "unsolvable") {
      const first = verdictOn({ ...subject, claim: "solvable" });
      if (first.status !== "verified") return first;
      formula.add(exclude(first.solution));
    }
    return { status: "encoded", cnf: toDimacs(formula, statementOf(subject)) };
  });
}

/** `cnf` and `drup` are the texts of two files, and come only with a proof that was checked. */
export interface Proof {
  readonly verdict: Verdict;
  readonly cnf?: string;
  readonly drup?: string;
}

/**
 * Judges a record by plain search, and then again by the solver, whose proof is kept. No files come
 * for a kind with no formula, or for the claim `solvable`, which a solution proves.
 */
export function proveRecord(
  checkers: Checkers,
  json: unknown,
  solver: SatSolver,
  { steps }: Pick<CheckOptions, "steps"> = {},
): Proof {
  const searched = ask(checkers, json, { steps: stepsBeforeSolver(steps) }, verdictOn);
  if (searched.status === "refuted") return { verdict: searched };
  const isVerified = searched.status === "verified";
  let files: Omit<Proof, "verdict"> = {};
  const verdict = ask(checkers, json, { steps }, (subject, budget) => {
    const { claim, problem, own = isVerified ? searched.solution : undefined } = subject;
    const { encode } = problem;
    if (isVerified && (!encode || claim === "solvable")) return searched;
    if (!encode) return verdictOn(subject);
    const solutions = function* (known: unknown): Iterable<unknown> {
      const encoding = encode();
      const lemmas = yield* solveAll(encoding, known, solver, budget);
      files = { cnf: toDimacs(encoding.formula, statementOf(subject)), drup: clauseLines(lemmas) };
    };
    return verdictOn({ claim, problem: { ...problem, solutions }, own });
  });
  return verdict.status === "verified" ? { verdict, ...files } : { verdict };
}

function statementOf({ claim }: Case): string {
  return claim === "unsolvable"
    ? "Satisfiable just when the puzzle has a solution."
    : "Satisfiable just when the puzzle has a solution besides the one that the last clause excludes.";
}
