// Checks a formula and its proof, as they were stored, with no solver. The formula is written again
// from the record, so a proof of anything else does not count.

import { ask, type CheckOptions } from "./ask.ts";
import type { Checkers } from "./checker.ts";
import { verdictOn } from "./claims.ts";
import { flawInProof } from "./sat/drup.ts";
import type { Clause } from "./sat/formula.ts";
import type { Verdict } from "./verdict.ts";

export interface StoredProof {
  readonly clauses: readonly Clause[];
  readonly lemmas: readonly Clause[];
}

export function checkStoredProof(
  checkers: Checkers,
  json: unknown,
  { clauses, lemmas }: StoredProof,
  options: CheckOptions = {},
): Verdict {
  return ask(checkers, json, options, ({ claim, problem, own }, budget): Verdict => {
    if (!problem.encode) return refuted("wrong-formula", "This puzzle has no formula.");
    const { formula, exclude } = problem.encode();
    const first =
      claim === "unsolvable" ? undefined : verdictOn({ claim: "solvable", problem, own });
    if (first && first.status !== "verified") return first;
    const known = first ? [first.solution] : [];
    for (const solution of known) formula.add(exclude(solution));
    const at = firstDifference(formula.clauses, clauses);
    if (at >= 0) return refuted("wrong-formula", `Clause ${at + 1} is not this record's.`);
    const flaw = flawInProof(formula, lemmas, budget);
    if (flaw) return refuted("wrong-proof", flaw);
    // The proof shows that there are no others. The claim may ask for more than that.
    return verdictOn({ claim, problem: { ...problem, solutions: () => known }, own });
  });
}

function firstDifference(ours: readonly Clause[], theirs: readonly Clause[]): number {
  const at = ours.findIndex((clause, index) => clause.join() !== theirs[index]?.join());
  return at < 0 && theirs.length > ours.length ? ours.length : at;
}

function refuted(rule: string, detail: string): Verdict {
  return { status: "refuted", rule, detail };
}
