/**
 * Gives a finished job another config, and keeps its puzzles. Its folder and its ledger then know it
 * by that config, so `run` prints the same puzzles, and a series does not take it for a new volume.
 */

import type { Config } from "../job/config.ts";
import { dated } from "../job/date.ts";
import type { Input } from "../job/inputs.ts";
import { UserError } from "../kit/errors.ts";
import { volumeOf } from "../run/identity.ts";
import { writeManifest } from "../run/manifest.ts";
import { reopen } from "../run/reopen.ts";
import { type OpenBook, withLedger } from "./book.ts";

/** Throws `UserError` for whatever `run` would refuse. Nothing changes until the result is called. */
export async function prepareAdoption(
  book: OpenBook,
  config: Config,
  inputs: readonly (readonly Input[])[],
): Promise<() => Promise<void>> {
  const { folder, manifest: earlier, run, sectionOf } = book;
  const job = await reopen(folder, earlier, config, inputs);
  if (job.sections.some(({ count }, at) => count < sectionOf.filter((it) => it === at).length)) {
    throw new UserError("a section would have fewer themes than it has puzzles. Put them back.");
  }
  const fingerprint = job.manifest.hashes.puzzles;
  const [owner, present] = withLedger(
    book,
    (ledger) =>
      [
        ledger.findRun(fingerprint)?.run,
        ledger.get<{ fingerprint: string }>("SELECT fingerprint FROM runs WHERE run = ?", run),
      ] as const,
  );
  if (owner !== undefined && owner !== run) {
    throw new UserError("another volume of the series has this title already. Choose another.");
  }
  const manifest = { ...job.manifest, isFinished: true, made: earlier.made };
  const title = config.book.title && dated(config.book.title, manifest.date);
  return async () => {
    // A job is looked for by its folder's fingerprint and by its config's, so one holds at each step.
    const hashes = { ...manifest.hashes, puzzles: present?.fingerprint ?? fingerprint };
    await writeManifest(folder, { ...manifest, hashes });
    withLedger(book, (ledger) =>
      ledger.renameRun(run, { fingerprint, volume: volumeOf(job), title }),
    );
    await writeManifest(folder, manifest);
  };
}
