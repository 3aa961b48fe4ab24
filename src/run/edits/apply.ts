/** Puts a sheet's edits into records. Whatever an edit changes is checked again, like a new puzzle. */

import type { Press } from "../../book/prepare.ts";
import { UserError } from "../../kit/errors.ts";
import type { EditableText } from "../../kit/kind.ts";
import { counted } from "../../kit/plural.ts";
import { capitals } from "../../proof/dialects.ts";
import type { StoredRecord } from "../../proof/record.ts";
import { type KnownKind, kindNamed, type LoadedCatalogue } from "../../registry/catalogue.ts";
import { faultIn } from "../finish.ts";
import { isCalculationError, isUnchanged } from "./cells.ts";
import type { Change, History } from "./history.ts";
import type { Edit } from "./sheet-file.ts";
import { keyOf, textsOf, withText } from "./texts.ts";

/** In characters, as for a word list's clues. */
const MOST_LENGTH = 1000;

export interface Edited {
  /** By id, the records that an edit has changed. */
  readonly records: ReadonlyMap<string, StoredRecord>;
  readonly changes: readonly Change[];
  /** One for each puzzle that has edits and is not among the records. */
  readonly notes: readonly string[];
}

export interface Proofreader {
  readonly catalogue: LoadedCatalogue;
  /** Its fonts must have every glyph of an edit. */
  readonly presses: readonly Press[];
}

export function byPuzzle(edits: readonly Edit[]): Map<string, Edit[]> {
  const groups = new Map<string, Edit[]>();
  for (const edit of edits) groups.set(edit.id, [...(groups.get(edit.id) ?? []), edit]);
  return groups;
}

/** Throws `UserError`, with its row, for an edit that cannot be printed. */
export function applyEdits(
  edits: readonly Edit[],
  originals: Iterable<StoredRecord>,
  { catalogue, presses }: Proofreader,
): Edited {
  const waiting = byPuzzle(edits);
  const records = new Map<string, StoredRecord>();
  const changes: Change[] = [];
  for (const original of edits.length > 0 ? originals : []) {
    const kind = kindNamed(catalogue, original.kind);
    const own = editsOf(original, kind, waiting.get(original.id) ?? []);
    waiting.delete(original.id);
    for (const [before, edit] of own) {
      const { entry } = before;
      const record = withText(records.get(original.id) ?? original, kind, { ...edit, entry });
      proofread(edit, presses);
      const fault = faultIn(record, original, kind);
      if (fault) refuse(edit, `this edit spoils its puzzle. ${fault}`);
      records.set(original.id, record);
      changes.push({ key: keyOf(original.id, entry), original: before.text, text: edit.text });
    }
  }
  return { records, changes, notes: [...waiting.values()].flatMap(goneNote) };
}

/** The rows that reword a text of this record, by that text. */
function editsOf(
  record: StoredRecord,
  kind: KnownKind,
  rows: readonly Edit[],
): Map<EditableText, Edit> {
  const texts = rows.length > 0 ? textsOf(record, kind) : [];
  const found = new Map<EditableText, Edit>();
  for (const row of rows) {
    const before = texts.find(({ entry }) => keyOf(row.id, entry) === keyOf(row.id, row.entry));
    if (!before) {
      const some = texts.slice(0, 3).map(({ entry }) => entry);
      refuse(row, `its puzzle has no entry "${row.entry}". It has such as ${some.join(", ")}.`);
    }
    if (row.answer && before.answer && !isUnchanged(capitals(row.answer), before.answer)) {
      refuse(
        row,
        `${before.entry} is ${before.answer}, not ${row.answer}. Only the text column can be edited: put the answer back.`,
      );
    }
    if (row.isUntouched || isUnchanged(row.text, before.text)) continue;
    const rival = found.get(before);
    if (rival && rival.text !== row.text) {
      refuse(
        row,
        `row ${rival.line} gives ${before.entry} of this puzzle another text. Delete one.`,
      );
    }
    found.set(before, row);
  }
  return found;
}

function proofread(edit: Edit, presses: readonly Press[]): void {
  const { text } = edit;
  if (text.length > MOST_LENGTH) refuse(edit, `its text is over ${MOST_LENGTH} characters long.`);
  if (isCalculationError(text)) {
    refuse(edit, `a spreadsheet has made ${text} of its text. Type it again, after an apostrophe.`);
  }
  try {
    for (const { lettering } of presses.flatMap(({ editions }) => editions)) {
      lettering.requireGlyphs(text, `the text "${text}"`);
    }
  } catch (error) {
    throw error instanceof UserError ? error.at({ file: edit.file, line: edit.line }) : error;
  }
}

function refuse({ file, line }: Edit, reason: string): never {
  throw new UserError(reason, { file, line });
}

/** With no puzzle to compare with, a row counts as an edit unless it is known to be none. */
export function isWorthKeeping({ isUntouched, text }: Edit): boolean {
  return !isUntouched && text !== "";
}

export function goneNote(rows: readonly Edit[]): string[] {
  const edits = rows.filter(isWorthKeeping);
  if (edits.length === 0) return [];
  const [{ file, line, id }] = edits;
  const what = `${counted(edits.length, "edit")} (${edits.map(({ entry }) => entry).join(", ")})`;
  return [
    `${file}:${line}: ${id} is gone from the book, so ${what} cannot be applied. The file keeps every such row until you delete it.`,
  ];
}

/** A record from `puzzles.jsonl` as it was before we put edits into it. */
export function unedited(
  record: StoredRecord,
  catalogue: LoadedCatalogue,
  history: History,
): StoredRecord {
  const kind = kindNamed(catalogue, record.kind);
  return textsOf(record, kind).reduce((plain, { entry, text }) => {
    const key = keyOf(record.id, entry);
    const isOurs = history.applied[key]?.includes(text);
    return isOurs ? withText(plain, kind, { entry, text: history.originals[key] }) : plain;
  }, record);
}
