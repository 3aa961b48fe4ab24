/** A job's hold on its output folder and its ledger. Every refusal comes before anything is changed. */

import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { editionFiles } from "../book/edition.ts";
import { fileError, makeFolder } from "../io/files.ts";
import { dated } from "../job/date.ts";
import { UserError } from "../kit/errors.ts";
import { createLedger, isDamage, removeLedger } from "../ledger/file.ts";
import { Ledger } from "../ledger/ledger.ts";
import { isLocked } from "../ledger/lock.ts";
import {
  FILES,
  type FolderClaim,
  type HeldFolder,
  holdFolder,
  ledgerFileOf,
  refuseOtherWork,
  statePath,
} from "./folder.ts";
import { differenceFrom, knownAs, volumeOf } from "./identity.ts";
import { refuseLostLedger } from "./lost-ledger.ts";
import { hasBook, type Manifest, readManifest, writeManifest } from "./manifest.ts";
import type { JobOptions } from "./options.ts";
import type { Job } from "./prepare.ts";

export interface JobStore {
  readonly ledger: Ledger;
  readonly run: number;
  readonly isNewSeries: boolean;
  /** Whether the job was begun by generators that would now make other puzzles. */
  readonly isOfOtherVersion: boolean;
  /** What the job has in its folder. */
  files(): string[];
  /** Records whether the next run should resume this job. */
  save(state: Pick<Manifest, "made" | "isFinished">): Promise<void>;
  close(): void;
}

export async function openJobStore(job: Job, options: JobOptions): Promise<JobStore> {
  const { force = false } = options;
  const { folder, config, manifest } = job;
  const held: { folder?: HeldFolder; ledger?: Ledger } = {};
  const close = (): void => {
    held.ledger?.close();
    held.folder?.release();
  };
  try {
    const claim = claimOf(job, force);
    refuseOtherWork(claim);
    refuseLostLedger(job, options);
    const seriesFile = config.series?.ledger;
    if (seriesFile && existsSync(seriesFile)) held.ledger = new Ledger(seriesFile);
    const known = held.ledger && fingerprintAlone(held.ledger, job);
    if (seriesFile && !force && !known) refuseForgotten(job);
    held.folder = holdFolder(claim);
    const isNewSeries = seriesFile !== undefined && makeLedger(seriesFile);
    held.ledger ??= seriesFile ? new Ledger(seriesFile) : ownLedger(job, force);
    const { run, fingerprint } = beginRun(job, held.ledger);

    const found = readManifest(folder);
    const earlier = found && !differenceFrom(found, job) ? found : undefined;
    const hasPdf = manifest.hasPdf || Boolean(earlier?.hasPdf);
    const hashes = { ...manifest.hashes, puzzles: fingerprint };
    const hadBook = earlier !== undefined && hasBook(earlier);
    const save: JobStore["save"] = ({ made, isFinished }) => {
      const wasFinished = (hadBook && !isFinished) || undefined;
      return writeManifest(folder, { ...manifest, hashes, hasPdf, made, isFinished, wasFinished });
    };
    await held.folder.takeOver();
    await save({ made: hadBook ? earlier.made : 0, isFinished: false });
    const isOfOtherVersion = fingerprint !== manifest.hashes.puzzles;
    const { files } = held.folder;
    return { ledger: held.ledger, run, isNewSeries, isOfOtherVersion, files, save, close };
  } catch (error) {
    close();
    throw fileError(error, folder);
  }
}

function claimOf(job: Job, force: boolean): FolderClaim {
  const { folder, config } = job;
  const names = [
    ...[FILES.records, FILES.refuted, FILES.report, FILES.page],
    ...(config.proofs ? [FILES.proofs] : []),
    ...config.editions.flatMap(editionFiles),
  ];
  const survey: FolderClaim["survey"] = () => {
    const earlier = readManifest(folder);
    const difference = earlier && differenceFrom(earlier, job);
    const isSame = earlier !== undefined && !difference;
    // A job that was cut short had not yet listed all that it wrote.
    const unlisted = [...(earlier?.files ?? []), ...(isSame ? names : [])];
    const advice =
      earlier && job.manifest.typedSeed === undefined && earlier.seed !== job.manifest.seed
        ? `That draws a new seed, and so new puzzles, unless you also add --seed ${earlier.seed}.`
        : undefined;
    return { names, isSame, difference, advice, unlisted };
  };
  return { folder, command: "run", force, survey };
}

/** Makes a series' ledger and its folder, and says whether it had to. */
export function makeLedger(file: string): boolean {
  try {
    makeFolder(dirname(file));
    return createLedger(file);
  } catch (error) {
    throw fileError(error, file);
  }
}

/** Outside a series, the ledger lives in the folder and holds this job alone. */
function ownLedger(job: Job, force: boolean): Ledger {
  const file = ledgerFileOf(job.folder);
  const earlier = readManifest(job.folder);
  let ledger: Ledger | undefined;
  try {
    if (earlier && existsSync(file)) ledger = new Ledger(file);
    if (ledger && knownAs(job, ledger, earlier)) return ledger;
  } catch (error) {
    ledger?.close();
    if (!isDamage(error)) throw error;
    if (!force)
      throw new UserError("its job's ledger is damaged. Add --force to start the job again.");
  }
  ledger?.close();
  // The same generators would make the same book again.
  if (!force && earlier?.hashes.puzzles !== job.manifest.hashes.puzzles) refuseForgotten(job);
  removeLedger(file);
  createLedger(file);
  return new Ledger(file);
}

/** What the ledger knows the job by, if it does. Refuses a job of a series that is at work in another folder. */
function fingerprintAlone(ledger: Ledger, job: Job): string | undefined {
  const fingerprint = knownAs(job, ledger, readManifest(job.folder));
  const other = job.config.series && fingerprint && ledger.findRun(fingerprint)?.folder;
  if (other && other !== resolve(job.folder) && isLocked(statePath(other, "lock"))) {
    throw new UserError(
      `another run is already working on this job, in ${other}. Wait for it to end.`,
    );
  }
  return fingerprint;
}

/** Made again against another history, or by other generators, a finished book would be another book. */
function refuseForgotten({ folder, config }: Job): void {
  if (!hasBook(readManifest(folder))) return;
  const reason = `the ledger that knew the job in ${folder} is gone. Put it back, or add --force to make the job anew.`;
  throw new UserError(reason, { file: ledgerFileOf(folder, config.series) });
}

function beginRun(job: Job, ledger: Ledger): { run: number; fingerprint: string } {
  const { config, manifest } = job;
  return ledger.transaction(() => {
    // Asked again under the ledger's lock, as the same job may have begun elsewhere meanwhile.
    const fingerprint = fingerprintAlone(ledger, job) ?? manifest.hashes.puzzles;
    const run = ledger.beginRun({
      fingerprint,
      volume: volumeOf(job),
      name: config.name,
      title: config.book.title && dated(config.book.title, manifest.date),
      series: config.series?.name,
      seed: manifest.seed,
      date: manifest.date,
      folder: resolve(job.folder),
      fillsStock: config.fillsStock,
    });
    return { run, fingerprint };
  });
}
