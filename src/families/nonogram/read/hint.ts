import { statementsIn } from "../../../kit/account.ts";
import type { NonogramPuzzle, NonogramSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";

/** A hint says of some cells that they are filled, or blank. */
export function falseHint(
  hint: string,
  _: NonogramPuzzle,
  { rows }: NonogramSolution,
): string | undefined {
  const isFilled = (row: number, column: number): boolean => rows[row - 1]?.[column - 1] === "#";
  return statementsIn(TEXT, "hint.", hint).find(({ key, values }) => {
    const { line, from, to = from, row, column } = values;
    if (row) return isFilled(Number(row), Number(column)) !== key.endsWith("filled");
    const length = Math.min(rows.length + rows[0].length, Number(to) - Number(from) + 1);
    const cells = Array.from({ length }, (_cell, at) => Number(from) + at);
    return !cells.every((at) =>
      key === "hint.row" ? isFilled(Number(line), at) : isFilled(at, Number(line)),
    );
  })?.printed;
}
