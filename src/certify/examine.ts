/** One submitted record's way to a verdict. It is plain data in and out, so a thread can do it. */

import { headed } from "../io/cnf-heading.ts";
import { parseRecordText, type RecordText } from "../io/records.ts";
import { checkOptionsFor, type Effort } from "../io/sat-solver.ts";
import { UserError } from "../kit/errors.ts";
import {
  checkRecord,
  countSolutions,
  type Proof,
  proveRecord,
  type Unverified,
} from "../proof/index.ts";
import { ignoredKeys } from "../proof/parse.ts";
import { type KindName, RECORD_FORMAT } from "../proof/record.ts";
import type { Verdict } from "../proof/verdict.ts";
import { type Catalogue, noSuchKind } from "../registry/catalogue.ts";

export interface ExamineOptions extends Effort {
  /** Also count solutions, up to this many. */
  readonly count?: number;
  /** Also prove each claim with the SAT solver, and hand back the formula and its proof. */
  readonly withProofs?: boolean;
}

export interface Examination {
  readonly id?: string;
  readonly kind: KindName;
  readonly verdict: Verdict;
  readonly solutions?: { readonly count: number; readonly capped: boolean };
  readonly proof?: { readonly cnf: string; readonly drup: string };
}

/** A fault is text, since an error loses its class on the way out of a thread. */
export type Examined =
  | { readonly examination: Examination; readonly ignored: readonly string[] }
  | { readonly fault: string };

export interface Batch {
  readonly records: readonly RecordText[];
  readonly options: ExamineOptions;
}

export async function examineBatch(
  catalogue: Catalogue,
  { records, options }: Batch,
): Promise<Examined[]> {
  const results: Examined[] = [];
  for (const record of records) {
    try {
      const json = asRecord(catalogue, record);
      const examination = await examine(catalogue, json, options);
      results.push({ examination, ignored: ignoredKeys(catalogue.checkers, json) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      results.push({ fault: error.reason });
    }
  }
  return results;
}

interface Envelope {
  readonly id?: unknown;
  readonly kind: KindName;
}

/** Text that is no record of ours is bad input. A record whose puzzle is wrong is for the checker. */
export function asRecord({ checkers }: Catalogue, submitted: RecordText): Envelope {
  const json = parseRecordText(submitted) as Record<string, unknown> | null;
  if (typeof json?.kind !== "string" || json.puzzle === undefined) {
    throw new UserError('this is not a puzzle record. A record has the keys "kind" and "puzzle".');
  }
  if (typeof json.format === "number" && json.format > RECORD_FORMAT) {
    throw new UserError(`this record has format ${json.format}. Upgrade Puzzlepress to read it.`);
  }
  if (!checkers.has(json.kind)) throw noSuchKind(json.kind, [...checkers.keys()]);
  return json as unknown as Envelope;
}

async function examine(
  { checkers }: Catalogue,
  record: Envelope,
  options: ExamineOptions,
): Promise<Examination> {
  const checking = await checkOptionsFor(checkers, [record.kind], options);
  const { verdict, cnf, drup }: Proof =
    options.withProofs && checking.solver
      ? proveRecord(checkers, record, checking.solver, checking)
      : { verdict: checkRecord(checkers, record, checking) };
  // What could not be read has not been shown to be wrong.
  if (verdict.status === "refuted" && verdict.rule === "malformed")
    throw new UserError(verdict.detail);
  const examination = {
    id: ["string", "number"].includes(typeof record.id) ? String(record.id) : undefined,
    kind: record.kind,
    // A solution is large, and nobody asked for it.
    verdict: verdict.status === "verified" ? { ...verdict, solution: undefined } : verdict,
    proof:
      cnf !== undefined && drup !== undefined
        ? { cnf: headed(checkers, record, cnf), drup }
        : undefined,
  };
  if (options.count === undefined) return examination;
  const counted = countSolutions(checkers, record, options.count, checking);
  if (counted.status === "counted") {
    return { ...examination, solutions: { count: counted.count, capped: counted.capped } };
  }
  return { ...examination, verdict: uncounted(examination.verdict, counted) };
}

/** A count that was asked for and not reached must not pass for success, or go unmentioned. */
function uncounted(verdict: Verdict, count: Unverified): Verdict {
  if (count.status === "refuted" || count.rule === "not-countable") return verdict;
  if (verdict.status === "undecided") return verdict;
  const detail = `The count of solutions was not finished. ${count.detail}`;
  if (verdict.status === "verified") return { ...count, detail };
  return { ...verdict, detail: `${verdict.detail} ${detail}` };
}
