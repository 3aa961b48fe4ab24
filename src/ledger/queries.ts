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
  readonly folder: string | null;
  readonly started: string;
  readonly finished: string | null;
  readonly puzzles: number;
}

const RUNS = `SELECT run, name, title, series, seed, folder, started, finished,
  (SELECT coalesce(sum(slot), 0) FROM cursors WHERE cursors.run = runs.run) AS puzzles FROM runs`;

export function listRuns(ledger: Ledger): RunSummary[] {
  return ledger.all(`${RUNS} ORDER BY run`);
}

export interface KindCount extends Readonly<Record<Grade, number>> {
  readonly kind: KindName;
  readonly puzzles: number;
  /** How many of them were swapped out of their book. */
  readonly replaced: number;
}

/** Reads the whole file, so it also finds damage that a run has not yet come upon. */
export function countByKind(ledger: Ledger): KindCount[] {
  const check = ledger.get<{ integrity_check: string }>("PRAGMA ledger.integrity_check(1)");
  if (check?.integrity_check !== "ok") throw damaged(ledger.file);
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
  const sql = `SELECT id, run, replaced, record, checksum, slot + 1 + (
      SELECT coalesce(sum(slot), 0) FROM cursors WHERE run = puzzles.run AND section < puzzles.section
    ) AS number FROM puzzles
    WHERE id IN (
      SELECT kind || '-' || ? FROM (SELECT DISTINCT kind FROM puzzles)
      UNION SELECT id FROM aliases WHERE alias = ?
    )`;

  return ledger.all<FoundRow>(sql, code, name).map((row) => ({
    id: row.id,
    run: ledger.get(`${RUNS} WHERE run = ?`, row.run) as RunSummary,
    number: row.number,
    isReplaced: row.replaced === 1,
    record: ledger.intact(row),
  }));
}
