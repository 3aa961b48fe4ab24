/**
 * The stock: proved puzzles that wait for a book. A book takes one by adding it as it would any
 * other, which the ledger allows once, and which marks it as taken in the same transaction.
 */

import { crc32 } from "node:zlib";
import type { Grade, KindName } from "../proof/record.ts";
import type { Ledger, Position, ProvedPuzzle } from "./ledger.ts";

export interface StockedPuzzle extends ProvedPuzzle {
  /** What it was made with, as JSON, for a book to hold against what it asks for. */
  readonly params: string;
}

export function addToStock(ledger: Ledger, place: Position, puzzle: StockedPuzzle): void {
  const sql = `INSERT INTO stock (id, run, section, slot, kind, grade, params, checksum, record)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`;
  const { run, section, slot } = place;
  const { id, kind, grade, params, record } = puzzle;
  ledger.change(sql, id, run, section, slot, kind, grade, params, crc32(record), record);
}

/** The oldest puzzle left whose `number` is above `after`. With no grade, any will do. */
export function nextInStock(
  ledger: Ledger,
  { kind, grade }: Pick<ProvedPuzzle, "kind" | "grade">,
  after: number,
): (StockedPuzzle & { readonly number: number }) | undefined {
  const sql = `SELECT number, id, grade, params, checksum, record FROM stock
    WHERE kind = ? AND NOT taken AND number > ? AND grade IS coalesce(?, grade)
    ORDER BY number LIMIT 1`;
  type Row = StockedPuzzle & { number: number; checksum: number };
  const row = ledger.get<Row>(sql, kind, after, grade);
  return row && { ...row, kind, grade: row.grade ?? undefined, record: ledger.intact(row) };
}

export interface StockCount extends Readonly<Record<Grade, number>> {
  readonly kind: KindName;
  readonly left: number;
  readonly taken: number;
}

/** The grades count what is left. */
export function countStock(ledger: Ledger): StockCount[] {
  return ledger.all(`SELECT kind, sum(NOT taken) AS "left",
    sum(NOT taken AND grade IS 'easy') AS easy, sum(NOT taken AND grade IS 'medium') AS medium,
    sum(NOT taken AND grade IS 'hard') AS hard, sum(taken) AS taken
    FROM stock GROUP BY kind ORDER BY kind`);
}
