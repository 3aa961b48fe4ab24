import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { runJob } from "../../src/index.ts";
import type { JobOptions } from "../../src/run/options.ts";
import { scratch } from "../support/cli.ts";

/** Gives each test a copy of a folder of these files, in which `prepare` has worked just once. */
export function copies(
  files: Record<string, string>,
  prepare: (folder: string) => Promise<unknown>,
) {
  let prepared: Record<string, Buffer> | undefined;
  return async () => {
    if (prepared) return scratch(prepared);
    const folder = scratch(files);
    await prepare(folder);
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
    const made = names.filter((name) => statSync(join(folder, name)).isFile());
    prepared = Object.fromEntries(made.map((name) => [name, readFileSync(join(folder, name))]));
    return folder;
  };
}

/** Runs configs in one folder, each into a folder of the given name inside it. */
export function desk(files: Record<string, string> = {}) {
  const folder = scratch(files);
  const at = (name: string) => join(folder, name);
  const run = (out: string, config: object, options: JobOptions = {}) =>
    runJob({ seed: "s", ...config }, { folder, out: at(out), pdf: false, workers: 1, ...options });
  return { folder, at, run };
}
