/** Why a checker may stop without an answer. */
export const UNDECIDED_RULES = [
  "budget-spent",
  "too-large",
  "proof-rejected",
  "no-encoding",
  "not-countable",
  "checker-failed",
] as const;

/** Unwinds a search, however deep, to an `undecided` verdict. */
export class GaveUp extends Error {
  override readonly name = "GaveUp";

  /** By name, since a plug-in may bring a copy of this class of its own. */
  static override [Symbol.hasInstance](error: unknown): boolean {
    return error instanceof Error && error.name === "GaveUp";
  }

  constructor(
    readonly rule: (typeof UNDECIDED_RULES)[number],
    detail: string,
  ) {
    super(detail);
  }
}

/** A step is about one look at a cell or a candidate, so this is about ten seconds of work at most. */
export const DEFAULT_STEPS = 300_000_000;

export interface Budget {
  /** Gives up once more steps are spent than were granted. */
  spend(steps: number): void;
}

export function budgetOf(granted: number = DEFAULT_STEPS, overall?: Budget): Budget {
  let spent = 0;
  return {
    spend(steps: number): void {
      overall?.spend(steps);
      spent += steps;
      if (spent <= granted) return;
      throw new GaveUp("budget-spent", `The budget of ${grouped(granted)} steps is spent.`);
    },
  };
}

/** Gives up at once on a puzzle past a stated limit. That says nothing against the puzzle. */
export function requireAtMost(limit: number, size: number, things: string): void {
  if (size <= limit) return;
  throw new GaveUp("too-large", `The checker takes at most ${grouped(limit)} ${things}.`);
}

function grouped(count: number): string {
  return count.toLocaleString("en");
}
