/** A finished job as its files now have it: the config, the ledger's puzzles and the owner's edits. */

import { existsSync } from "node:fs";
import type { Press } from "../book/prepare.ts";
import type { Config } from "../job/config.ts";
import { contentHash } from "../job/fingerprint.ts";
import { UserError } from "../kit/errors.ts";
import { type Ledger, usingLedger } from "../ledger/ledger.ts";
import type { StoredRecord } from "../proof/record.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { applyEdits } from "../run/edits/apply.ts";
import { linesOf } from "../run/edits/folder-records.ts";
import { type Edit, readEdits } from "../run/edits/sheet-file.ts";
import { ledgerFileOf } from "../run/folder.ts";
import type { Manifest } from "../run/manifest.ts";
import { noticesFor } from "../run/notices.ts";
import { bookRecords } from "../run/openers.ts";
import { MOST_PRINTED, pressFor } from "../run/prepare.ts";
import { finishedJobIn, reopen } from "../run/reopen.ts";

/** The job's place in its ledger, and the puzzles that it has there. */
interface Stored {
  readonly run: number;
  /** In book order, before any edit. */
  readonly originals: readonly StoredRecord[];
  /** For each, the index of its section in the config. */
  readonly sectionOf: readonly number[];
}

export interface OpenBook extends Stored {
  readonly folder: string;
  readonly manifest: Manifest;
  readonly config: Config;
  readonly press: Press;
  readonly edits: readonly Edit[];
  /** As they are printed. */
  readonly records: readonly StoredRecord[];
  /** What the hash of `puzzles.jsonl` is once they have been. */
  readonly recordsHash: string;
  readonly notices: readonly string[];
}

/** It only reads. Throws `UserError` for a folder that holds no book, or a fault in its files. */
export async function readBook(folder: string, catalogue: Catalogue): Promise<OpenBook> {
  const { manifest, config } = await finishedJobIn(folder, catalogue);
  if (manifest.made > MOST_PRINTED) {
    const reason = `its job is no book, which holds at most ${MOST_PRINTED.toLocaleString("en")} puzzles.`;
    throw new UserError(reason, { file: folder });
  }
  const file = ledgerFileOf(folder, config.series);
  const stored =
    existsSync(file) &&
    (storedAs(manifest.hashes.puzzles, folder, config) ??
      // The editor was killed after the ledger had learnt of a new title, and before the folder had.
      storedAs((await reopen(folder, manifest, config)).manifest.hashes.puzzles, folder, config));
  if (!stored) {
    throw new UserError(`the ledger that knew the job in ${folder} is gone. Put it back.`, {
      file,
    });
  }
  if (stored.originals.length === 0)
    throw new UserError("its job has no puzzles.", { file: folder });
  const notices = await noticesFor(stored.originals);
  const edits = await readEdits(folder);
  return withConfig({ folder, manifest, ...stored, notices, edits }, config);
}

type Contents = Omit<OpenBook, "config" | "press" | "records" | "recordsHash">;

/** The same puzzles and edits under a config. Throws `UserError` where it cannot print them. */
export async function withConfig(book: Contents, config: Config): Promise<OpenBook> {
  if (config.editions.length === 0) {
    throw new UserError(
      "the job has none, and so no pages to edit. Give it one, and run it again.",
      config.locate(["editions"]),
    );
  }
  const press = await pressFor(config, book.manifest.date);
  return withEdits({ ...book, config, press }, book.edits);
}

/** Throws `UserError` for an edit that cannot be printed. */
export function withEdits(
  book: Omit<OpenBook, "records" | "recordsHash">,
  edits: readonly Edit[],
): OpenBook {
  const { originals, config, press } = book;
  const edited = applyEdits(edits, originals, { catalogue: config.catalogue, presses: [press] });
  const records = originals.map((record) => edited.records.get(record.id) ?? record);
  return { ...book, edits, records, recordsHash: contentHash(linesOf(records)) };
}

type Located = Pick<OpenBook, "folder" | "config">;

export function withLedger<Result>(book: Located, use: (ledger: Ledger) => Result): Result {
  return usingLedger(ledgerFileOf(book.folder, book.config.series), use);
}

function storedAs(fingerprint: string, folder: string, config: Config): Stored | undefined {
  return withLedger({ folder, config }, (ledger) => {
    const run = ledger.findRun(fingerprint)?.run;
    if (run === undefined) return undefined;
    const lines = bookRecords({ ledger, run }, config.sections);
    return {
      run,
      originals: Array.from(lines, (line): StoredRecord => JSON.parse(line)),
      sectionOf: config.sections.flatMap((_, at) =>
        Array<number>(ledger.cursor(run, at)?.slot ?? 0).fill(at),
      ),
    };
  });
}

/** From 1. Throws `UserError` for a puzzle that has left the book. */
export function numberOf({ records }: OpenBook, id: string): number {
  const number = records.findIndex((record) => record.id === id) + 1;
  if (number === 0) throw new UserError("this puzzle has been replaced meanwhile.");
  return number;
}
