// A SAT solver is used but never trusted: a model must pass the kind's direct test like any other
// solution, and "unsatisfiable" counts only with a proof that checks.

import { type Budget, GaveUp } from "../budget.ts";
import { flawInProof } from "./drup.ts";
import type { Clause, Encoding } from "./formula.ts";

export type SatAnswer = (
  | { readonly status: "satisfiable"; readonly trueVariables: ReadonlySet<number> }
  /** The lemmas of a DRUP proof, ending with the empty clause. */
  | { readonly status: "unsatisfiable"; readonly lemmas: readonly Clause[] }
  | { readonly status: "gave-up" }
) & {
  /** How many the solver met, where it says. */
  readonly conflicts?: number;
};

export interface SatSolver {
  solve(clauses: readonly Clause[], variables: number): SatAnswer;
}

/**
 * Every solution, starting with `known`. Each is excluded from the formula as it is found, and the
 * result is the checked proof that the formula, as it then stands, has no model.
 */
export function* solveAll<Solution>(
  { formula, decode, exclude }: Encoding<Solution>,
  known: Solution | undefined,
  solver: SatSolver,
  budget: Budget,
): Generator<Solution, readonly Clause[]> {
  if (known) {
    const excluded = exclude(known);
    // A formula that misses the known solution would be unsatisfiable for the wrong reason.
    const pinned = [...formula.clauses, ...excluded.map((literal) => [-literal])];
    if (solver.solve(pinned, formula.variables).status === "unsatisfiable") {
      throw new GaveUp("proof-rejected", "The SAT solver finds no model for a valid solution.");
    }
    yield known;
    formula.add(excluded);
  }
  for (;;) {
    budget.spend(STEPS_PER_CLAUSE * formula.clauses.length);
    const answer = solver.solve(formula.clauses, formula.variables);
    if (answer.status === "gave-up") {
      throw new GaveUp("budget-spent", "The SAT solver's budget of conflicts is spent.");
    }
    if (answer.status === "unsatisfiable") {
      const flaw = flawInProof(formula, answer.lemmas, budget);
      if (flaw) throw new GaveUp("proof-rejected", `The SAT solver's proof is wrong. ${flaw}`);
      return answer.lemmas;
    }
    const holds = (literal: number): boolean =>
      answer.trueVariables.has(Math.abs(literal)) === literal > 0;
    if (!formula.clauses.every((clause) => clause.some(holds))) {
      throw new GaveUp("proof-rejected", "The SAT solver's model does not satisfy the formula.");
    }
    const solution = decode(holds);
    yield solution;
    formula.add(exclude(solution));
  }
}

/** About what it costs to hand one clause to the solver. */
const STEPS_PER_CLAUSE = 50;
