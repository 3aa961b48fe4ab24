/** Repairs a puzzle by its kind's own `mend`, or else with givens. Either way the checker has the last word. */

import { suppliesOf } from "../job/supplies.ts";
import { checkRecord, parseRecord, type Unverified } from "../proof/index.ts";
import type { PuzzleRecord } from "../proof/record.ts";
import { type Catalogue, loadKind } from "../registry/catalogue.ts";
import { type Repair, repair } from "./repair.ts";
import { type RepairOptions, repairBudget } from "./repair-budget.ts";

export type Repaired = Extract<Repair, { status: "repaired" }> & {
  /** What was changed, other than by adding givens. */
  readonly changes: readonly string[];
};

export async function repairRecord(
  catalogue: Catalogue,
  typed: PuzzleRecord,
  options: RepairOptions = {},
): Promise<Repaired | Unverified> {
  const { checkers } = catalogue;
  const parsed = parseRecord(checkers, typed);
  const mend = "record" in parsed && (await loadKind(catalogue, typed.kind)).mend;
  if (!mend) {
    const result = repair(checkers, typed, options);
    return result.status === "repaired" ? { ...result, changes: [] } : result;
  }
  const { record } = parsed;
  const budget = repairBudget(options);
  const verdict = checkRecord(checkers, { ...record, claim: "unique" }, budget.checking);
  if (verdict.status === "verified") return { status: "repaired", record, added: [], changes: [] };
  if (verdict.status === "undecided") return verdict;

  const mending = mend(record.puzzle, record.solution, budget, suppliesOf([]));
  if (budget.left < 0) return budget.spent;
  if (mending.status !== "mended") {
    return { ...verdict, detail: `${verdict.detail} ${mending.reason}` };
  }
  // It is another puzzle now, of which the old id, grade and recipe say nothing.
  const { kind, section, title, credits } = record;
  const { puzzle, changes } = mending;
  const mended = { kind, section, title, credits, claim: "unique", puzzle } as PuzzleRecord;
  const again = checkRecord(checkers, mended, budget.checking);
  if (again.status !== "verified") return again;
  const solved = { ...mended, solution: again.solution } as PuzzleRecord;
  return { status: "repaired", record: solved, added: [], changes };
}
