/**
 * The stage that sees the whole book. A kind with `finish` gets its new puzzles in book order, and
 * what it makes of them is checked again and stored. So a puzzle is finished once, and no later
 * version dresses it again.
 */

import type { SectionPlan } from "../job/plan.ts";
import { UserError } from "../kit/errors.ts";
import { identify } from "../kit/identity.ts";
import type { Memory } from "../kit/kind.ts";
import type { Position } from "../ledger/ledger.ts";
import { checkersOf } from "../proof/checker.ts";
import { checkRecord } from "../proof/index.ts";
import type { StoredRecord } from "../proof/record.ts";
import type { KnownKind } from "../registry/catalogue.ts";
import type { JobStore } from "./job-store.ts";
import type { Job } from "./prepare.ts";

/** A record as the ledger holds it between being accepted and being finished. */
export type Accepted = StoredRecord & { readonly isUnfinished?: true };

export function finishPuzzles({ config, sections }: Job, store: JobStore): void {
  const { ledger, run } = store;
  const planOf: Memory["planOf"] = ({ id }) => {
    const sql = "SELECT section, slot FROM puzzles WHERE id = ?";
    const [{ section, slot }] = ledger.all<Position>(sql, id);
    return slotPlanOf(sections[section], slot);
  };
  for (const kind of new Set(config.sections.map((section) => section.kind))) {
    if (!kind.finish) continue;
    ledger.transaction(() => {
      const series = seriesOf(kind.name, store);
      const book = Array.from(ledger.recordsOfKind(run, kind.name), (line) => JSON.parse(line));
      const memory = { language: config.book.language, series, planOf };
      for (const record of finished(kind, book, memory)) {
        ledger.rewrite(record.id, JSON.stringify(record));
      }
    });
  }
}

/** The finished puzzles of a kind in the series' other volumes. */
export function seriesOf(kind: string, { ledger, run }: JobStore): Memory["series"] {
  return {
    *[Symbol.iterator]() {
      for (const line of ledger.recordsElsewhere(run, kind)) {
        const record: Accepted = JSON.parse(line);
        if (!record.isUnfinished) yield record;
      }
    },
  };
}

export function slotPlanOf(section: SectionPlan, slot: number): ReturnType<Memory["planOf"]> {
  return { settings: section.slotAt(slot).settings, supplies: section.supplies };
}

/** The finished form of each record in `book` that was unfinished. All are of this kind. */
export function finished(
  kind: KnownKind,
  book: readonly Accepted[],
  memory: Omit<Memory, "book">,
): StoredRecord[] {
  const records = book.flatMap(({ isUnfinished, ...record }) =>
    isUnfinished ? [record as StoredRecord] : [],
  );
  if (!kind.finish || records.length === 0) return records;
  const settled = book.filter(({ isUnfinished }) => !isUnfinished);
  const puzzles = kind.finish(structuredClone(records), { ...memory, book: settled });
  return records.map((record, at) => {
    if (JSON.stringify(puzzles[at]) === JSON.stringify(record.puzzle)) return record;
    const dressed: StoredRecord = JSON.parse(JSON.stringify({ ...record, puzzle: puzzles[at] }));
    const fault = faultIn(dressed, record, kind);
    if (!fault) return dressed;
    throw new UserError(`Finishing ${record.id} spoilt it, which is a bug of its kind. ${fault}`);
  });
}

/** Why a record that was changed cannot stand for the one before, if it cannot. */
export function faultIn(
  dressed: StoredRecord,
  before: StoredRecord,
  kind: KnownKind,
): string | undefined {
  const demands = { claim: before.claim, traits: kind.checker.traitsOf?.(before.puzzle) ?? {} };
  const verdict = checkRecord(checkersOf([kind.checker]), dressed, { demands });
  if (verdict.status !== "verified") return `It is ${verdict.status}: ${verdict.detail}`;
  return identify(dressed, kind) === identify(before, kind)
    ? undefined
    : "It has become another puzzle.";
}
