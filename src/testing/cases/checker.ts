/** Every rule has a counterexample, and a formula says what the search says. */

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { asJson } from "../../io/json.ts";
import { loadSatSolver } from "../../io/sat-solver.ts";
import { budgetOf } from "../../proof/budget.ts";
import { isFault, type Problem } from "../../proof/checker.ts";
import { type SatSolver, solveAll } from "../../proof/sat/solver.ts";
import { take } from "../../proof/search.ts";
import type { Case } from "../fixtures.ts";
import type { Subject } from "../subject.ts";

/** How many solutions of one puzzle are compared. */
const MOST_SOLUTIONS = 20;

export function checkerCases(subject: Subject): Case[] {
  const { checker } = subject.kind;
  const { broken } = subject.fixtures;
  const rules = [...new Set([...checker.rules, ...Object.keys(broken)])];
  return [
    ...rules.map((rule) => ({
      name: `has a record that breaks the rule ${rule}`,
      async run() {
        assert(checker.rules.includes(rule), `The checker does not list ${rule} in its rules.`);
        assert(broken[rule], `The fixtures have no broken record for ${rule}.`);
        const verdict = subject.check(broken[rule]);
        assert(verdict.status !== "verified", `The record for ${rule} is verified.`);
        assert(
          verdict.status === "refuted" && verdict.rule === rule,
          `The record for ${rule} is ${verdict.status} by ${verdict.rule}: ${verdict.detail}`,
        );
      },
    })),
    {
      name: "has a formula just if it says so, and the solver agrees with the search",
      async run() {
        for (const problem of await problemsOf(subject)) {
          const hasEncode = problem.encode !== undefined;
          assert(
            hasEncode === Boolean(checker.hasFormula),
            `hasFormula is ${checker.hasFormula}, but a problem ${hasEncode ? "has" : "lacks"} encode.`,
          );
          if (hasEncode) assertSameSolutions(problem, await loadSatSolver());
        }
      },
    },
  ];
}

/** Broken records join in, since their puzzles often have several solutions or none. */
async function problemsOf({ kind, fixtures, records }: Subject): Promise<Problem<unknown>[]> {
  return [...(await records()), ...Object.values(fixtures.broken)].flatMap(({ puzzle }) => {
    const { data } = kind.checker.puzzle.safeParse(puzzle);
    const problem = data && kind.checker.read(data, budgetOf());
    return problem && !isFault(problem) ? [problem] : [];
  });
}

function assertSameSolutions(problem: Problem<unknown>, solver: SatSolver): void {
  assert(problem.encode && problem.solutions, "A problem with encode needs solutions too.");
  const searched = take(MOST_SOLUTIONS, problem.solutions());
  // The first is given as known, which also puts `exclude` to the test.
  const solved = take(MOST_SOLUTIONS, solveAll(problem.encode(), searched[0], solver, budgetOf()));
  for (const solution of solved) {
    const fault = problem.faultIn(solution);
    assert(!fault, `The formula allows a false solution: ${fault?.detail}`);
  }
  assert(
    solved.length === searched.length,
    `The solver finds ${solved.length} solutions, and the search ${searched.length}.`,
  );
  if (searched.length === MOST_SOLUTIONS) return;
  const isSame = problem.isSame ?? ((one, other) => isDeepStrictEqual(asJson(one), asJson(other)));
  const missed = searched.find((one) => !solved.some((other) => isSame(one, other)));
  assert(!missed, `The solver misses a solution: ${JSON.stringify(missed)}`);
}
