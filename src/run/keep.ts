/** `--keep N`: clears away the oldest nights. Only files that a job has listed as its own are deleted. */

import { lstatSync } from "node:fs";
import { resolve } from "node:path";
import { dated } from "../job/date.ts";
import { UserError } from "../kit/errors.ts";
import { abandonFolder } from "./folder.ts";
import type { JobEvent, JobOptions } from "./options.ts";
import type { Job } from "./prepare.ts";
import { type FoundJob, folderFor, jobsIn } from "./start.ts";

/** The job itself is one of those kept. Later nights, and unfinished ones, are not counted. */
export function keepLastNights(
  job: Job,
  options: JobOptions,
  emit: (event: JobEvent) => void,
): void {
  if (options.keep === undefined) return;
  const earlier = jobsIn(job.config, options.out)
    .filter((found) => isEarlierNight(found, job, options.out))
    .sort((one, other) => other.manifest.date.localeCompare(one.manifest.date));
  for (const { folder, manifest } of earlier.slice(options.keep - 1)) {
    try {
      const outcome = abandonFolder(folder, manifest.files);
      if (outcome === "in use") continue;
      const what =
        outcome === "removed" ? folder : `the job in ${folder}, but not the other files there`;
      emit({ type: "note", message: `Removed ${what}.` });
    } catch (error) {
      // Tonight's book is sound, whatever becomes of an old one.
      if (!(error instanceof UserError)) throw error;
      emit({ type: "note", level: "warn", message: `An old night stays. ${error.message}` });
    }
  }
}

/** A folder that was renamed or linked, or that another config made, is someone's to keep. */
function isEarlierNight({ folder, manifest }: FoundJob, job: Job, out?: string): boolean {
  const { config } = job;
  return (
    manifest.isFinished &&
    manifest.date < job.manifest.date &&
    manifest.name === config.name &&
    resolve(folder, manifest.configFolder) === resolve(config.folder) &&
    resolve(folder) === resolve(folderFor(config, out, manifest)) &&
    (out !== undefined || manifest.seed === dated(job.manifest.typedSeed ?? "", manifest.date)) &&
    lstatSync(folder).isDirectory()
  );
}
