/** Which job a run means: its folder, its seed and its date. It only reads. */

import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { namesIn, pathsMatching } from "../io/wildcards.ts";
import type { Config } from "../job/config.ts";
import { DATE, DATE_MARK, dated, dateIn, hasDatedText, today } from "../job/date.ts";
import { safeName } from "../job/names.ts";
import { usingLedger } from "../ledger/ledger.ts";
import { changeSince, dateOfSeed, puzzlesHash, type Request } from "./identity.ts";
import { type Manifest, readManifest } from "./manifest.ts";
import type { JobOptions } from "./options.ts";

export const DEFAULT_PARENT = "out";

export type Naming = Pick<JobOptions, "seed" | "out" | "date" | "force">;

export interface Start extends Pick<Manifest, "seed" | "date"> {
  readonly folder: string;
  readonly warnings: string[];
}

const FRESH_SEED_BYTES = 5;
const FRESH_SEED = new RegExp(`^[0-9a-f]{${2 * FRESH_SEED_BYTES}}$`);

export function seedOf(typed: string | undefined, date: string): string {
  return typed === undefined ? randomBytes(FRESH_SEED_BYTES).toString("hex") : dated(typed, date);
}

/** A fresh seed, or one with a date in it, belongs to one night. Any other may be used every night. */
export function namesOneNight(seed: string, config: Config): boolean {
  return seed !== config.seed && (FRESH_SEED.test(seed) || DATE.test(seed));
}

/** An unfinished job of the same config keeps its seed and date, and so does one that `out` names. */
export function findStart(request: Request, naming: Naming): Start {
  const { config } = request;
  const typedSeed = naming.seed ?? config.seed;
  const now = naming.date ?? today();
  const warnings: string[] = [];
  for (const { folder, manifest } of unfinishedJobs(config, naming)) {
    const { seed, date } = manifest;
    const isOtherNight = date !== now && hasFolderPerNight(config, naming);
    if (naming.date === undefined ? isOtherNight && date > now : date !== now) continue;
    const change = changeSince(manifest, request);
    if (change) {
      warnings.push(`The unfinished job in ${folder} is not resumed, as ${change}.`);
      continue;
    }
    if (isOtherNight || (typedSeed !== undefined && dated(typedSeed, now) !== seed)) {
      warnings.push(
        `This run ends the job of ${date}. Run it again for today's, or use --catch-up.`,
      );
    }
    return { folder, seed, date, warnings };
  }

  const date = naming.date ?? dateNamedBy(typedSeed, config) ?? now;
  const fresh = seedOf(typedSeed, date);
  const folder = folderFor(config, naming.out, { seed: fresh, date });
  const earlier = readManifest(folder);
  // A dated folder is that night's job, whichever seed it drew.
  const isThisNight = typedSeed === undefined && naming.out?.includes(DATE_MARK);
  // So is a folder that is named again, where a new seed could only be refused.
  const isNamedAgain =
    typedSeed === undefined && earlier && !naming.force && !changeSince(earlier, request);
  const isDrawn = isThisNight && earlier?.typedSeed === undefined;
  const seed = earlier && (isDrawn || isNamedAgain) ? earlier.seed : fresh;
  if (isNamedAgain && !isDrawn) {
    warnings.push(
      `${folder} keeps its puzzles and their seed, ${seed}. For new ones, add --force.`,
    );
  }
  if (naming.date !== undefined || earlier?.seed !== seed || !isRerun(earlier, request)) {
    return { folder, seed, date, warnings };
  }
  if (earlier.date !== date && hasDatedText(config.book)) {
    // With nothing edited, a series is forced into its one folder to get the next night's book.
    const isNextNight = naming.force && config.series && !namesOneNight(seed, config);
    if (isNextNight && !changeSince(earlier, request)) return { folder, seed, date, warnings };
    warnings.push(
      `${folder} holds the job of ${earlier.date}, which keeps its date. For a book each day, put {date} in the seed or in --out.`,
    );
  }
  return { folder, seed, date: earlier.date, warnings };
}

/** Another edition, say, leaves a job's puzzles as they are, and so its date. */
function isRerun(earlier: Manifest, request: Request): boolean {
  return !changeSince(earlier, request, puzzlesHash);
}

/** A seed that is typed in full may name the night that it was made on. */
function dateNamedBy(seed: string | undefined, config: Config): string | undefined {
  if (seed === undefined || seed.includes(DATE_MARK) || !namesOneNight(seed, config)) return;
  const file = config.series?.ledger;
  const hasLedger = file !== undefined && existsSync(file);
  const stored = hasLedger && usingLedger(file, (ledger) => dateOfSeed(ledger, seed, config));
  return stored || dateIn(seed, config.seed);
}

export function folderFor(
  { name }: Config,
  out: string | undefined,
  { seed, date }: Pick<Manifest, "seed" | "date">,
): string {
  if (out !== undefined) return dated(out, date);
  return join(DEFAULT_PARENT, `${safeName(name)}-${safeName(seed)}`);
}

export function hasFolderPerNight(config: Config, { out, seed = config.seed }: Naming): boolean {
  return (out ?? seed)?.includes(DATE_MARK) ?? false;
}

export interface FoundJob {
  readonly folder: string;
  readonly manifest: Manifest;
}

/** The jobs in the folders that a run with this `out` could have made, by name. */
export function jobsIn(config: Config, out: string | undefined): FoundJob[] {
  const prefix = `${safeName(config.name)}-`;
  const folders =
    out === undefined
      ? namesIn(DEFAULT_PARENT)
          .filter((name) => name.startsWith(prefix))
          .map((name) => join(DEFAULT_PARENT, name))
      : pathsMatching(out, { [DATE_MARK]: DATE.source });
  return folders.flatMap((folder) => {
    const manifest = readManifest(folder);
    const isOwn = manifest && (out !== undefined || manifest.name === config.name);
    return isOwn ? [{ folder, manifest }] : [];
  });
}

export function unfinishedJobs(config: Config, { out, seed = config.seed }: Naming): FoundJob[] {
  return jobsIn(config, out).filter(
    ({ manifest }) => !manifest.isFinished && manifest.typedSeed === seed,
  );
}
