import { z } from "zod";

/** Rows of equal length, top row first, one code point per cell. */
export type Rows = readonly string[];

/** `[x, y]`, from 0 at the top left. */
export const cellSchema = z.tuple([z.int().nonnegative(), z.int().nonnegative()]).readonly();
export type Cell = z.infer<typeof cellSchema>;

function isCell(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.length === 2 &&
    value.every((at) => Number.isSafeInteger(at) && at >= 0)
  );
}

/** Tested in place: zod would copy each cell, and a large maze's path has millions. */
export const pathSchema = z.custom<readonly Cell[]>(
  (value) => Array.isArray(value) && value.length > 0 && value.every(isCell),
  "a path is one or more [x, y] cells, counted from 0",
);

const ASTRAL = /[\u{10000}-\u{10ffff}]/u;

function cellCount(row: string): number {
  return ASTRAL.test(row) ? [...row].length : row.length;
}

/** A grid whose every row matches `row`; `cells` names the symbols in the error. */
export function rowsSchema(row: RegExp, cells: string): z.ZodType<Rows> {
  return z
    .array(z.string().regex(row, `a row holds one or more of ${cells}`))
    .min(1, "a grid needs at least one row")
    .refine((rows) => {
      const width = cellCount(rows[0] ?? "");
      return rows.every((other) => cellCount(other) === width);
    }, "all rows must be the same length");
}

/** A cell whose content the puzzle states. */
export interface Given {
  readonly cell: Cell;
  readonly symbol: string;
}

export function withGiven(rows: Rows, { cell: [x, y], symbol }: Given): Rows {
  return rows.with(y, [...rows[y]].with(x, symbol).join(""));
}
