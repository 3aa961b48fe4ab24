/** What a worker thread can be asked to do. Each export takes and returns plain data. */

import { workerData } from "piscina";
import { loadCatalogue } from "./built-in.ts";
import { type Batch, type Examined, examineBatch } from "./certify/examine.ts";
import { loadSatSolver } from "./io/sat-solver.ts";
import type { GeneratedKind } from "./job/section.ts";
import { suppliesFor } from "./job/supplies.ts";
import type { ReadBack } from "./pdf/readback/index.ts";
import { type Portion, readPortion } from "./pdf/readback/portion.ts";
import { type Proof, proveRecord } from "./proof/index.ts";
import { loadKind, loadKinds } from "./registry/catalogue.ts";
import { checkAttempt, fulfil, generateAttempt } from "./run/attempt.ts";
import { type PackedAttempt, pack, unpack } from "./run/packed-attempt.ts";
import type { Checked, Results, Task } from "./run/task.ts";

/** The pool passes on the plug-ins that its own process was given. */
const catalogue = await loadCatalogue(workerData as string[] | undefined);

function kindOf(task: Task): Promise<GeneratedKind> {
  return loadKind(catalogue, task.kind) as Promise<GeneratedKind>;
}

export interface Request {
  readonly task: Task;
  /** Inputs by hash. They are sent only after a thread has answered `undefined` for want of them. */
  readonly contents: Readonly<Record<string, string>>;
}

export async function generateAndCheck({
  task,
  contents,
}: Request): Promise<Results<Checked> | undefined> {
  const supplies = suppliesFor(task.inputs, contents);
  if (!supplies) return undefined;
  const kind = await kindOf(task);
  return fulfil(task, (order, at) =>
    checkAttempt(kind, task, order, at, generateAttempt(kind, order, at, supplies)),
  );
}

export async function generate({
  task,
  contents,
}: Request): Promise<Results<PackedAttempt> | undefined> {
  const supplies = suppliesFor(task.inputs, contents);
  if (!supplies) return undefined;
  const kind = await kindOf(task);
  return fulfil(task, (order, at) => pack(generateAttempt(kind, order, at, supplies)));
}

export async function check({
  task,
  packed,
}: {
  task: Task;
  packed: Results<PackedAttempt>;
}): Promise<Results<Checked>> {
  const kind = await kindOf(task);
  const attempts = packed.attempts.map((items, at) => {
    const order = task.orders[at];
    return items.map((item, later) =>
      checkAttempt(kind, task, order, order.attempt + later, unpack(item)),
    );
  });
  return { ...packed, attempts };
}

export async function prove(record: string): Promise<Proof> {
  return proveRecord(catalogue.checkers, JSON.parse(record), await loadSatSolver());
}

export function examine(batch: Batch): Promise<Examined[]> {
  return examineBatch(catalogue, batch);
}

export async function readBack(portion: Portion): Promise<Omit<ReadBack, "record">[]> {
  const loaded = await loadKinds(catalogue, [...new Set(portion.records.map(({ kind }) => kind))]);
  const verdicts: Omit<ReadBack, "record">[] = [];
  for await (const { number, verdict } of readPortion(loaded, portion))
    verdicts.push({ number, verdict });
  return verdicts;
}

/** Piscina wants a default export, and calling it shows that a thread has started. */
export default function ready(): void {}
