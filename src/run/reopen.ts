/** A finished job, taken up again from its folder alone. */

import { type Config, loadConfig } from "../job/config.ts";
import type { Input } from "../job/inputs.ts";
import { UserError } from "../kit/errors.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { type Manifest, originOf, readManifest, requireBook } from "./manifest.ts";
import { type Job, prepareJob } from "./prepare.ts";

/** With the config as the folder remembers it. Throws `UserError` for a folder with no book. */
export async function finishedJobIn(
  folder: string,
  catalogue: Catalogue,
): Promise<{ manifest: Manifest; config: Config }> {
  const manifest = readManifest(folder);
  if (!manifest) throw new UserError("this is not the output folder of a job.", { file: folder });
  requireBook(folder, manifest);
  const config = await loadConfig(manifest.config, originOf(folder, manifest), catalogue);
  if (config.fillsStock) {
    throw new UserError("its job only filled the stock. Name the folder of a book.", {
      file: folder,
    });
  }
  return { manifest, config };
}

/** The job of a config, with the seed and the date that the folder's own began with. */
export async function reopen(
  folder: string,
  { seed, typedSeed, date, hasPdf: pdf }: Manifest,
  config: Config,
  inputs?: readonly (readonly Input[])[],
): Promise<Job> {
  const job = await prepareJob(config, { out: folder, seed, date, pdf }, inputs);
  return { ...job, folder, manifest: { ...job.manifest, typedSeed } };
}
