/** From the ledger to the files that the user came for. Nothing here calls a generator. */

import { createHash, type Hash } from "node:crypto";
import { join } from "node:path";
import { MEGABYTE, writeWhole } from "../io/files.ts";
import { checkOptionsFor } from "../io/sat-solver.ts";
import { UserError } from "../kit/errors.ts";
import type { EditionReport } from "../pdf/print-book.ts";
import type { Unproved } from "../pdf/verified-records.ts";
import type { StoredRecord } from "../proof/record.ts";
import { remember } from "./edits/history.ts";
import type { EditedBook } from "./edits/job-edits.ts";
import { forgetPrints } from "./edits/later-prints.ts";
import { FILES } from "./folder.ts";
import { noticesFor } from "./notices.ts";
import type { Job } from "./prepare.ts";
import { onThreads } from "./read-back.ts";

const CHUNK_CHARACTERS = MEGABYTE / 4;

/** Writes the records, and any refuted candidates beside them. Gives the names of the files. */
export async function writeRecords(
  job: Job,
  out: string,
  book: EditedBook,
  refuted: readonly string[],
): Promise<string[]> {
  const hash = createHash("sha256");
  await writeWhole(join(out, FILES.records), asLines(book.lines(), hash));
  await remember(job.folder, { hash: hash.digest("hex") });
  if (refuted.length === 0) return [FILES.records];
  await writeWhole(join(out, FILES.refuted), asLines(refuted));
  return [FILES.records, FILES.refuted];
}

/** In chunks, each of which is also added to `hash`. */
function* asLines(records: Iterable<string>, hash?: Hash): Generator<Buffer> {
  let chunk = "";
  const taken = (): Buffer => {
    const bytes = Buffer.from(chunk);
    hash?.update(bytes);
    chunk = "";
    return bytes;
  };
  for (const record of records) {
    chunk += `${record}\n`;
    if (chunk.length >= CHUNK_CHARACTERS) yield taken();
  }
  yield taken();
}

export async function printEditions(
  { press, reprints, folder, config, manifest }: Job,
  out: string,
  book: EditedBook,
  onProgress: (step: string) => void,
  workers?: number,
): Promise<readonly EditionReport[]> {
  if (!manifest.hasPdf && !(reprints && press.editions.length > 0)) return [];
  const records = Array.from(book.lines(), (line): StoredRecord => JSON.parse(line));
  if (records.length === 0) return [];
  const notices = await noticesFor(records);
  const check = await checkOptionsFor(
    config.catalogue.checkers,
    records.map(({ kind }) => kind),
  );
  const { printBook } = await import("../pdf/print-book.ts");
  const options = { out, notices, check, onProgress, read: onThreads(workers) };
  const printed: EditionReport[] = [];
  for (const each of [press, ...(reprints ?? [])]) {
    // The ledger may hold what was checked on another machine, or by another version.
    const { unproved, editions } = await printBook(config.catalogue, each, records, options);
    if (unproved.length > 0) throw notPrinted(unproved[0]);
    printed.push(...editions);
  }
  if (!reprints)
    await forgetPrints(
      folder,
      printed.flatMap(({ files }) => files),
    );
  return printed;
}

function notPrinted({ number, verdict }: Unproved): UserError {
  return new UserError(
    `Nothing was printed, as puzzle ${number} is ${verdict.status} here (${verdict.rule}): ${verdict.detail} Swap it with \`puzzlepress replace\`.`,
  );
}
