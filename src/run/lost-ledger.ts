/** A series that starts again with an empty ledger would repeat its puzzles, and nobody would know. */

import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { namesIn } from "../io/wildcards.ts";
import { parseConfig } from "../job/config.ts";
import { UserError } from "../kit/errors.ts";
import { FILES } from "./folder.ts";
import { type Manifest, readManifest } from "./manifest.ts";
import type { JobOptions } from "./options.ts";
import type { Job } from "./prepare.ts";
import { DEFAULT_PARENT, jobsIn } from "./start.ts";

/** Throws if the series has no ledger, although its earlier output lies beside this job. */
export function refuseLostLedger(job: Job, { out, newLedger }: JobOptions): void {
  const { config, folder, manifest: own } = job;
  if (!config.series || newLedger || existsSync(config.series.ledger)) return;
  const parents = [
    dirname(folder),
    DEFAULT_PARENT,
    config.folder,
    join(config.folder, DEFAULT_PARENT),
  ];
  const neighbours = [
    ...parents.flatMap((parent) => namesIn(parent).map((name) => join(parent, name))),
    ...jobsIn(config, out).map((found) => found.folder),
  ];
  const witness = neighbours.find((neighbour) => {
    const manifest = readManifest(neighbour);
    if (!manifest || !existsSync(join(neighbour, FILES.records))) return false;
    // The job's own earlier run is met with advice of its own.
    const isOwn = resolve(neighbour) === resolve(folder) && manifest.seed === own.seed;
    return !isOwn && hasLostLedger(neighbour, manifest, job);
  });
  if (witness === undefined) return;
  const reason =
    `the ledger of the series "${config.series.name}" is gone, but ${witness} holds puzzles of that series, which could now come again. ` +
    "Restore a backup, or rebuild it from each puzzles.jsonl with `puzzlepress ledger import`, or add --new-ledger to start the series anew.";
  throw new UserError(reason, { file: config.series.ledger });
}

/** A series of the same name whose ledger is elsewhere, and still there, is another series. */
function hasLostLedger(folder: string, manifest: Manifest, { config }: Job): boolean {
  const { series: name, ledger } = (manifest.config ?? {}) as Record<string, unknown>;
  try {
    const origin = { ...config, folder: join(folder, manifest.configFolder) };
    const { series } = parseConfig({ series: name, ledger }, origin, config.catalogue);
    return (
      series !== undefined && series.name === config.series?.name && !existsSync(series.ledger)
    );
  } catch {
    return false;
  }
}
