import type { Cell, Rows } from "./grid.ts";

/** What a refutation can show, so that nobody has to take its word. */
export type Evidence =
  /** Two solutions, each in the form of a record's `solution`. */
  | { readonly type: "solutions"; readonly solutions: readonly [unknown, unknown] }
  /** One solution, against the claim that there is none. */
  | { readonly type: "solution"; readonly solution: unknown }
  /** The cells at fault: a loop in order, a sealed room, an island, a wrong letter. */
  | { readonly type: "cells"; readonly cells: readonly Cell[] }
  /** The piece, from 1, that broke the rules, and the board as it then was. */
  | {
      readonly type: "move";
      readonly piece: number;
      readonly board: Rows;
      readonly squares: readonly (readonly [column: number, row: number])[];
    };

/** Further facts that the checker established, such as whether a route is unique. */
export type Findings = Readonly<Record<string, boolean | number | string>>;

export type Verdict =
  | {
      readonly status: "verified";
      /** The record's own solution or, where it has none, the one that the checker found. */
      readonly solution?: unknown;
      readonly findings?: Findings;
    }
  | {
      readonly status: "refuted";
      readonly rule: string;
      readonly detail: string;
      readonly evidence?: Evidence;
      readonly findings?: Findings;
    }
  | { readonly status: "undecided"; readonly rule: string; readonly detail: string };
