/** Holds a printed hint against the solution. What it says of candidates must not rule that out. */

import { statementsIn } from "../../../kit/account.ts";
import type { SudokuPuzzle, SudokuSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";

export function falseHint(
  hint: string,
  puzzle: SudokuPuzzle,
  { rows }: SudokuSolution,
): string | undefined {
  const symbolAt = (row: string, column: string): string | undefined =>
    rows[Number(row) - 1]?.[Number(column) - 1];
  return statementsIn(TEXT, "hint.", hint).find(({ key, values }) => {
    const { row, column, symbol, targetRow, targetColumn } = values;
    if (targetRow) return (symbolAt(targetRow, targetColumn) ?? symbol) === symbol;
    if (!row) return false;
    const isGiven = puzzle.rows[Number(row) - 1]?.[Number(column) - 1] === symbol;
    return symbolAt(row, column) !== symbol || (isGiven && key !== "hint.gift");
  })?.printed;
}
