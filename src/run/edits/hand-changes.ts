/** Finds what was changed in a job's `puzzles.jsonl` by hand, so that it is never written over. */

import { constants, copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { chunksOf, fileError } from "../../io/files.ts";
import { parseRecordText, recordTexts } from "../../io/records.ts";
import { seriesOf } from "../../job/config.ts";
import { hashOfFile } from "../../job/fingerprint.ts";
import { UserError } from "../../kit/errors.ts";
import { isDamage } from "../../ledger/file.ts";
import { Ledger } from "../../ledger/ledger.ts";
import type { StoredRecord } from "../../proof/record.ts";
import type { LoadedCatalogue } from "../../registry/catalogue.ts";
import { FILES, ledgerFileOf } from "../folder.ts";
import { readManifest } from "../manifest.ts";
import { type Change, type History, readHistory } from "./history.ts";
import { keyOf, textsOf, withText } from "./texts.ts";

export interface HandChanges {
  /** Reworded titles, captions and clues, which `edits.csv` can hold. */
  readonly texts: readonly Change[];
  /** The first change of any other sort. */
  readonly other?: string;
}

const NONE: HandChanges = { texts: [] };

/** Gives `read` the records that the ledger holds of a folder's job. `undefined` if it has none. */
export async function withJobRecords<Result>(
  folder: string,
  read: (lines: Generator<string>) => Result | Promise<Result>,
): Promise<Result | undefined> {
  const manifest = readManifest(folder);
  if (!manifest) return undefined;
  const series = seriesOf(manifest.config, join(folder, manifest.configFolder));
  const file = ledgerFileOf(folder, series);
  if (!existsSync(file)) return undefined;
  let ledger: Ledger | undefined;
  let lines: Generator<string> | undefined;
  try {
    ledger = new Ledger(file);
    const run = ledger.findRun(manifest.hashes.puzzles)?.run;
    lines = run === undefined ? undefined : ledger.records(run);
    return lines && (await read(lines));
  } catch (error) {
    if (isDamage(error)) return undefined;
    throw error;
  } finally {
    lines?.return(undefined);
    ledger?.close();
  }
}

/** `undefined` where there is nothing to compare the file with. */
export async function handChanges(
  folder: string,
  catalogue: LoadedCatalogue,
): Promise<HandChanges | undefined> {
  const file = join(folder, FILES.records);
  if (!existsSync(file) || !readManifest(folder)) return NONE;
  const history = readHistory(folder);
  if (history.hashes.includes(await hashOfFile(file))) return NONE;
  return withJobRecords(folder, (lines) => compare(file, lines, catalogue, history));
}

async function compare(
  file: string,
  lines: Generator<string>,
  catalogue: LoadedCatalogue,
  { applied }: History,
): Promise<HandChanges> {
  const texts: Change[] = [];
  let other: string | undefined;
  let number = 0;
  try {
    for await (const found of recordTexts(chunksOf(file))) {
      const { value: line } = lines.next();
      number++;
      if (found.text === line) continue;
      const changes = line
        ? rewordings(JSON.parse(line), parseRecordText(found), catalogue)
        : undefined;
      if (!changes) other ??= `puzzle ${number} differs in more than its texts`;
      else texts.push(...changes.filter(({ key, text }) => !applied[key]?.includes(text)));
    }
  } catch (error) {
    if (!(error instanceof UserError) || isDamage(error)) throw error;
    other ??= `it cannot be read: ${error.message.replace(/\.$/, "")}`;
  }
  return { texts, other: other ?? (lines.next().done ? undefined : "puzzles were taken out") };
}

/** The texts in which `json` differs from `stored`, unless it differs in anything else. */
function rewordings(
  stored: StoredRecord,
  json: unknown,
  catalogue: LoadedCatalogue,
): Change[] | undefined {
  const typed = json as StoredRecord | null;
  // The config gives a record its opener as the file is written, so the ledger has none.
  const original = { ...stored, ...(typed?.opener && { opener: typed.opener }) };
  if (isDeepStrictEqual(original, typed)) return [];
  const kind = catalogue.kinds.get(original.kind);
  if (!kind?.checker.puzzle.safeParse(typed?.puzzle).success || !typed) return undefined;
  const blank = (record: StoredRecord): unknown => {
    const texts = textsOf(record, kind).map(({ entry }) => ({ entry, text: "" }));
    return JSON.parse(JSON.stringify(texts.reduce((it, text) => withText(it, kind, text), record)));
  };
  const isAlike =
    isDeepStrictEqual(original.solution, typed.solution) &&
    isDeepStrictEqual(blank(original), blank(typed));
  if (!isAlike) return undefined;
  const after = textsOf(typed, kind);
  return textsOf(original, kind).flatMap(({ entry, text: before }) => {
    const text = String(after.find((it) => it.entry === entry)?.text ?? "");
    return text === before ? [] : { key: keyOf(original.id, entry), original: before, text };
  });
}

/**
 * To be called before `puzzles.jsonl` is written. It refuses one that was changed by hand or, with
 * `force`, keeps a copy and says so.
 */
export async function protectRecords(
  folder: string,
  catalogue: LoadedCatalogue,
  force: boolean,
): Promise<string[]> {
  const changes = await handChanges(folder, catalogue);
  if (changes && changes.texts.length === 0 && !changes.other) return [];
  const file = join(folder, FILES.records);
  if (force || !changes)
    return [`${file} is not as its job wrote it, so a copy is kept: ${keepCopy(folder)}`];
  const remedy = changes.other
    ? ` (${changes.other}). Move it out of the folder, where \`puzzlepress print\` can still make a book of it`
    : `. Run \`puzzlepress sheet ${folder}\` to carry its changed texts into edits.csv, where they last`;
  throw new UserError(
    `it was changed by hand, and would be written over${remedy}. Then try again.`,
    { file },
  );
}

function keepCopy(folder: string): string {
  const file = join(folder, FILES.records);
  for (let count = 1; ; count++) {
    const copy = join(folder, `puzzles.kept${count > 1 ? `-${count}` : ""}.jsonl`);
    try {
      if (!existsSync(copy)) copyFileSync(file, copy, constants.COPYFILE_EXCL);
      if (readFileSync(copy).equals(readFileSync(file))) return copy;
    } catch (error) {
      throw fileError(error, copy);
    }
  }
}
