/** A job's hold on its output folder and its ledger. Every refusal comes before anything is changed. */

import { existsSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { editionFiles } from "../book/edition.ts";
import { fileError, makeFolder } from "../io/files.ts";
import { dated } from "../job/date.ts";
import { UserError } from "../kit/errors.ts";
import { createLedger, isDamage, removeLedger } from "../ledger/file.ts";
import { Ledger } from "../ledger/ledger.ts";
import { isLocked, type Lock, tryLock } from "../ledger/lock.ts";
import { changeSince, type Manifest, readManifest, statePath, writeManifest } from "./manifest.ts";
import type { Job } from "./prepare.ts";

export const FILES = {
  records: "puzzles.jsonl",
  refuted: "refuted.jsonl",
  proofs: "proofs",
  report: "report.json",
  page: "report.html",
} as const;

export interface JobStore {
  readonly ledger: Ledger;
  readonly run: number;
  readonly isNewSeries: boolean;
  /** Removes what the job has written so far, which no longer matches the ledger. */
  discardFiles(): void;
  /** Records the files written, and whether the next run should resume this job. */
  save(state: Pick<Manifest, "files" | "made" | "isFinished">): Promise<void>;
  close(): void;
}

export async function openJobStore(job: Job, force: boolean): Promise<JobStore> {
  const { folder, config } = job;
  const held: { lock?: Lock; ledger?: Ledger } = {};
  const close = (): void => {
    held.ledger?.close();
    held.lock?.release();
  };
  try {
    // Asked before the lock as well as under it, since taking the lock makes a folder.
    if (!force && !isLocked(statePath(folder, "lock"))) refuseOtherJob(job);
    const seriesFile = config.series?.ledger;
    if (seriesFile && existsSync(seriesFile)) held.ledger = new Ledger(seriesFile);
    if (held.ledger) refuseTwin(job, held.ledger);
    if (seriesFile && !force) refuseForgotten(job, held.ledger);
    held.lock = lockFolder(folder);
    if (!force) refuseOtherJob(job);

    const isNewSeries = seriesFile !== undefined && makeLedger(seriesFile);
    held.ledger ??= seriesFile ? new Ledger(seriesFile) : ownLedger(job, force);
    const run = beginRun(job, held.ledger);
    const shelf = await takeOver(job);
    return { ...shelf, ledger: held.ledger, run, isNewSeries, close };
  } catch (error) {
    close();
    throw fileError(error, folder);
  }
}

function differenceFrom(earlier: Manifest, { manifest }: Job): string | undefined {
  if (earlier.seed === manifest.seed) return changeSince(earlier.hashes, manifest.hashes);
  const change = changeSince(earlier.hashes, { ...manifest.hashes, puzzles: undefined });
  return change ?? `its seed is ${earlier.seed}`;
}

function refuseOtherJob(job: Job): void {
  const earlier = readManifest(job.folder);
  const stray = outputNames(job).find((name) => existsSync(join(job.folder, name)));
  const difference = earlier ? differenceFrom(earlier, job) : stray && `it has a ${stray}`;
  if (!difference) return;
  const reason = `this folder holds a different job (${difference}). Choose another with --out, or add --force to replace it.`;
  throw new UserError(reason, { file: job.folder });
}

function outputNames({ config }: Job): string[] {
  return [FILES.records, FILES.report, FILES.page, ...config.editions.flatMap(editionFiles)];
}

function lockFolder(folder: string): Lock {
  const file = statePath(folder, "lock");
  makeFolder(dirname(file));
  const lock = tryLock(file);
  if (lock) return lock;
  throw new UserError("another run is already working here. Wait for it to end.", { file: folder });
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
function ownLedger({ folder, manifest }: Job, force: boolean): Ledger {
  const file = statePath(folder, "ledger.sqlite");
  if (readManifest(folder)?.hashes.puzzles !== manifest.hashes.puzzles) removeLedger(file);
  createLedger(file);
  try {
    return new Ledger(file);
  } catch (error) {
    if (!isDamage(error)) throw error;
    if (!force)
      throw new UserError("its job's ledger is damaged. Add --force to start the job again.");
    removeLedger(file);
    createLedger(file);
    return new Ledger(file);
  }
}

/** The same job of a series may be at work in another folder. */
function refuseTwin({ folder, manifest }: Job, ledger: Ledger): void {
  const other = ledger.findRun(manifest.hashes.puzzles)?.folder;
  if (!other || other === resolve(folder) || !isLocked(statePath(other, "lock"))) return;
  throw new UserError(
    `another run is already working on this job, in ${other}. Wait for it to end.`,
  );
}

/** Made again against another history, a finished book would come out as another book. */
function refuseForgotten({ folder, manifest, config }: Job, ledger: Ledger | undefined): void {
  if (!readManifest(folder)?.isFinished || ledger?.findRun(manifest.hashes.puzzles)) return;
  const reason = `the ledger that knew the job in ${folder} is gone. Put it back, or add --force to make the job anew.`;
  throw new UserError(reason, { file: config.series?.ledger });
}

function beginRun(job: Job, ledger: Ledger): number {
  const { config, manifest } = job;
  return ledger.transaction(() => {
    if (config.series) refuseTwin(job, ledger);
    return ledger.beginRun({
      fingerprint: manifest.hashes.puzzles,
      name: config.name,
      title: config.book.title && dated(config.book.title, manifest.date),
      series: config.series?.name,
      seed: manifest.seed,
      folder: resolve(job.folder),
    });
  });
}

/** Marks the folder as this job's and unfinished, and clears away any other job's files. */
async function takeOver(job: Job): Promise<Pick<JobStore, "discardFiles" | "save">> {
  const { folder, manifest } = job;
  const earlier = readManifest(folder);
  const isSameJob = earlier !== undefined && !differenceFrom(earlier, job);
  const files = new Set(earlier?.files);
  const discardFiles = (): void => {
    for (const name of [...files, ...outputNames(job)]) {
      rmSync(join(folder, name), { force: true, recursive: name === FILES.proofs });
    }
    files.clear();
  };
  const hasPdf = manifest.hasPdf || (isSameJob && earlier.hasPdf);
  const save: JobStore["save"] = (state) => {
    for (const name of state.files) files.add(name);
    return writeManifest(folder, { ...manifest, hasPdf, ...state, files: [...files] });
  };
  if (!isSameJob) discardFiles();
  await save(manifest);
  return { discardFiles, save };
}
