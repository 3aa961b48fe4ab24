/** One budget for all the checks, searches and solver calls that go into repairing a puzzle. */

import { type Budget, stepBudget } from "../kit/budget.ts";
import { DEFAULT_STEPS, GaveUp } from "../proof/budget.ts";
import type { CheckOptions, SatSolver, Unverified } from "../proof/index.ts";

export interface RepairOptions extends CheckOptions {
  /** How many steps the whole repair of one puzzle may take. */
  readonly budget?: number | undefined;
}

/** By default a repair may take as long as this many searches that each use all their steps. */
export const SEARCHES_IN_BUDGET = 3;
/** The solver's work in steps, by the time that each takes. */
const STEPS_PER = { clause: 30, conflict: 2000 };

export interface RepairBudget extends Budget {
  /** Options whose checks all draw on this budget. */
  readonly checking: CheckOptions;
  /** The verdict once it is overdrawn. */
  readonly spent: Unverified;
}

export function repairBudget({ budget: asked, ...options }: RepairOptions): RepairBudget {
  const granted = asked ?? SEARCHES_IN_BUDGET * Math.max(options.steps ?? 0, DEFAULT_STEPS);
  const budget = stepBudget(granted);
  const detail = `The repair has spent its budget of ${granted.toLocaleString("en")} steps. Raise --budget.`;
  const spend = (steps: number): void => {
    if (!budget.spend(steps)) throw new GaveUp("budget-spent", detail);
  };
  const charged = (solver: SatSolver): SatSolver => ({
    solve(clauses, variables) {
      spend(STEPS_PER.clause * clauses.length);
      const answer = solver.solve(clauses, variables);
      spend(STEPS_PER.conflict * (answer.conflicts ?? 0));
      return answer;
    },
  });
  return Object.assign(budget, {
    checking: { ...options, overall: { spend }, solver: options.solver && charged(options.solver) },
    spent: { status: "undecided", rule: "budget-spent", detail } as const,
  });
}
