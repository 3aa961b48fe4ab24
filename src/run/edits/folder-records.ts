/** A folder's `puzzles.jsonl`, seen through its `edits.csv`. */

import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readRecords } from "../../io/records.ts";
import { UserError } from "../../kit/errors.ts";
import { parseRecord } from "../../proof/index.ts";
import type { StoredRecord } from "../../proof/record.ts";
import { completed, kindNamed, type LoadedCatalogue } from "../../registry/catalogue.ts";
import { FILES } from "../folder.ts";
import { applyEdits, type Edited, type Proofreader, unedited } from "./apply.ts";
import { withJobRecords } from "./hand-changes.ts";
import { readHistory } from "./history.ts";
import { readEdits } from "./sheet-file.ts";

/** The folder's puzzles before any edit: as its job's ledger has them, or else as its file does. */
export async function originalsIn(
  folder: string,
  catalogue: LoadedCatalogue,
): Promise<StoredRecord[]> {
  const ofJob = await withJobRecords(folder, (lines) =>
    Array.from(lines, (line) => JSON.parse(line)),
  );
  if (ofJob) return ofJob;
  const file = join(folder, FILES.records);
  if (!existsSync(file)) {
    const reason = `it has no ${FILES.records}. Name the output folder of a finished job.`;
    throw new UserError(reason, { file: folder });
  }
  const history = readHistory(folder);
  return (await readRecords(file)).map(({ json, line }) => {
    const parsed = parseRecord(catalogue.checkers, json);
    if (!parsed.ok) throw new UserError(parsed.message, { file, line });
    const record = completed(parsed.record, kindNamed(catalogue, parsed.record.kind));
    return unedited(record, catalogue, history);
  });
}

export interface Revised extends Pick<Edited, "changes" | "notes"> {
  readonly records: readonly StoredRecord[];
}

/** Records with the edits that a folder's sheet holds now, and with none that it has taken back. */
export async function revisedIn(
  folder: string,
  given: readonly StoredRecord[],
  proofreader: Proofreader,
): Promise<Revised> {
  const history = readHistory(folder);
  const originals = given.map((record) => unedited(record, proofreader.catalogue, history));
  const { records, ...rest } = applyEdits(await readEdits(folder), originals, proofreader);
  return { ...rest, records: originals.map((record) => records.get(record.id) ?? record) };
}

/** A sheet belongs to the `puzzles.jsonl` beside it, wherever that is printed to. */
export async function revisedBeside(
  source: string | readonly unknown[],
  given: readonly StoredRecord[],
  proofreader: Proofreader,
): Promise<Revised | undefined> {
  if (typeof source !== "string" || basename(source) !== FILES.records) return undefined;
  return revisedIn(dirname(source), given, proofreader);
}

export function linesOf(records: readonly StoredRecord[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

/** Whether a folder holds these records, but for the edits that we have put into its file. */
export function holdsUnedited(
  folder: string,
  records: readonly StoredRecord[],
  catalogue: LoadedCatalogue,
): boolean {
  const history = readHistory(folder);
  const plain = (all: readonly StoredRecord[]): string =>
    linesOf(all.map((record) => unedited(record, catalogue, history)));
  try {
    const lines = readFileSync(join(folder, FILES.records), "utf8").trimEnd().split("\n");
    return plain(lines.map((line) => JSON.parse(line))) === plain(records);
  } catch {
    return false;
  }
}
