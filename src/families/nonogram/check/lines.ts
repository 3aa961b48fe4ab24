import type { NonogramPuzzle } from "../schema.ts";

/** A row or a column. A cell is numbered `y * width + x`. */
export interface Line {
  readonly name: string;
  readonly runs: readonly number[];
  readonly cells: readonly number[];
}

/** The rows, then the columns. */
export function linesOf({ rowClues, columnClues }: NonogramPuzzle): Line[] {
  const width = columnClues.length;
  return [
    ...rowClues.map((runs, y) => ({
      name: `row ${y + 1}`,
      runs,
      cells: columnClues.map((_, x) => y * width + x),
    })),
    ...columnClues.map((runs, x) => ({
      name: `column ${x + 1}`,
      runs,
      cells: rowClues.map((_, y) => y * width + x),
    })),
  ];
}

/** The cells that these runs take up, with a blank one after each. */
export function roomFor(runs: readonly number[]): number {
  return runs.reduce((sum, run) => sum + run + 1, 0);
}

export function rowsOf(isFilled: readonly boolean[], width: number): string[] {
  const symbols = isFilled.map((filled) => (filled ? "#" : ".")).join("");
  return Array.from({ length: symbols.length / width }, (_, y) =>
    symbols.slice(y * width, (y + 1) * width),
  );
}
