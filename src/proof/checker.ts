import type { z } from "zod";
import type { Budget } from "./budget.ts";
import type { Respell } from "./dialects.ts";
import type { Cell, Given } from "./grid.ts";
import type { Claim, KindName, PuzzleOf, SolutionOf } from "./record.ts";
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

/** What can be read off a puzzle, such as its width. A slot's plan is held against these. */
export type Traits = Readonly<Record<string, number | string | boolean>>;

/** What is known of one kind. What the claims mean is the same for all: see `claims.ts`. */
export interface Checker<Name extends KindName = KindName, Rule extends string = string> {
  readonly kind: Name;
  readonly puzzle: z.ZodType<PuzzleOf<Name>>;
  readonly solution: z.ZodType<SolutionOf<Name>>;
  /** The rules of this kind alone. */
  readonly rules: readonly Rule[];
  readonly claims: readonly Claim[];
  /** What a record claims that names no claim. Default: `unique`. */
  readonly usualClaim?: Claim;
  /** Gives other programs' records our spelling, before the schemas see them. */
  readonly respell?: Respell;
  /** Set where its problems have `encode`, so that a solver is loaded only when it can help. */
  readonly hasFormula?: boolean;
  /** The puzzle with one cell of its solution's `rows` stated. It lets `repair` mend this kind. */
  addGiven?(puzzle: PuzzleOf<Name>, given: Given): PuzzleOf<Name>;
  /** The size and form of a verified puzzle. Every kind that has a generator needs it. */
  traitsOf?(puzzle: PuzzleOf<Name>): Traits;
  /** A fault here refutes the record whatever it claims. */
  read(puzzle: PuzzleOf<Name>, budget: Budget): Fault<Rule> | Problem<SolutionOf<Name>, Rule>;
}

/** The checkers at hand, by kind. A record of any other kind is never verified. */
export type Checkers = ReadonlyMap<string, Checker>;

export function checkersOf(checkers: Iterable<Checker>): Checkers {
  return new Map(Array.from(checkers, (checker) => [checker.kind, checker]));
}

export function usualClaimOf({ usualClaim = "unique" }: Checker): Claim {
  return usualClaim;
}

/** The names of the kinds whose checkers have a capability. */
export function kindsWith(checkers: Checkers, capability: "hasFormula" | "addGiven"): KindName[] {
  return [...checkers.values()].filter((checker) => checker[capability]).map(({ kind }) => kind);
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
  /** Whether two valid solutions are one, where that is not just being equal as JSON. */
  isSame?(own: Solution, found: Solution): boolean;
  /** A sentence on how two solutions differ, where a picture of both would not make it plain. */
  difference?(one: Solution, other: Solution): string;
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
