/** What an output folder remembers of its job, so that a later run can tell whether it is the same. */

import { join } from "node:path";
import { z } from "zod";
import { writeWhole } from "../io/files.ts";
import { readJsonAs } from "../io/json.ts";
import { keyName } from "../io/validate.ts";
import type { Origin } from "../job/config.ts";
import { UserError } from "../kit/errors.ts";
import { fileNames, statePath } from "./folder.ts";

const manifestSchema = z.object({
  format: z.literal(1),
  name: z.string(),
  /** The config as given, and the folder of its paths, relative to the output folder. */
  config: z.unknown(),
  configFolder: z.string(),
  /** The config's name in that folder, if it was a file. Version 0.1 did not keep it. */
  configFile: z.string().optional(),
  /** The seed as typed, if one was, and what it came to on the date when the job began. */
  typedSeed: z.string().optional(),
  seed: z.string(),
  date: z.string(),
  hashes: z.object({
    config: z.string(),
    /** By source: what each input was read as, and the bytes of those that are the user's. */
    inputs: z.record(z.string(), z.string()),
    files: z.record(z.string(), z.string()).optional(),
    puzzles: z.string(),
  }),
  isFinished: z.boolean(),
  /** Set while a job that was finished is worked on again. Its book stays whole meanwhile. */
  wasFinished: z.boolean().optional(),
  hasPdf: z.boolean(),
  made: z.int(),
  /** What the job has written, in a folder from before `files.json`. */
  files: fileNames.optional(),
});
export type Manifest = z.infer<typeof manifestSchema>;

/** Where the config that a folder remembers came from. Its faults are placed in the folder. */
export function originOf(
  folder: string,
  { name, configFolder, configFile }: Pick<Manifest, "name" | "configFolder" | "configFile">,
): Origin {
  return {
    name,
    folder: join(folder, configFolder),
    file: configFile,
    locate: (path) => ({ file: folder, key: keyName(path) }),
  };
}

/** Throws `UserError` for a job that has not yet been run to its end. */
export function requireBook(folder: string, manifest: Manifest): void {
  if (hasBook(manifest)) return;
  throw new UserError("its job is unfinished. Run the job to its end first.", { file: folder });
}

export function hasBook(manifest: Manifest | undefined): boolean {
  return Boolean(manifest?.isFinished || manifest?.wasFinished);
}

/** `undefined` where there is none that can be read. */
export function readManifest(folder: string): Manifest | undefined {
  return readJsonAs(manifestSchema, statePath(folder, "job.json"));
}

export function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  return writeWhole(statePath(folder, "job.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
