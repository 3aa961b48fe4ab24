import type { Budget } from "./budget.ts";
import type { Cell } from "./grid.ts";
import type { Claim } from "./record.ts";
import type { Encoding } from "./sat/formula.ts";
import type { Evidence, Findings } from "./verdict.ts";

export interface Reason {
  readonly detail: string;
  readonly evidence?: Evidence;
}

/** A broken rule. A test of one rule gives a fault or nothing, so tests chain with `??`. */
export interface Fault<Rule extends string = string> extends Reason {
  readonly rule: Rule;
}

/** What is known of one kind. What the claims mean is the same for all: see `claims.ts`. */
export interface Checker<Puzzle, Solution, Rule extends string = string> {
  /** The rules of this kind alone. */
  readonly rules: readonly Rule[];
  readonly claims: readonly Claim[];
  /** A fault here refutes the record whatever it claims. */
  read(puzzle: Puzzle, budget: Budget): Fault<Rule> | Problem<Solution, Rule>;
}

/** A well-formed puzzle, ready for questions. */
export interface Problem<Solution, Rule extends string = string> {
  /** Tests a solution against the rules directly, with no search. */
  faultIn(solution: Solution): Fault<Rule> | undefined;
  /**
   * Every solution, once each, found only as it is asked for. `known` is a valid one, which may be
   * given back to save building its equal. Absent where solving is not a matter of proof.
   */
  solutions?(known?: Solution): Iterable<Solution>;
  /** Why there is no solution, where that is plain. It is asked only once that is proved. */
  obstacle?(): Reason | undefined;
  /** What the claim `unique` asks of this kind beyond having `only` as its one solution. */
  faultInUniqueness?(only: Solution): Fault<Rule> | undefined;
  readonly findings?: Findings;
  /** A formula whose models are the solutions, one for one. */
  encode?(): Encoding<Solution>;
}

export function isFault<Result extends object>(result: Result): result is Extract<Result, Fault> {
  return "rule" in result;
}

/** A fault with the cells that show it. */
export function faultAt<Rule extends string>(
  rule: Rule,
  detail: string,
  cells: readonly Cell[],
): Fault<Rule> {
  return { rule, detail, evidence: { type: "cells", cells } };
}

/** A cell as records write it. */
export function named([x, y]: Cell): string {
  return `[${x}, ${y}]`;
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}
