/** Reads a word list in whatever form it was typed or saved. */

import { isUtf8 } from "node:buffer";
import { decodeText, utf16Order } from "../../io/text.ts";
import { UserError } from "../../kit/errors.ts";
import type { Language, Letters } from "../../kit/language.ts";
import type { WordEntry } from "../../kit/supplies.ts";
import { arrange, type Columns } from "./columns.ts";
import { collectEntries } from "./entries.ts";
import { withoutMarkup } from "./markup.ts";
import { regularList } from "./regular-list.ts";
import { reshaped } from "./reshape.ts";
import { filledCells, MOST_ENTRIES, type Note, refuseTooMany, share, type Table } from "./table.ts";
import { textTable } from "./text-table.ts";

export interface ParsedList {
  readonly entries: readonly WordEntry[];
  /** In order of line. */
  readonly notes: readonly Note[];
  /** How the file is laid out, for adding to it. */
  readonly separator?: string;
  readonly columns?: Columns;
}

/** Files that people mistake for lists, by their first bytes. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^\xd0\xcf.\xe0/, "an old or password-protected Office file"],
  [/^%PDF-/, "a PDF"],
  [/^\{\\rtf/, "rich text"],
  [/^\s*<(?:!doctype|html|\?xml)/i, "a web page or XML"],
  [/^\s*(?:\[\s*["{[]|\{\s*")/, "JSON"],
];

export function isSpreadsheet(bytes: Uint8Array): boolean {
  return opening(bytes).startsWith("PK\x03\x04");
}

export async function readWordList(
  bytes: Uint8Array,
  language: Language,
  letters?: Letters,
): Promise<ParsedList> {
  const other = OTHER_FORMATS.find(([signature]) => signature.test(opening(bytes)));
  if (other) throw new UserError(`this is ${other[1]}. Save it as plain text, CSV or .xlsx.`);
  if (!isSpreadsheet(bytes)) return textList(textOf(bytes), language, letters);
  const { sheetTable } = await import("./sheet-table.ts");
  return tableList(sheetTable(bytes, language), language, letters);
}

/** Read as Windows-1252, the older encodings of other alphabets give nothing but accented letters. */
function textOf(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (isUtf8(bytes) || utf16Order(bytes)) return text;
  const words = text.slice(0, 10_000).match(/[A-Za-z\xc0-\xff]{3,}/g) ?? [];
  if (share(words, (word) => !/[A-Za-z]/.test(word)) <= 0.3) return text;
  throw new UserError("its encoding is an older one for another alphabet. Save it as UTF-8.");
}

function textList(text: string, language: Language, letters?: Letters): ParsedList {
  const regular = regularList(Buffer.from(text));
  if (!regular) return tableList(textTable(text), language, letters);
  const { entries, separator, columns } = regular;
  return { entries: entries(), notes: [], separator, columns };
}

export function tableList(typed: Table, language: Language, letters?: Letters): ParsedList {
  // Working out the form of one endless line would take seconds.
  for (const row of typed.rows) {
    if (row.cells.length > MOST_ENTRIES) refuseTooMany(filledCells(row).length, "entries");
  }
  const table = reshaped(withoutMarkup(typed));
  const arrangement = arrange(table.rows);
  const { entries, notes: entryNotes } = collectEntries(
    arrangement,
    table.separator,
    language,
    letters,
  );
  const notes = [...table.notes, ...arrangement.notes, ...entryNotes].sort(
    (a, b) => (a.line ?? 0) - (b.line ?? 0),
  );
  return { entries, notes, separator: table.separator, columns: arrangement.columns };
}

function opening(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 32));
}
