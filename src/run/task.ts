/** What passes between the coordinator and whatever does the work. It is all plain data. */

import type { SlotPlan } from "../job/plan.ts";
import type { InputRef } from "../job/supplies.ts";
import type { Candidate, Earlier } from "../kit/kind.ts";
import type { ProvedPuzzle } from "../ledger/ledger.ts";
import type { KindName } from "../proof/record.ts";

/** Asks for a slot's attempts from `attempt` on, until `wanted` of them have made something. */
export interface Order extends SlotPlan {
  readonly attempt: number;
  readonly wanted: number;
  readonly mostAttempts: number;
  readonly earlier?: Earlier;
}

export interface Task {
  readonly kind: KindName;
  readonly section: { readonly key: string; readonly title?: string };
  readonly inputs: readonly InputRef[];
  readonly orders: readonly Order[];
  /** After this long, a worker starts no further attempt. The rest is ordered again. */
  readonly sliceMs: number;
}

/** `effort` is the share of its step budget that an attempt spent, from 0 to 1. */
export type Miss =
  | {
      readonly status: "dropped";
      readonly reason: string;
      readonly detail?: string;
      readonly effort: number;
    }
  | { readonly status: "impossible"; readonly reason: string }
  /** A bug: the generator threw, hung or ran out of memory. */
  | { readonly status: "crashed"; readonly reason: string };

/** An attempt before the checker has seen it. */
export type Generated =
  Miss | { readonly status: "made"; readonly candidate: Candidate; readonly effort: number };

export type Checked =
  | Miss
  | { readonly status: "proved"; readonly entry: ProvedPuzzle; readonly effort: number }
  | { readonly status: "refuted"; readonly reason: string; readonly record: string };

export interface Results<Item> {
  /** For each order that was reached, its attempts in turn. The first has at least one. */
  readonly attempts: readonly (readonly Item[])[];
  readonly milliseconds: number;
}

export interface Executor {
  /** How many tasks can run at once just now. */
  readonly capacity: number;
  /** How long a task should take for the cost of sending it not to matter. */
  readonly taskMs: number;
  /** Rejects with `WorkerLost` if whatever ran the task hung or died. */
  run(task: Task): Promise<Results<Checked>>;
  /** Rejects every task that is still out. */
  close(): Promise<void>;
}

/** The message says what became of the worker, as in "the worker ran out of memory". */
export class WorkerLost extends Error {
  override readonly name = "WorkerLost";
}
