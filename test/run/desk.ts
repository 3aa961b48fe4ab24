import { join } from "node:path";
import { runJob } from "../../src/index.ts";
import type { JobOptions } from "../../src/run/options.ts";
import { scratch } from "../support/cli.ts";

/** Runs configs in one folder, each into a folder of the given name inside it. */
export function desk(files: Record<string, string> = {}) {
  const folder = scratch(files);
  const at = (name: string) => join(folder, name);
  const run = (out: string, config: object, options: JobOptions = {}) =>
    runJob({ seed: "s", ...config }, { folder, out: at(out), pdf: false, workers: 1, ...options });
  return { folder, at, run };
}
