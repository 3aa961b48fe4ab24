/** What an output folder remembers of its job, so that a later run can tell whether it is the same. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { writeWhole } from "../io/files.ts";

/** Everything in an output folder that is not for the user. */
const STATE_FOLDER = ".puzzlepress";

export function statePath(folder: string, file: "job.json" | "lock" | "ledger.sqlite"): string {
  return join(folder, STATE_FOLDER, file);
}

const manifestSchema = z.object({
  format: z.literal(1),
  name: z.string(),
  /** The config as given, and the folder of its paths, relative to the output folder. */
  config: z.unknown(),
  configFolder: z.string(),
  /** The seed as typed, if one was, and what it came to on the date when the job began. */
  typedSeed: z.string().optional(),
  seed: z.string(),
  date: z.string(),
  hashes: z.object({
    config: z.string(),
    inputs: z.record(z.string(), z.string()),
    puzzles: z.string(),
  }),
  isFinished: z.boolean(),
  hasPdf: z.boolean(),
  made: z.int(),
  /** What the job has written. They may be deleted, so none can lie outside the folder. */
  files: z.array(z.string().regex(/^[^./\\][^/\\]*$/)),
});
export type Manifest = z.infer<typeof manifestSchema>;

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

/** How a config or its files differ from those that a job began with, if they do. */
export function changeSince(
  began: Manifest["hashes"],
  now: Omit<Manifest["hashes"], "puzzles"> & { readonly puzzles?: string },
): string | undefined {
  if (began.config !== now.config) return "the config has changed";
  const edited = Object.keys(now.inputs).find((name) => now.inputs[name] !== began.inputs[name]);
  if (edited !== undefined) return `${edited} has changed`;
  const isSame = now.puzzles === undefined || now.puzzles === began.puzzles;
  return isSame ? undefined : "another version of Puzzlepress began it";
}
