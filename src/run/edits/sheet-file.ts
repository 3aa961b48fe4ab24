/** `edits.csv`, as we write it and as a spreadsheet saves it. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { csvLine, csvRows } from "../../io/csv.ts";
import { MEGABYTE, readUserFile, writeWhole } from "../../io/files.ts";
import { decodeText } from "../../io/text.ts";
import { UserError } from "../../kit/errors.ts";
import { fromCell, isUnchanged, toCell } from "./cells.ts";
import { readHistory } from "./history.ts";
import { keyOf } from "./texts.ts";

export const SHEET_FILE = "edits.csv";
const COLUMNS = ["number", "id", "entry", "answer", "text"] as const;
const NEEDED = ["id", "entry", "text"];
/** Room for a million rows, which is all that a spreadsheet opens. */
const MOST_BYTES = 128 * MEGABYTE;

export type SheetRow = Readonly<Record<(typeof COLUMNS)[number], string>>;

export interface Edit extends SheetRow {
  readonly file: string;
  readonly line: number;
  /** Its text is known to stand as `sheet` wrote it. */
  readonly isUntouched: boolean;
}

export function writeSheetFile(folder: string, rows: readonly SheetRow[]): Promise<void> {
  const lines = rows.map(({ number, id, entry, answer, text }) =>
    csvLine([number.replace(/\D/g, ""), ...[id, entry, answer, text].map(toCell)]),
  );
  // Without the byte-order mark, Excel reads UTF-8 as Windows-1252.
  return writeWhole(join(folder, SHEET_FILE), `\ufeff${csvLine(COLUMNS)}${lines.join("")}`);
}

/** The rows of the sheet in a folder, if it has one. */
export async function readEdits(folder: string): Promise<Edit[]> {
  const file = join(folder, SHEET_FILE);
  if (!existsSync(file)) return [];
  const rows = await readUserFile(file, MOST_BYTES, (bytes) => rowsIn(decodeText(bytes), file));
  const { originals } = readHistory(folder);
  return rows.map((row) => {
    const original = originals[keyOf(row.id, row.entry)];
    return { ...row, isUntouched: original !== undefined && isUnchanged(row.text, original) };
  });
}

function rowsIn(text: string, file: string): Omit<Edit, "isUntouched">[] {
  if (text.trim() === "") return [];
  const named = (cells: readonly string[]): string[] => cells.map((cell) => cell.toLowerCase());
  const table = csvRows(text, (cells) => NEEDED.every((name) => named(cells).includes(name)));
  if (!table) {
    throw new UserError(`it has lost its header. Make its first row: ${COLUMNS.join(",")}`);
  }
  const names = named(table.header.cells);
  // A sheet that was sorted whole has its header among the rows.
  const above = table.above.filter(({ cells }) => cells.filter(Boolean).length > 1);
  return [...above, ...table.rows].flatMap(({ line, cells }) => {
    const [number, id, entry, answer, text] = COLUMNS.map((name) =>
      fromCell(cells[names.indexOf(name)] ?? ""),
    );
    if (cells.slice(names.length).some(Boolean)) {
      const reason = "this row has more cells than the header. Put its text in quotation marks.";
      throw new UserError(reason, { line });
    }
    if (id !== "") return { number, id, entry, answer, text, file, line };
    if (text === "") return [];
    throw new UserError("this row has no id. Copy it from another row of its puzzle.", { line });
  });
}
