import type { SectionPlan } from "../job/plan.ts";
import { inOrder } from "../job/stretches.ts";
import type { Ledger } from "../ledger/ledger.ts";

/** Call it once, in the transaction that completes the section: numbers never change after that. */
export function sortRamp(ledger: Ledger, run: number, section: number, plan: SectionPlan): void {
  const own = "run = ? AND section = ? AND NOT replaced";
  for (const stretch of plan.stretches()) {
    const { start, end } = stretch;
    const puzzles = ledger.all<{ id: string; score: unknown }>(
      `SELECT id, record ->> '$.measures.score' AS score FROM puzzles
        WHERE ${own} AND slot >= ? AND slot < ? ORDER BY slot`,
      ...[run, section, start, end],
    );
    // No two may share a slot even for a moment, so all first step aside.
    ledger.change(
      `UPDATE puzzles SET slot = -1 - slot WHERE ${own} AND slot >= ? AND slot < ?`,
      ...[run, section, start, end],
    );
    for (const [at, slot] of inOrder(stretch, (slot) => puzzles[slot - start].score).entries()) {
      ledger.change(
        "UPDATE puzzles SET slot = ? WHERE id = ?",
        start + at,
        puzzles[slot - start].id,
      );
    }
  }
}
