/** A count of steps that a search may take. Steps, unlike seconds, are the same on every machine. */
export interface Budget {
  /** Takes `steps` from the budget; false once it is overdrawn. */
  spend(steps?: number): boolean;
  readonly left: number;
}

export function stepBudget(limit: number): Budget {
  const budget = {
    left: limit,
    spend(steps = 1): boolean {
      budget.left -= steps;
      return budget.left >= 0;
    },
  };
  return budget;
}
