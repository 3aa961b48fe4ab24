/**
 * What `print` has since made of a job's puzzles, in the job's own folder. `replace` prints those
 * books again as they last were, and not as the job first had them.
 */

import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { z } from "zod";
import { editionFiles } from "../../book/edition.ts";
import type { Press } from "../../book/prepare.ts";
import { writeWhole } from "../../io/files.ts";
import { readJsonAs } from "../../io/json.ts";
import { type Config, loadConfig } from "../../job/config.ts";
import { fileNames, statePath } from "../folder.ts";
import { originOf, readManifest } from "../manifest.ts";
import { type Job, pressFor } from "../prepare.ts";

const printSchema = z.object({
  /** The fingerprint of the job whose puzzles it printed. */
  job: z.string(),
  config: z.unknown(),
  configFolder: z.string(),
  date: z.string(),
  /** Those that nothing has written over since. */
  files: fileNames,
});
type Print = z.infer<typeof printSchema>;

function readPrints(folder: string): Print[] {
  const prints = readJsonAs(z.array(printSchema), statePath(folder, "prints.json")) ?? [];
  const job = prints.length > 0 && readManifest(folder)?.hashes.puzzles;
  return prints.filter((print) => print.job === job);
}

async function store(
  folder: string,
  overwritten: readonly string[],
  added: readonly Print[],
): Promise<void> {
  const earlier = readPrints(folder);
  if (earlier.length + added.length === 0) return;
  const kept = earlier
    .map((print) => ({ ...print, files: print.files.filter((it) => !overwritten.includes(it)) }))
    .filter(({ files }) => files.length > 0);
  await writeWhole(
    statePath(folder, "prints.json"),
    `${JSON.stringify([...kept, ...added], null, 2)}\n`,
  );
}

export async function rememberPrint(
  folder: string,
  config: Config,
  date: string,
  files: readonly string[],
): Promise<void> {
  const job = readManifest(folder)?.hashes.puzzles;
  if (job === undefined || files.length === 0) return;
  const configFolder = relative(folder, config.folder);
  await store(folder, files, [
    { job, config: config.value, configFolder, date, files: [...files] },
  ]);
}

/** For when `run` has written these files as its own config has them. */
export function forgetPrints(folder: string, files: readonly string[]): Promise<void> {
  return store(folder, files, []);
}

/** The job with the presses that made the books now in its folder. */
export async function withLaterPrints(job: Job): Promise<Job> {
  const { folder, press, manifest } = job;
  const prints = readPrints(folder);
  const later: Press[] = [];
  for (const { config, configFolder, date, files } of prints) {
    const origin = originOf(folder, { name: manifest.name, configFolder });
    const whole = await pressFor(await loadConfig(config, origin, job.config.catalogue), date);
    later.push(only(whole, (file) => files.includes(file) && existsSync(join(folder, file))));
  }
  const taken = later.flatMap(({ editions }) =>
    editions.flatMap(({ edition }) => editionFiles(edition)),
  );
  const own = only(press, (_, all) => manifest.hasPdf && !all.some((file) => taken.includes(file)));
  const [first, ...reprints] = [own, ...later].filter(({ editions }) => editions.length > 0);
  return { ...job, press: first ?? own, reprints };
}

function only(press: Press, isWanted: (file: string, all: string[]) => boolean): Press {
  const editions = press.editions.filter(({ edition }) => {
    const files = editionFiles(edition);
    return files.some((file) => isWanted(file, files));
  });
  return { ...press, editions };
}
