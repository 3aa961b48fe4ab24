/** What an output folder remembers of its job, so that a later run can tell whether it is the same. */

import { readFileSync } from "node:fs";
import { z } from "zod";
import { writeWhole } from "../io/files.ts";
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

export function hasBook(manifest: Manifest | undefined): boolean {
  return Boolean(manifest?.isFinished || manifest?.wasFinished);
}

/** `undefined` where there is none that can be read. */
export function readManifest(folder: string): Manifest | undefined {
  try {
    return manifestSchema.parse(JSON.parse(readFileSync(statePath(folder, "job.json"), "utf8")));
  } catch {
    return undefined;
  }
}

export function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  return writeWhole(statePath(folder, "job.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
