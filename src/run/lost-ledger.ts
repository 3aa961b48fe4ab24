/**
 * A series that starts again with an empty ledger, or goes on with an old copy of it, would repeat
 * its puzzles, and nobody would know. Its books show what the ledger should hold.
 */

import { createReadStream, existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { z } from "zod";
import { parseJsonAs, readJsonAs } from "../io/json.ts";
import { recordTexts } from "../io/records.ts";
import { namesIn } from "../io/wildcards.ts";
import { seriesOf } from "../job/config.ts";
import { UserError } from "../kit/errors.ts";
import { yesOrNo } from "../kit/params.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { FILES } from "./folder.ts";
import { readManifest } from "./manifest.ts";
import type { JobOptions } from "./options.ts";
import type { Job } from "./prepare.ts";
import { DEFAULT_PARENT, type FoundJob, jobsIn } from "./start.ts";

/** The jobs beside this one that have written puzzles of a series of its name, with their ledgers. */
function neighboursOf({ config, folder }: Job, out?: string): (FoundJob & { ledger: string })[] {
  const parents = [
    dirname(folder),
    DEFAULT_PARENT,
    config.folder,
    join(config.folder, DEFAULT_PARENT),
  ];
  const folders = [
    ...parents.flatMap((parent) => namesIn(parent).map((name) => join(parent, name))),
    ...jobsIn(config, out).map((found) => found.folder),
  ];
  const distinct = new Map(folders.map((name) => [resolve(name), name]));
  return [...distinct.values()].flatMap((neighbour) => {
    const manifest = readManifest(neighbour);
    if (!manifest || !existsSync(join(neighbour, FILES.records))) return [];
    const series = seriesOf(manifest.config, join(neighbour, manifest.configFolder));
    if (!series || series.name !== config.series?.name) return [];
    return { folder: neighbour, manifest, ledger: series.ledger };
  });
}

/** Throws if the series has no ledger, although its earlier output lies beside this job. */
export function refuseLostLedger(job: Job, { out, newLedger }: JobOptions): void {
  const { config, manifest: own } = job;
  if (!config.series || newLedger || existsSync(config.series.ledger)) return;
  const witness = neighboursOf(job, out).find(({ folder, manifest, ledger }) => {
    // The job's own earlier run is met with advice of its own.
    const isOwn = resolve(folder) === resolve(job.folder) && manifest.seed === own.seed;
    // A series of the same name whose ledger is elsewhere, and still there, is another series.
    return !isOwn && !existsSync(ledger);
  });
  if (!witness) return;
  const reason =
    `the ledger of the series "${config.series.name}" is gone, but ${witness.folder} holds puzzles of that series, which could now come again. ` +
    "Restore a backup, or rebuild it from each puzzles.jsonl with `puzzlepress ledger import`, or add --new-ledger to start the series anew.";
  throw new UserError(reason, { file: config.series.ledger });
}

const startedSchema = z.object({ started: z.string() });
/** What a stock job made was never printed, so it may come again. */
const stockJob = z.object({ stock: yesOrNo().refine(Boolean) });

/** The folders beside a job whose books its ledger has forgotten, as a restored backup may have. */
export async function forgottenBooks(job: Job, ledger: Ledger, out?: string): Promise<string[]> {
  if (!job.config.series) return [];
  const { born = "" } = ledger.get<{ born: string }>("SELECT min(started) AS born FROM runs") ?? {};
  const forgotten: string[] = [];
  for (const { folder, manifest, ledger: file } of neighboursOf(job, out)) {
    if (file !== job.config.series.ledger || ledger.findRun(manifest.hashes.puzzles)) continue;
    // What is older than the ledger was left out on purpose, when the series began anew.
    const { started = "" } = readJsonAs(startedSchema, join(folder, FILES.report)) ?? {};
    if (started < born || stockJob.safeParse(manifest.config).success) continue;
    const id = await firstIdIn(join(folder, FILES.records));
    if (id !== undefined && !ledger.isUsed(id)) forgotten.push(folder);
  }
  return forgotten;
}

/** Another job's file that cannot be read is no reason to stop this one. */
async function firstIdIn(file: string): Promise<string | undefined> {
  const stream = createReadStream(file);
  const first = await recordTexts(stream)
    .next()
    .catch(() => undefined);
  stream.destroy();
  return parseJsonAs(z.object({ id: z.string() }), first?.value?.text ?? "")?.id;
}
