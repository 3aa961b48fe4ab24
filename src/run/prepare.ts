/** Everything that can be known of a job before any work. It only reads. */

import { existsSync } from "node:fs";
import { relative } from "node:path";
import { checkSections } from "../book/forecast.ts";
import { type Press, prepareEditions } from "../book/prepare.ts";
import { placed } from "../io/validate.ts";
import type { Config } from "../job/config.ts";
import { DATE_MARK, datedBook, hasDatedText } from "../job/date.ts";
import { type Input, loadInputs, textsOf } from "../job/inputs.ts";
import { planSections, type SectionPlan } from "../job/plan.ts";
import { generatedKinds } from "../job/section.ts";
import { UserError } from "../kit/errors.ts";
import { loadKinds } from "../registry/catalogue.ts";
import { hashesOf, jobFingerprint, type Undated } from "./identity.ts";
import type { Manifest } from "./manifest.ts";
import type { JobOptions } from "./options.ts";
import { findStart, namesOneNight } from "./start.ts";

/** A book is typeset in memory, and the thickest that a print house binds holds 5,000. */
export const MOST_PRINTED = 20_000;

export interface Job {
  readonly config: Config;
  readonly folder: string;
  readonly manifest: Manifest;
  readonly sections: readonly SectionPlan[];
  readonly inputs: readonly Input[];
  readonly press: Press;
  /** Set for `replace`: further books that `print` has made of the job, in its folder. */
  readonly reprints?: readonly Press[];
  readonly notes: readonly string[];
  readonly warnings: readonly string[];
  /** Set in a series whose text holds the date, where each date is a job of its own. */
  readonly undated?: Undated;
  /** Whether its slots' seeds come from the date as well, since its own seed serves every night. */
  readonly hasDateInSeeds: boolean;
}

/** `loaded` spares a caller that has the sections' inputs from reading them again. */
export async function prepareJob(
  config: Config,
  options: JobOptions,
  loaded?: readonly (readonly Input[])[],
): Promise<Job> {
  const inputsBySection = loaded ?? (await loadSections(config));
  const inputs = [...new Set(inputsBySection.flat())];
  const request = { config, inputs };
  const typedSeed = options.seed ?? config.seed;
  const { folder, seed, date, warnings } = findStart(request, options);

  const hasPdf = options.pdf !== false && config.editions.length > 0 && !config.fillsStock;
  const press = await pressFor(config, date, hasPdf);
  const plan = (from: string): SectionPlan[] =>
    planSections(config.sections, inputsBySection, {
      seed: from,
      page: press.page,
      hasEditions: config.editions.length > 0,
    });
  const fingerprintOf = (plans: readonly SectionPlan[], on?: string): string =>
    jobFingerprint(
      config,
      plans.map(({ fingerprint }) => fingerprint),
      on,
    );

  const isDated = config.series !== undefined && hasDatedText(config.book);
  // Or each night would make the puzzles of all earlier nights again, only to drop them.
  const hasDateInSeeds = isDated && !namesOneNight(seed, config);
  const isSameEachNight = !isDated && seed === typedSeed && !namesOneNight(seed, config);
  if (isSameEachNight && options.out?.includes(DATE_MARK)) {
    warnings.push(
      "With this seed, every night's folder gets the same puzzles. Put {date} in the seed.",
    );
  }
  const plain = plan(seed);
  const sections = hasDateInSeeds ? plan(`${seed} ${date}`) : plain;
  if (hasPdf) refuseUnprintable(config, press, sections, inputsBySection);

  const puzzles = fingerprintOf(sections, isDated ? date : undefined);
  const undated = isDated ? { sections: plain, fingerprint: fingerprintOf(plain) } : undefined;
  const manifest: Manifest = {
    format: 1,
    name: config.name,
    config: config.value,
    configFolder: relative(folder, config.folder),
    configFile: config.file,
    typedSeed,
    seed,
    date,
    hashes: { ...hashesOf(request), puzzles },
    isFinished: false,
    hasPdf,
    made: 0,
  };
  const notes = [...new Set(inputs.flatMap((input) => input.notes))];
  // A folder may hold another job's edits, and a queue compares the versions of all generators.
  const needsAll = existsSync(folder) || options.queue !== undefined;
  const catalogue = needsAll ? await loadKinds(config.catalogue) : config.catalogue;
  return {
    config: { ...config, catalogue },
    folder,
    manifest,
    sections,
    inputs,
    press,
    notes,
    warnings,
    undated,
    hasDateInSeeds,
  };
}

/** The inputs of each section, of which there must be one. */
export async function loadSections(config: Config): Promise<Input[][]> {
  if (config.sections.length > 0) return loadInputs(config);
  const [{ name }] = generatedKinds(await loadKinds(config.catalogue));
  const reason = `there must be at least one, such as \`- { kind: ${name}, count: 10 }\`.`;
  throw new UserError(reason, config.locate(["sections"]));
}

export function pressFor(config: Config, date: string, isPrinted = true): Promise<Press> {
  const book = datedBook(config.book, date);
  return prepareEditions(book, config.editions, { ...config, isPrinted }).catch((error) => {
    throw placed(error, config.locate);
  });
}

function refuseUnprintable(
  { locate, sections: asked }: Config,
  press: Press,
  sections: readonly SectionPlan[],
  inputs: readonly (readonly Input[])[],
): void {
  const total = sections.reduce((sum, { count }) => sum + count, 0);
  if (total > MOST_PRINTED) {
    const [most, wanted] = [MOST_PRINTED, total].map((count) => count.toLocaleString("en"));
    const reason = `a book holds at most ${most} puzzles, not ${wanted}. Ask for fewer, or add --no-pdf.`;
    throw new UserError(reason, locate(["sections"]));
  }
  const planned = sections.map(({ title, count, slotAt }, index) => {
    const slots = Array.from({ length: count }, (_, slot) => slotAt(slot));
    return {
      key: `sections[${index}]`,
      kind: asked[index].kind,
      title,
      settings: slots.map(({ settings }) => settings),
      subjects: slots.map(({ subject }) => subject),
      texts: inputs[index].flatMap((input) => textsOf(input, asked[index].kind.page.hasClues)),
    };
  });
  try {
    checkSections(press, planned);
  } catch (error) {
    throw placed(error, locate);
  }
}
