/**
 * A section's `opener` is written into its records, so that `print` needs no sections. It is added
 * on the way out, not kept in the ledger, so that changing it does not make another job.
 */

import type { Section } from "../job/section.ts";
import type { JobStore } from "./job-store.ts";

export function withOpener(record: string, { opener }: Section): string {
  return opener ? JSON.stringify({ ...JSON.parse(record), opener }) : record;
}

/** The job's records in book order, each as a line of JSON. */
export function* bookRecords(
  { ledger, run }: Pick<JobStore, "ledger" | "run">,
  sections: readonly Section[],
): Generator<string> {
  const counts = sections.map((_, at) => ledger.cursor(run, at)?.slot ?? 0);
  let [section, slot] = [0, 0];
  for (const record of ledger.records(run)) {
    while (slot >= counts[section] && section + 1 < sections.length)
      [section, slot] = [section + 1, 0];
    slot++;
    yield withOpener(record, sections[section]);
  }
}
