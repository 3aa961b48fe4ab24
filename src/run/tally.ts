import type { Ledger, ProvedPuzzle } from "../ledger/ledger.ts";
import type { Grade } from "../proof/record.ts";
import type { Search } from "./search.ts";

/** A section's figures. They are stored with its cursor, so a resumed job reports the whole. */
export interface Tally {
  made: number;
  /** How many of them were taken from the stock. */
  fromStock?: number;
  readonly grades: Partial<Record<Grade, number>>;
  readonly dropped: Record<string, number>;
  /** The workers' time. */
  seconds: number;
}

export function storedTally(ledger: Ledger, run: number, section: number): Tally {
  const cursor = ledger.cursor(run, section);
  return cursor ? JSON.parse(cursor.tally) : { made: 0, grades: {}, dropped: {}, seconds: 0 };
}

export function storeTally(ledger: Ledger, run: number, section: number, tally: Tally): void {
  ledger.moveCursor({ run, section, slot: tally.made }, JSON.stringify(tally));
}

export function countDropped({ dropped }: Tally, search: Search): void {
  for (const [reason, count] of search.dropped) dropped[reason] = (dropped[reason] ?? 0) + count;
}

export function countMade(tally: Tally, { grade }: ProvedPuzzle): void {
  tally.made++;
  if (grade) tally.grades[grade] = (tally.grades[grade] ?? 0) + 1;
}

/** For when a puzzle has given way to one of another grade. */
export function recountGrades(ledger: Ledger, run: number): void {
  const sql = `SELECT section, grade, count(*) AS count FROM puzzles
    WHERE run = ? AND NOT replaced AND grade IS NOT NULL GROUP BY section, grade`;
  const rows = ledger.all<{ section: number; grade: Grade; count: number }>(sql, run);
  for (const section of new Set(rows.map((row) => row.section))) {
    const own = rows.filter((row) => row.section === section);
    const grades = Object.fromEntries(own.map(({ grade, count }) => [grade, count]));
    storeTally(ledger, run, section, { ...storedTally(ledger, run, section), grades });
  }
}
