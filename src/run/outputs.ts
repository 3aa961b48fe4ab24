/** From the ledger to the files that the user came for. Nothing here calls a generator. */

import { join } from "node:path";
import { MEGABYTE, writeWhole } from "../io/files.ts";
import { checkOptionsFor } from "../io/sat-solver.ts";
import { UserError } from "../kit/errors.ts";
import type { EditionReport } from "../pdf/print-book.ts";
import type { StoredRecord } from "../proof/record.ts";
import { loadNotices } from "../words/lists/load.ts";
import { FILES } from "./folder.ts";
import type { JobStore } from "./job-store.ts";
import { bookRecords } from "./openers.ts";
import type { Job } from "./prepare.ts";

const CHUNK_CHARACTERS = MEGABYTE / 16;

/** Writes the records, and any refuted candidates beside them. Gives the names of the files. */
export async function writeRecords(
  { folder, config }: Job,
  store: JobStore,
  refuted: readonly string[],
): Promise<string[]> {
  await writeWhole(join(folder, FILES.records), asLines(bookRecords(store, config.sections)));
  if (refuted.length === 0) return [FILES.records];
  await writeWhole(join(folder, FILES.refuted), asLines(refuted));
  return [FILES.records, FILES.refuted];
}

function* asLines(records: Iterable<string>): Generator<string> {
  let chunk = "";
  for (const record of records) {
    chunk += `${record}\n`;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

export async function printEditions(
  { press, folder, config }: Job,
  store: JobStore,
  onProgress: (step: string) => void,
): Promise<readonly EditionReport[]> {
  const records = Array.from(
    bookRecords(store, config.sections),
    (line): StoredRecord => JSON.parse(line),
  );
  if (records.length === 0) return [];
  const notices = await loadNotices([...new Set(records.flatMap(({ credits }) => credits ?? []))]);
  const check = await checkOptionsFor(
    config.catalogue.checkers,
    records.map(({ kind }) => kind),
  );
  const { printBook } = await import("../pdf/print-book.ts");
  const options = { out: folder, notices, check, onProgress };
  // The ledger may hold what was checked on another machine, or by another version.
  const { unproved, editions } = await printBook(config.catalogue, press, records, options);
  if (unproved.length === 0) return editions;
  const [{ number, verdict }] = unproved;
  throw new UserError(
    `Nothing was printed, as puzzle ${number} is ${verdict.status} here (${verdict.rule}): ${verdict.detail} Swap it with \`puzzlepress replace\`.`,
  );
}
