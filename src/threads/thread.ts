/** What a worker thread can be asked to do. Each export takes and returns plain data. */

import { proveRecord } from "../bound.ts";
import { loadSatSolver } from "../io/sat-solver.ts";
import { suppliesFor } from "../job/supplies.ts";
import type { Proof, SatSolver } from "../proof/index.ts";
import { checkAttempt, fulfil, generateAttempt } from "../run/attempt.ts";
import { type PackedAttempt, pack, unpack } from "../run/packed-attempt.ts";
import type { Checked, Results, Task } from "../run/task.ts";

export interface Request {
  readonly task: Task;
  /** Inputs by hash. They are sent only after a thread has answered `undefined` for want of them. */
  readonly contents: Readonly<Record<string, string>>;
}

export function generateAndCheck({ task, contents }: Request): Results<Checked> | undefined {
  const supplies = suppliesFor(task.inputs, contents);
  if (!supplies) return undefined;
  return fulfil(task, (order, at) =>
    checkAttempt(task, order, at, generateAttempt(task, order, at, supplies)),
  );
}

export function generate({ task, contents }: Request): Results<PackedAttempt> | undefined {
  const supplies = suppliesFor(task.inputs, contents);
  return supplies && fulfil(task, (order, at) => pack(generateAttempt(task, order, at, supplies)));
}

export function check({
  task,
  packed,
}: {
  task: Task;
  packed: Results<PackedAttempt>;
}): Results<Checked> {
  const attempts = packed.attempts.map((items, at) => {
    const order = task.orders[at];
    return items.map((item, later) =>
      checkAttempt(task, order, order.attempt + later, unpack(item)),
    );
  });
  return { ...packed, attempts };
}

let solver: SatSolver | undefined;

export async function prove(record: string): Promise<Proof> {
  solver ??= await loadSatSolver();
  return proveRecord(JSON.parse(record), solver);
}

/** Piscina wants a default export, and calling it shows that a thread has started. */
export default function ready(): void {}
