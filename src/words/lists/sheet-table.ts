/** The sheets of a workbook that its owner sees. */

import { UserError } from "../../kit/errors.ts";
import type { Language } from "../../kit/language.ts";
import { quoted } from "../../kit/user-text.ts";
import type { Table } from "./table.ts";
import { filledSheets, type Sheet } from "./xlsx/workbook.ts";

/** A larger workbook is a word list, and no puzzle. */
const MOST_PUZZLE_BYTES = 1_000_000;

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

/** A puzzle's sheet as lines with tabs, or nothing where the bytes are no workbook that can be read. */
export function sheetText(bytes: Uint8Array): { text: string; notes: string[] } | undefined {
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b || bytes.length > MOST_PUZZLE_BYTES) return undefined;
  try {
    const { rows, notes } = sheetTable(bytes, "en");
    const lines = rows.map(
      ({ cells, endsBlock }) => `${cells.join("\t")}\t${endsBlock ? "\n" : ""}`,
    );
    return { text: lines.join("\n"), notes: notes.map((note) => note.text) };
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
