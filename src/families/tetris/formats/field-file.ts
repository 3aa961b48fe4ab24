/** Whatever holds a field: a grid, a fumen, or a field file of solution-finder. */

import { UserError } from "../../../kit/errors.ts";
import type { Rows } from "../../../proof/grid.ts";
import { readField } from "./field.ts";
import { isFumen, readFumen } from "./fumen.ts";

export interface TypedField {
  readonly board: Rows;
  /** How many rows are to be cleared. A fumen cannot show empty rows on top, so it does not say. */
  readonly rows?: number;
}

const FINDER_COLUMNS = 10;

export function readFieldFile(text: string): TypedField {
  // In solution-finder's files `#` starts a comment, and people keep spare fields behind it.
  const lines = text.split("\n").map((line) => line.replace(/#.*/, "").trim());
  const uncommented = text.replace(/^[ \t]*#.*/gm, "");
  const first = lines.findIndex(Boolean);
  if (/^\d{1,2}$/.test(lines[first] ?? "")) return readFinderField(lines, first);
  if (isFumen(text)) return { board: readFumen(isFumen(uncommented) ? uncommented : text) };
  const board = readField(text);
  return { board, rows: board.length };
}

/** Its first line is the number of rows to clear. Empty rows on top may be left out. */
function readFinderField(lines: readonly string[], first: number): TypedField {
  const rows = Number(lines[first]);
  if (rows === 0) throw new UserError("there must be a row to clear.", { line: first + 1 });
  const rest = lines.with(first, "").join("\n");
  if (isFumen(rest)) return { board: readFumen(rest), rows };
  return { board: rest.trim() ? readField(rest) : [".".repeat(FINDER_COLUMNS)], rows };
}
