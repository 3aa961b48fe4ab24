/** The sheets of a workbook that its owner sees. */

import { UserError } from "../../kit/errors.ts";
import type { Language } from "../../kit/language.ts";
import { quoted, type Table } from "./table.ts";
import { filledSheets, type Sheet } from "./xlsx/workbook.ts";

/** The first that holds anything, with a note for each of the others. */
export function sheetTable(bytes: Uint8Array, language: Language): Table {
  const [first, ...others] = sheetTables(bytes, language);
  if (!first) return { rows: [], notes: [] };
  const unread = others.map(({ name }) => ({
    text: `the sheet ${quoted(name)} was not read, only ${quoted(first.name)}.`,
  }));
  return { rows: first.rows, notes: [...first.notes, ...unread] };
}

/** Every one that holds something, in order. The notes of the first name those that are hidden. */
export function sheetTables(bytes: Uint8Array, language: Language): Sheet[] {
  const sheets = filledSheets(bytes, language);
  const hidden = sheets.filter(({ isHidden }) => isHidden);
  const [first, ...others] = sheets.filter(({ isHidden }) => !isHidden);
  if (!first && hidden.length > 0) {
    throw new UserError(
      `only the hidden sheet ${quoted(hidden[0].name)} holds anything. Unhide it.`,
    );
  }
  const notes = hidden.map(({ name }) => ({ text: `skipped the hidden sheet ${quoted(name)}.` }));
  return first ? [{ ...first, notes: [...notes, ...first.notes] }, ...others] : [];
}
