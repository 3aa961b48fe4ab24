/** The gate that every record passes before it is typeset. */

import type { CheckOptions } from "../proof/index.ts";
import { checkRecord, parseRecord } from "../proof/index.ts";
import type { PuzzleRecord, StoredRecord } from "../proof/record.ts";
import type { Verdict } from "../proof/verdict.ts";
import { completed, kindNamed, type LoadedCatalogue } from "../registry/catalogue.ts";

export interface Unproved {
  /** The record's place in the list, from 1. */
  readonly number: number;
  readonly verdict: Exclude<Verdict, { status: "verified" }>;
}

interface Verified {
  /** The verified records, each with the checker's solution if it brought none. */
  readonly records: readonly StoredRecord[];
  readonly unproved: readonly Unproved[];
}

/** Checks records as parsed from JSON. */
export function verifyRecords(
  catalogue: LoadedCatalogue,
  candidates: readonly unknown[],
  options?: CheckOptions,
): Verified {
  const records: StoredRecord[] = [];
  const unproved: Unproved[] = [];
  for (const [at, json] of candidates.entries()) {
    const verdict = checkRecord(catalogue.checkers, json, options);
    if (verdict.status !== "verified") {
      unproved.push({ number: at + 1, verdict });
      continue;
    }
    const parsed = parseRecord(catalogue.checkers, json);
    if (!parsed.ok) throw new Error(`A verified record cannot be parsed: ${parsed.message}`);
    const { record } = parsed;
    const solution = record.solution ?? verdict.solution;
    records.push(
      completed({ ...record, solution } as PuzzleRecord, kindNamed(catalogue, record.kind)),
    );
  }
  return { records, unproved };
}
