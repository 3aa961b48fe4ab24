/** Questions that people ask of a ledger. */

import type { Grade, KindName } from "../proof/record.ts";
import { damaged } from "./file.ts";
import type { Ledger } from "./ledger.ts";

export interface RunSummary {
  readonly run: number;
  readonly name: string;
  readonly title: string | null;
  readonly series: string | null;
  /** `null` for an import. */
  readonly seed: string | null;
  /** `null` for an import, and for a run of version 0.1. */
  readonly date: string | null;
  readonly fillsStock: boolean;
  readonly folder: string | null;
  readonly started: string;
  readonly finished: string | null;
  readonly puzzles: number;
}

const RUNS = `SELECT run, name, title, series, seed, date, fills_stock AS fillsStock,
  folder, started, finished,
  (SELECT coalesce(sum(slot), 0) FROM cursors WHERE cursors.run = runs.run) AS puzzles FROM runs`;

export function listRuns(ledger: Ledger): RunSummary[] {
  return runsWhere(ledger, "true");
}

function runsWhere(ledger: Ledger, condition: string, ...values: unknown[]): RunSummary[] {
  const rows = ledger.all<RunSummary>(`${RUNS} WHERE ${condition} ORDER BY run`, ...values);
  return rows.map((row) => ({ ...row, fillsStock: Boolean(row.fillsStock) }));
}

/** Reads every page and every record, so it also finds damage that no run has yet come upon. */
export function checkWhole(ledger: Ledger): void {
  const check = ledger.get<{ integrity_check: string }>("PRAGMA ledger.integrity_check(1)");
  if (check?.integrity_check !== "ok") throw damaged(ledger.file);
  // A record is held against its checksum as it is read.
  for (const table of ["puzzles", "stock"]) for (const _ of ledger.recordsFrom(table));
}

/** The puzzles of every book, replaced ones too, and then what is left in the stock. */
export function* exportedRecords(ledger: Ledger, isOnlyUnused: boolean): Generator<string> {
  const left = "stock WHERE NOT taken ORDER BY number";
  // One query, so that a puzzle which a book takes meanwhile is neither missed nor given twice.
  const all = "puzzles UNION ALL SELECT record, checksum FROM stock WHERE NOT taken";
  for (const line of ledger.recordsFrom(isOnlyUnused ? left : all)) {
    const { isUnfinished, ...record } = JSON.parse(line);
    yield isUnfinished ? JSON.stringify(record) : line;
  }
}

export interface KindCount extends Readonly<Record<Grade, number>> {
  readonly kind: KindName;
  readonly puzzles: number;
  /** How many of them were swapped out of their book. */
  readonly replaced: number;
}

export function countByKind(ledger: Ledger): KindCount[] {
  return ledger.all(`SELECT kind, count(*) AS puzzles, sum(grade IS 'easy') AS easy,
    sum(grade IS 'medium') AS medium, sum(grade IS 'hard') AS hard, sum(replaced) AS replaced
    FROM puzzles GROUP BY kind ORDER BY kind`);
}

export interface Sighting {
  readonly id: string;
  readonly run: RunSummary;
  /** Its number in the book, or its place in the imported file. */
  readonly number: number;
  readonly isReplaced: boolean;
  readonly record: string;
}

interface FoundRow {
  readonly id: string;
  readonly run: number;
  readonly number: number;
  readonly replaced: number;
  readonly record: string;
  readonly checksum: number;
}

/** Takes an id as a reader would copy it: with or without its kind, in any case, with O for 0. */
export function findPuzzles(ledger: Ledger, typed: string): Sighting[] {
  const name = typed.trim().replace(/^#/, "");
  const code = name.toLowerCase().replace(/.*-/, "").replaceAll("o", "0").replace(/[il]/g, "1");
  const sql = `WITH named (id) AS (
      SELECT kind || '-' || ? FROM (SELECT kind FROM puzzles UNION SELECT kind FROM stock WHERE NOT taken)
      UNION SELECT id FROM aliases WHERE alias = ?
    )
    SELECT id, run, replaced, record, checksum, slot + 1 + (
      SELECT coalesce(sum(slot), 0) FROM cursors WHERE run = found.run AND section < found.section
    ) AS number FROM (
      SELECT id, run, section, slot, replaced, record, checksum FROM puzzles WHERE id IN named
      UNION ALL
      SELECT id, run, section, slot, 0, record, checksum FROM stock WHERE id IN named AND NOT taken
    ) AS found`;

  return ledger.all<FoundRow>(sql, code, name).map((row) => ({
    id: row.id,
    run: runsWhere(ledger, "run = ?", row.run)[0],
    number: row.number,
    isReplaced: row.replaced === 1,
    record: ledger.intact(row),
  }));
}
