/** Writes a folder's `edits.csv`: a row for every text of its book, with the edits made so far. */

import { join } from "node:path";
import { withPluginsOf } from "../../job/config.ts";
import { UserError } from "../../kit/errors.ts";
import { counted } from "../../kit/plural.ts";
import { oneLine } from "../../kit/user-text.ts";
import { type Catalogue, kindNamed, loadKinds } from "../../registry/catalogue.ts";
import { FILES } from "../folder.ts";
import { originOf, readManifest, requireBook } from "../manifest.ts";
import { byPuzzle, goneNote, isWorthKeeping } from "./apply.ts";
import { isUnchanged } from "./cells.ts";
import { originalsIn } from "./folder-records.ts";
import { handChanges } from "./hand-changes.ts";
import { type Change, remember } from "./history.ts";
import { type Edit, readEdits, SHEET_FILE, type SheetRow, writeSheetFile } from "./sheet-file.ts";
import { keyOf, textsOf } from "./texts.ts";

/** A spreadsheet opens few more. */
const MOST_ROWS = 1_000_000;

export interface SheetReport {
  readonly file: string;
  readonly rows: number;
  /** How many of the rows are edits. */
  readonly edits: number;
  readonly notes: readonly string[];
}

/** Even an edit that could not be printed is kept, for its owner to mend. */
export async function writeSheet(given: Catalogue, folder: string): Promise<SheetReport> {
  const manifest = readManifest(folder);
  if (manifest) requireBook(folder, manifest);
  const extended = manifest
    ? await withPluginsOf(manifest.config, originOf(folder, manifest), given)
    : given;
  const catalogue = await loadKinds(extended);
  const plain = (await originalsIn(folder, catalogue)).flatMap((record, at) =>
    textsOf(record, kindNamed(catalogue, record.kind)).map(
      ({ entry, answer = "", text }): SheetRow => ({
        number: String(at + 1),
        id: record.id,
        entry,
        answer,
        text,
      }),
    ),
  );
  if (plain.length > MOST_ROWS) {
    const reason = `its book has more than ${MOST_ROWS.toLocaleString("en")} texts, which no spreadsheet opens.`;
    throw new UserError(reason, { file: folder });
  }
  const originals = Object.fromEntries(plain.map((row) => [keyOfRow(row), row.text]));
  const edits = (await readEdits(folder)).filter((row) => isEdit(row, originals[keyOfRow(row)]));
  const { texts: carried = [], other } = (await handChanges(folder, catalogue)) ?? {};
  const { rows, strays } = merged(plain, edits, carried);

  // The originals first: without them, every row of a puzzle that is replaced would pass for an edit.
  await remember(folder, { originals });
  await writeSheetFile(folder, [...rows, ...strays]);
  await remember(folder, { changes: carried });

  const ids = new Set(plain.map(({ id }) => id));
  const moved = strays.map((row, at) => ({ ...row, line: rows.length + at + 2 }));
  const records = join(folder, FILES.records);
  const notes = [
    ...[...byPuzzle(moved.filter(({ id }) => !ids.has(id))).values()].flatMap(goneNote),
    ...(carried.length > 0
      ? [`Carried over ${counted(carried.length, "changed text")} from ${records}.`]
      : []),
    ...(other ? [`${records} has changes that a sheet cannot hold: ${other}.`] : []),
  ];
  const count = rows.filter((row, at) => row !== plain[at]).length + strays.length;
  return { file: join(folder, SHEET_FILE), rows: rows.length + strays.length, edits: count, notes };
}

function keyOfRow({ id, entry }: SheetRow): string {
  return keyOf(id, entry);
}

function isEdit(row: Edit, original: string | undefined): boolean {
  if (original === undefined) return isWorthKeeping(row);
  return !row.isUntouched && !isUnchanged(row.text, original);
}

/** `strays` are the edits that have no row of the book to go into. */
function merged(
  plain: readonly SheetRow[],
  edits: readonly Edit[],
  carried: readonly Change[],
): { rows: SheetRow[]; strays: Edit[] } {
  const firsts = new Map(edits.toReversed().map((edit) => [keyOfRow(edit), edit]));
  const typed = new Map(carried.map(({ key, text }) => [key, oneLine(text)]));
  const placed = new Set<Edit | undefined>();
  const rows = plain.map((row) => {
    const [edit, byHand] = [firsts.get(keyOfRow(row)), typed.get(keyOfRow(row))];
    if (edit && byHand !== undefined && edit.text !== byHand) {
      const reason = `${row.entry} of puzzle ${row.number} is "${edit.text}" here, but "${byHand}" in ${FILES.records}. Make the two the same.`;
      throw new UserError(reason, { file: edit.file, line: edit.line });
    }
    placed.add(edit);
    const text = edit?.text ?? byHand;
    return text === undefined ? row : { ...row, text };
  });
  return { rows, strays: edits.filter((edit) => !placed.has(edit)) };
}
