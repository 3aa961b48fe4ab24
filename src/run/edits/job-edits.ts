/** Where a job meets its owner's edits. The ledger keeps the originals, so an edit can be taken back. */

import type { StoredRecord } from "../../proof/record.ts";
import type { JobStore } from "../job-store.ts";
import { bookRecords } from "../openers.ts";
import type { Job } from "../prepare.ts";
import { applyEdits, type Proofreader } from "./apply.ts";
import { protectRecords, withJobRecords } from "./hand-changes.ts";
import { remember } from "./history.ts";
import { readEdits } from "./sheet-file.ts";

/** A job's records as they are written and printed. */
export interface EditedBook {
  lines(): Iterable<string>;
  /** By id, the records that an edit has changed. */
  readonly edited: ReadonlyMap<string, StoredRecord>;
  readonly notes: readonly string[];
}

/** Before any work: throws `UserError` for a faulty edit or for records changed by hand. Gives notes. */
export async function inspectEdits(job: Job, force: boolean): Promise<string[]> {
  const { folder, config } = job;
  const edits = await readEdits(folder);
  if (edits.length > 0) {
    await withJobRecords(folder, (lines) =>
      applyEdits(edits, known(lines, job), proofreaderOf(job)),
    );
  }
  return protectRecords(folder, config.catalogue, force);
}

export async function editedBook(job: Job, store: JobStore): Promise<EditedBook> {
  const edits = await readEdits(job.folder);
  const { records, changes, notes } = applyEdits(
    edits,
    known(bookRecords(store, job.config.sections), job),
    proofreaderOf(job),
  );
  await remember(job.folder, { changes });
  return {
    notes,
    edited: records,
    *lines() {
      for (const line of bookRecords(store, job.config.sections)) {
        const edited = records.size > 0 && records.get(JSON.parse(line).id);
        yield edited ? JSON.stringify(edited) : line;
      }
    },
  };
}

/** The folder may hold an earlier job, with the kinds of a plug-in that this one lacks. */
function* known(lines: Iterable<string>, { config }: Job): Generator<StoredRecord> {
  for (const line of lines) {
    const record: StoredRecord = JSON.parse(line);
    if (config.catalogue.kinds.has(record.kind)) yield record;
  }
}

function proofreaderOf({ config, press, reprints = [] }: Job): Proofreader {
  return { catalogue: config.catalogue, presses: [press, ...reprints] };
}
