/** Everything that can be known of a job before any work. It only reads. */

import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { checkSections } from "../book/forecast.ts";
import { type Press, prepareEditions } from "../book/prepare.ts";
import { placed } from "../io/validate.ts";
import type { Config } from "../job/config.ts";
import { dated, datedBook, today } from "../job/date.ts";
import { type Input, loadInputs, textsOf } from "../job/inputs.ts";
import { safeName } from "../job/names.ts";
import { planSections, type SectionPlan } from "../job/plan.ts";
import { generatedKinds } from "../job/section.ts";
import { UserError } from "../kit/errors.ts";
import { changeSince, hashesOf, jobFingerprint, type Request } from "./identity.ts";
import { type Manifest, readManifest } from "./manifest.ts";
import type { JobOptions } from "./options.ts";

const DEFAULT_PARENT = "out";
/** A book is typeset in memory, and the thickest that a print house binds holds 5,000. */
const MOST_PRINTED = 20_000;

export interface Job {
  readonly config: Config;
  readonly folder: string;
  readonly manifest: Manifest;
  readonly sections: readonly SectionPlan[];
  readonly inputs: readonly Input[];
  readonly press: Press;
  readonly notes: readonly string[];
}

type Start = Pick<Manifest, "seed" | "date"> & {
  readonly folder: string;
  readonly notes: string[];
};

export async function prepareJob(config: Config, options: JobOptions): Promise<Job> {
  const inputsBySection = await loadSections(config);
  const inputs = [...new Set(inputsBySection.flat())];
  const request = { config, inputs };
  const typedSeed = options.seed ?? config.seed;
  const { folder, seed, date, notes } = findStart(request, typedSeed, options.out);

  const press = await pressFor(config, date);
  const sections = planSections(config.sections, inputsBySection, { seed, page: press.page });
  const hasPdf = options.pdf !== false && config.editions.length > 0;
  if (hasPdf) refuseUnprintable(config, press, sections, inputsBySection);

  const puzzles = jobFingerprint(
    config,
    sections.map(({ fingerprint }) => fingerprint),
  );
  const manifest: Manifest = {
    format: 1,
    name: config.name,
    config: config.value,
    configFolder: relative(folder, config.folder),
    typedSeed,
    seed,
    date,
    hashes: { ...hashesOf(request), puzzles },
    isFinished: false,
    hasPdf,
    made: 0,
  };
  notes.push(...new Set(inputs.flatMap((input) => input.notes)));
  return { config, folder, manifest, sections, inputs, press, notes };
}

/** The inputs of each section, of which there must be one. */
export function loadSections(config: Config): Promise<Input[][]> {
  if (config.sections.length > 0) return loadInputs(config);
  const [{ name }] = generatedKinds(config.catalogue);
  const reason = `there must be at least one, such as \`- { kind: ${name}, count: 10 }\`.`;
  throw new UserError(reason, config.locate(["sections"]));
}

export function pressFor(config: Config, date: string): Promise<Press> {
  return prepareEditions(datedBook(config.book, date), config.editions, config).catch((error) => {
    throw placed(error, config.locate);
  });
}

export function seedOf(typed: string | undefined, date: string): string {
  return typed === undefined ? randomBytes(5).toString("hex") : dated(typed, date);
}

/** An unfinished job of the same config keeps its seed and date. Otherwise both are resolved anew. */
function findStart(request: Request, typedSeed: string | undefined, out?: string): Start {
  const { name } = request.config;
  const prefix = `${safeName(name)}-`;
  const date = today();
  const notes: string[] = [];
  for (const folder of out === undefined ? foldersStartingWith(prefix) : [out]) {
    const earlier = readManifest(folder);
    if (!earlier || earlier.isFinished || earlier.typedSeed !== typedSeed) continue;
    if (out === undefined && earlier.name !== name) continue;
    const change = changeSince(earlier, request);
    if (change) {
      notes.push(`The unfinished job in ${folder} is not resumed, as ${change}.`);
      continue;
    }
    if (typedSeed !== undefined && dated(typedSeed, date) !== earlier.seed) {
      notes.push(`This run ends the job of ${earlier.date}. Run it again for today's.`);
    }
    return { folder, seed: earlier.seed, date: earlier.date, notes };
  }
  const seed = seedOf(typedSeed, date);
  const folder = out ?? join(DEFAULT_PARENT, prefix + safeName(seed));
  // A job that is run again on a later day keeps the date in its title.
  const earlier = readManifest(folder);
  const isRerun = earlier?.seed === seed && !changeSince(earlier, request);
  return { folder, seed, date: isRerun ? earlier.date : date, notes };
}

function foldersStartingWith(prefix: string): string[] {
  try {
    const names = readdirSync(DEFAULT_PARENT).filter((name) => name.startsWith(prefix));
    return names.sort().map((name) => join(DEFAULT_PARENT, name));
  } catch {
    return [];
  }
}

function refuseUnprintable(
  { locate, sections: asked }: Config,
  press: Press,
  sections: readonly SectionPlan[],
  inputs: readonly (readonly Input[])[],
): void {
  const total = sections.reduce((sum, { count }) => sum + count, 0);
  if (total > MOST_PRINTED) {
    const [most, asked] = [MOST_PRINTED, total].map((count) => count.toLocaleString("en"));
    const reason = `a book holds at most ${most} puzzles, not ${asked}. Ask for fewer, or add --no-pdf.`;
    throw new UserError(reason, locate(["sections"]));
  }
  const planned = sections.map(({ title, count, slotAt }, index) => ({
    key: `sections[${index}]`,
    kind: asked[index].kind,
    title,
    settings: Array.from({ length: count }, (_, slot) => slotAt(slot).settings),
    texts: inputs[index].flatMap((input) => textsOf(input, asked[index].kind.page.hasClues)),
  }));
  try {
    checkSections(press, planned);
  } catch (error) {
    throw placed(error, locate);
  }
}
