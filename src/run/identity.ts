/**
 * Which run of a ledger is this job's. A job is its config, its user's files and its seed. Its
 * fingerprint also depends on the generators, so a job begun by another version is known by other
 * means, and keeps the puzzles that it has.
 */

import { relative, resolve } from "node:path";
import { type Config, parseConfig } from "../job/config.ts";
import { dated, dateIn, hasDatedText, today } from "../job/date.ts";
import { fingerprintOf } from "../job/fingerprint.ts";
import type { Input } from "../job/inputs.ts";
import { type SectionPlan, sectionFingerprint, withoutFolders } from "../job/plan.ts";
import type { Section } from "../job/section.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { StoredRecord } from "../proof/record.ts";
import type { Manifest } from "./manifest.ts";

/** What the user has asked for, apart from the seed. */
export interface Request {
  readonly config: Config;
  readonly inputs: readonly Input[];
}

interface PlannedRequest extends Request {
  readonly manifest: Manifest;
  readonly sections: readonly SectionPlan[];
  /** Where the date is part of what the job is: its plan as it would be without that. */
  readonly undated?: Undated;
}

/** Version 0.1 left the date out of a job's seeds and its fingerprint. */
export interface Undated {
  readonly sections: readonly SectionPlan[];
  readonly fingerprint: string;
}

export function hashesOf({ config, inputs }: Request): Omit<Manifest["hashes"], "puzzles"> {
  const files = inputs.flatMap(({ source, fileHash }) => (fileHash ? [[source, fileHash]] : []));
  return {
    config: configHash(config),
    inputs: Object.fromEntries(inputs.map(({ source, hash }) => [source, hash])),
    files: Object.fromEntries(files),
  };
}

/** Hashed after parsing, so that a comment or a change of layout is no change. */
function configHash(config: Config): string {
  const { book, series, proofs, editions, folder } = config;
  const memory = series && [series.name, relative(resolve(folder), series.ledger)];
  return fingerprintOf(book, memory, proofs, sectionsOf(config), editions, ...stockMark(config));
}

/** Of those keys alone that make a job another volume. */
export function puzzlesHash(config: Config): string {
  return jobFingerprint(config, [JSON.stringify(sectionsOf(config))]);
}

/** Nothing for a book, whose hashes are those that it had before there was a stock. */
function stockMark({ fillsStock }: Config): string[] {
  return fillsStock ? ["stock"] : [];
}

function sectionsOf({ sections }: Config): unknown[] {
  return sections.map(({ kind, count, title, ends, themes }) => [
    kind.name,
    count,
    title,
    ends,
    ...(themes ? [themes] : []),
  ]);
}

/** How a config or its files differ from those that a folder's job began with, if they do. */
export function changeSince(
  began: Manifest,
  { config, inputs }: Request,
  hashOf = configHash,
): string | undefined {
  if (!isSameConfig(began, config, hashOf)) return "the config has changed";
  const edited = inputs.find(
    ({ source, hash, plainHash, fileHash, isBundled }) =>
      !isBundled &&
      hash !== began.hashes.inputs[source] &&
      (began.hashes.files
        ? !fileHash || fileHash !== began.hashes.files[source]
        : plainHash !== began.hashes.inputs[source]),
  );
  return edited && `${edited.source} has changed`;
}

/** The earlier config is parsed again, since another version may have filled in other defaults. */
function isSameConfig(began: Manifest, config: Config, hashOf: typeof configHash): boolean {
  try {
    return hashOf(parseConfig(began.config, config, config.catalogue)) === hashOf(config);
  } catch {
    return false;
  }
}

/** Equal for jobs that give the same puzzles. A new title or date makes a new volume of a series. */
export function jobFingerprint(config: Config, sections: readonly string[], date?: string): string {
  const { series, book } = config;
  const marks = [...stockMark(config), ...(date ? [date] : [])];
  return fingerprintOf([series?.name, book.title, book.subtitle], sections, ...marks);
}

/** The part of that which no version changes. */
export function volumeOf({ config, manifest }: PlannedRequest): string {
  const outline = config.sections.map(({ kind, count, title }) => [kind.name, count, title].join());
  return jobFingerprint(config, [manifest.seed, ...outline]);
}

/** How a folder's job differs from this one, if it does. */
export function differenceFrom(earlier: Manifest, job: PlannedRequest): string | undefined {
  const { seed, date } = job.manifest;
  const isOtherDate = earlier.date !== date && hasDatedText(job.config.book);
  return (
    changeSince(earlier, job) ??
    (earlier.seed === seed ? undefined : `its seed is ${earlier.seed}`) ??
    (isOtherDate ? `its date is ${earlier.date}` : undefined)
  );
}

/** The fingerprint under which the ledger knows this job, if it does. `earlier` is its folder's. */
export function knownAs(
  job: PlannedRequest,
  ledger: Ledger,
  earlier: Manifest | undefined,
): string | undefined {
  const isSame = earlier !== undefined && !differenceFrom(earlier, job);
  const fingerprints = [...(isSame ? [earlier.hashes.puzzles] : []), job.manifest.hashes.puzzles];
  const known = fingerprints.find((fingerprint) => ledger.findRun(fingerprint));
  if (known) return known;
  const isEdited =
    earlier && changeSince(earlier, job, (config) => fingerprintOf(sectionsOf(config)));
  const edited = isEdited ? earlier.hashes.puzzles : undefined;
  const { undated, config, manifest } = job;
  const runs = runsWithSeed(ledger, manifest.seed, config).filter(
    (run) => !undated || dateOf(run, config) === manifest.date,
  );
  return runs.find((run) => {
    if (!undated || run.date !== null) return isOfOtherVersion(run, job, ledger, edited);
    if (run.fingerprint === undated.fingerprint) return true;
    return isOfOtherVersion(run, { ...job, sections: undated.sections }, ledger, edited);
  })?.fingerprint;
}

/** The date of the series' latest job with this seed. */
export function dateOfSeed(ledger: Ledger, seed: string, config: Config): string | undefined {
  const runs = runsWithSeed(ledger, seed, config);
  const run = runs.find(({ name }) => name === config.name) ?? runs.at(0);
  return run && dateOf(run, config);
}

type Recipe = NonNullable<StoredRecord["recipe"]>;

interface Run {
  readonly run: number;
  readonly fingerprint: string;
  readonly volume: string | null;
  readonly name: string;
  readonly title: string | null;
  readonly seed: string;
  readonly date: string | null;
  readonly started: string;
  readonly finished: string | null;
}

function runsWithSeed(ledger: Ledger, seed: string, { series, fillsStock }: Config): Run[] {
  const sql = `SELECT run, fingerprint, volume, name, title, seed, date, started, finished FROM runs
    WHERE seed = ? AND series IS ? AND fills_stock = ? ORDER BY run DESC`;
  return ledger.all(sql, seed, series?.name, fillsStock ? 1 : 0);
}

/** Version 0.1 did not store it, but its jobs took the date of the day on which they began. */
function dateOf({ date, title, seed, started }: Run, config: Config): string {
  return (
    date ??
    dateIn(title, config.book.title) ??
    dateIn(seed, config.seed) ??
    today(new Date(started))
  );
}

/** With no folder to go by, the recipes of a run's puzzles must show that it is this job. */
function isOfOtherVersion(
  run: Run,
  job: PlannedRequest,
  ledger: Ledger,
  edited: string | undefined,
): boolean {
  const recipes = job.sections.map((_, section) => recipesOf(ledger, run.run, section));
  const firsts = recipes.map((section) => section.get(0));
  const isOtherVersion = (recipe: Recipe | undefined, at: number): boolean =>
    recipe !== undefined && recipe.version !== job.config.sections[at].kind.generator.version;
  const isAlike = (recipe: Recipe | undefined, at: number): boolean => {
    const plan = job.sections[at];
    if (!recipe) return true;
    // What came from the stock has the seed of the job that made it.
    const isDrawn = job.config.sections[at].from === "stock";
    if (!isDrawn && !isOtherVersion(recipe, at)) {
      return recipe.slot < plan.count && slotSeedOf(recipe) === plan.slotAt(recipe.slot).seed;
    }
    if (recipe.section === plan.key) return true;
    // The key also moves with a kind's defaults, but a folder whose sections were edited leaves no doubt.
    return run.fingerprint !== edited && hasParams(recipe, job.config.sections[at], plan);
  };
  return firsts.some(isOtherVersion) && firsts.every(isAlike) && isVolume(run, recipes, job);
}

/** By slot, how its first puzzle was made: one that replaced it may be of a later version. */
function recipesOf(ledger: Ledger, run: number, section: number): Map<number, Recipe> {
  const sql = `SELECT slot, record ->> '$.recipe' AS recipe FROM puzzles
    WHERE run = ? AND section = ? ORDER BY rowid DESC`;
  const rows = ledger.all<{ slot: number; recipe: string }>(sql, run, section);
  return new Map(rows.map(({ slot, recipe }) => [slot, JSON.parse(recipe)]));
}

function slotSeedOf({ seed }: Recipe): string {
  return seed.slice(0, seed.lastIndexOf("-"));
}

function hasParams({ params }: Recipe, section: Section, { inputs }: SectionPlan): boolean {
  return Object.entries(withoutFolders(section.ends[0], inputs)).every(
    ([key, value]) =>
      typeof value === "object" || typeof params[key] !== typeof value || params[key] === value,
  );
}

function isVolume(run: Run, recipes: readonly Map<number, Recipe>[], job: PlannedRequest): boolean {
  if (run.volume !== null) return run.volume === volumeOf(job);
  // A ledger of version 1 kept only the fingerprint, which its puzzles' seeds let us make again.
  const { config, manifest } = job;
  const sections = job.sections.map((section, at) =>
    sectionFingerprint(section, (slot) => {
      const recipe = recipes[at].get(slot);
      return recipe ? slotSeedOf(recipe) : job.sections[at].slotAt(slot).seed;
    }),
  );
  if (jobFingerprint(config, sections) === run.fingerprint) return true;
  const title = config.book.title && dated(config.book.title, manifest.date);
  const fits = job.sections.every(({ count }, at) => recipes[at].size <= count);
  return run.finished === null && run.title === (title ?? null) && fits;
}
