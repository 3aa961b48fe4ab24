/** One submitted record's way to a verdict. It is plain data in and out, so a thread can do it. */

import { CNF_KINDS, proveRecord } from "../bound.ts";
import { checkRecord, countSolutions, KIND_NAMES } from "../check.ts";
import { parseRecordText, type RecordText } from "../io/records.ts";
import { loadSatSolver } from "../io/sat-solver.ts";
import { didYouMean, UserError } from "../kit/errors.ts";
import type { CheckOptions, Proof, SatSolver, Unverified } from "../proof/index.ts";
import { type KindName, RECORD_FORMAT } from "../proof/record.ts";
import type { Verdict } from "../proof/verdict.ts";

export interface Effort {
  /** How many steps each plain search may take. */
  readonly steps?: number;
  /** How many conflicts the SAT solver may meet in each formula. */
  readonly conflicts?: number;
}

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
export type Examined = Examination | { readonly fault: string };

export async function examine(submitted: RecordText, options: ExamineOptions): Promise<Examined> {
  try {
    return await examineRecord(asRecord(submitted), options);
  } catch (error) {
    if (error instanceof UserError) return { fault: error.reason };
    throw error;
  }
}

export interface Envelope {
  readonly id?: unknown;
  readonly kind: KindName;
}

/** Text that is no record of ours is bad input. A record whose puzzle is wrong is for the checker. */
export function asRecord(submitted: RecordText): Envelope {
  const json = parseRecordText(submitted) as Record<string, unknown> | null;
  if (typeof json?.kind !== "string" || json.puzzle === undefined) {
    throw new UserError('this is not a puzzle record. A record has the keys "kind" and "puzzle".');
  }
  if (typeof json.format === "number" && json.format > RECORD_FORMAT) {
    throw new UserError(`this record has format ${json.format}. Upgrade Puzzlepress to read it.`);
  }
  if (!KIND_NAMES.includes(json.kind as KindName)) {
    const typed = json.kind.slice(0, 60);
    throw new UserError(`"${typed}" is not a kind of puzzle. ${didYouMean(typed, KIND_NAMES)}`);
  }
  return json as unknown as Envelope;
}

async function examineRecord(record: Envelope, options: ExamineOptions): Promise<Examination> {
  const checking = await checkOptionsFor(record.kind, options);
  const { verdict, cnf, drup }: Proof =
    options.withProofs && checking.solver
      ? proveRecord(record, checking.solver, checking)
      : { verdict: checkRecord(record, checking) };
  const examination = {
    id: ["string", "number"].includes(typeof record.id) ? String(record.id) : undefined,
    kind: record.kind,
    // A solution is large, and nobody asked for it.
    verdict: verdict.status === "verified" ? { ...verdict, solution: undefined } : verdict,
    proof: cnf !== undefined && drup !== undefined ? { cnf, drup } : undefined,
  };
  if (options.count === undefined) return examination;
  const counted = countSolutions(record, options.count, checking);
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

const solvers = new Map<number | undefined, Promise<SatSolver>>();

/** The SAT solver is loaded once a thread, and only for the kinds that can use it. */
export async function checkOptionsFor(
  kind: KindName,
  { steps, conflicts }: Effort,
): Promise<CheckOptions> {
  if (!CNF_KINDS.includes(kind)) return { steps };
  const solver = solvers.get(conflicts) ?? loadSatSolver({ conflicts });
  solvers.set(conflicts, solver);
  return { steps, solver: await solver };
}
