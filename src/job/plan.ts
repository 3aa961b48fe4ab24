/**
 * From config to frozen plan. A slot's seed is hashed from what decides its puzzle and from nothing
 * else, so another section, a heading, a count or a file's name can change and the puzzle stays.
 */

import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { placed } from "../io/validate.ts";
import type { Frame } from "../kit/drawing.ts";
import type { Supplies } from "../kit/supplies.ts";
import type { Demands } from "../proof/demands.ts";
import type { Grade, KindName } from "../proof/record.ts";
import { fingerprintOf } from "./fingerprint.ts";
import type { Input } from "./inputs.ts";
import type { Params, Section } from "./section.ts";
import { type Stretch, stretchesOf } from "./stretches.ts";
import { type InputRef, suppliesOf } from "./supplies.ts";
import { countOf, describeTheme, refuseUnfitThemes } from "./themes.ts";

export interface SlotPlan {
  readonly slot: number;
  /** An attempt's seed is this and the attempt's number. */
  readonly seed: string;
  readonly settings: Params;
  /** The grade that the puzzle must measure; left out, any is taken. */
  readonly grade?: Grade;
  /** The claim and the size that it must have. */
  readonly demands?: Demands;
  /** The name of its theme. */
  readonly title?: string;
  /** What a message calls the slot, where the user knows it by more than its number. */
  readonly subject?: string;
  /** In whole budgets. Set where no earlier slot shows that such a puzzle can be made. */
  readonly patience?: number;
}

export interface SectionPlan {
  /** Names the section in recipes and in the ledger, wherever it stands in the config. */
  readonly key: string;
  readonly kind: KindName;
  readonly count: number;
  readonly title?: string;
  readonly inputs: readonly InputRef[];
  readonly supplies: Supplies;
  /** Equal for sections that give the same puzzles. */
  readonly fingerprint: string;
  /** `grade` stands in where the section names none. */
  slotAt(slot: number, grade?: Grade): SlotPlan;
  stretches(): Stretch[];
  /** Set where the room that a puzzle needs depends on its clues, which no plan can foresee. */
  readonly fitsPage?: (record: string) => boolean;
  /** How many of its first slots are made with the puzzles before them in view. */
  readonly recalling: number;
  readonly traceOf?: (record: string) => string;
}

export interface Circumstances {
  readonly seed: string;
  readonly page: Frame;
  /** Without editions no puzzle has to fit the page, which then only guides the default sizes. */
  readonly hasEditions?: boolean;
}

/** The whole budgets that any slot may spend at most. */
export const FULL_PATIENCE = 40;
/** How many of a section's slots are planned before any work. Ramps have fewer steps than this. */
const SLOTS_TRIED = 500;
/** Of each kind in a book. The puzzles after them are made blind, by any number of workers at once. */
const MOST_RECALLING = 300;
/** In hex digits: enough to tell the sections of one book apart. */
const KEY_LENGTH = 8;

/** Throws `UserError` for whatever the config already shows to be wrong. */
export function planSections(
  sections: readonly Section[],
  inputs: readonly (readonly Input[])[],
  circumstances: Circumstances,
): SectionPlan[] {
  const uses = new Map<string, number>();
  const counts = new Map<string, number>();
  return sections.map((section, at) => {
    const hash = fingerprintOf(renamed(section.ends, inputs[at], (input) => input.hash));
    const stem = `${section.kind.name}-${hash.slice(0, KEY_LENGTH)}`;
    const use = (uses.get(stem) ?? 0) + 1;
    uses.set(stem, use);
    try {
      const name = use === 1 ? stem : `${stem}-${use}`;
      const plan = planSection(name, section, inputs[at], circumstances);
      const before = counts.get(plan.kind) ?? 0;
      counts.set(plan.kind, before + plan.count);
      const most = section.kind.generator.recall?.most ?? MOST_RECALLING;
      return { ...plan, recalling: Math.max(0, Math.min(plan.recalling, most - before)) };
    } catch (error) {
      throw placed(error, section.locate);
    }
  });
}

function planSection(
  stem: string,
  section: Section,
  inputs: readonly Input[],
  { seed, page, hasEditions }: Circumstances,
): SectionPlan {
  const { title } = section;
  const { name: kind, generator } = section.kind;
  const { recall } = generator;
  const themed = inputs.find(({ themes }) => themes);
  const count = countOf(section.count, themed?.themes);
  const supplies = suppliesOf(inputs);
  // A theme counts towards its own slot alone, so mending one changes no other puzzle.
  const shared = inputs.filter((input) => input !== themed);
  const hashes = [...new Set(shared.map(({ hash }) => hash))];
  const sectionSeed = fingerprintOf(seed, stem, generator.version, hashes);

  const patienceWith = (settings: unknown): number =>
    (section.patient ? undefined : generator.patience?.(settings, supplies)) ?? FULL_PATIENCE;
  const planSlot = (slot: number, grade?: Grade): SlotPlan => {
    const stated = section.paramsAt(slot, count);
    const params = grade && !stated.grade ? { ...stated, grade } : stated;
    const theme = themed?.themes?.[slot];
    const asked = theme ? generator.withTheme?.(params, theme.source) : params;
    const settings = generator.plan(asked, { index: slot, count, sectionSeed, page, supplies });
    const own = theme
      ? [{ source: theme.source, hash: fingerprintOf(theme.title, theme.list) }]
      : [];
    const byContent = renamed(settings, [...own, ...shared], (input) => input.hash);
    const isUntried =
      slot === 0 || theme || !isDeepStrictEqual(params, section.paramsAt(slot - 1, count));
    return {
      slot,
      seed: fingerprintOf(sectionSeed, byContent, slot),
      settings: settings as Params,
      grade: params.grade as Grade | undefined,
      demands: generator.demands(settings, supplies),
      ...(isUntried && { patience: patienceWith(settings) }),
      ...(theme && { title: theme.title, subject: describeTheme(theme) }),
    };
  };
  refuseUnfitThemes(themed?.themes?.slice(0, count) ?? [], planSlot);
  const fitsPage = (record: string): boolean => {
    const { puzzle } = JSON.parse(record);
    const own = section.kind.page;
    return own.surelyFits?.(puzzle, page) || own.draw(puzzle, page).status === "drawn";
  };

  return {
    key: themed ? `${stem}-${themed.hash.slice(0, KEY_LENGTH)}` : stem,
    kind,
    count,
    title,
    inputs: inputs.map(({ type, source, hash }) => ({ type, source, hash })),
    supplies,
    fingerprint: sectionFingerprint({ count, title }, (slot) => planSlot(slot).seed),
    fitsPage: hasEditions && section.kind.page.hasClues ? fitsPage : undefined,
    recalling: recall?.isWanted(planSlot(0).settings) ? count : 0,
    traceOf: recall && ((record) => recall.traceOf(JSON.parse(record))),
    stretches: () => stretchesOf(section, count),
    slotAt(slot, grade) {
      try {
        return planSlot(slot, grade);
      } catch (error) {
        throw placed(error, section.locate);
      }
    },
  };
}

/** Ledgers of version 1 know a job by nothing else, so how it is made up may not change. */
export function sectionFingerprint(
  { count, title }: Pick<SectionPlan, "count" | "title">,
  seedAt: (slot: number) => string,
): string {
  return fingerprintOf(count, title, spread(count, SLOTS_TRIED).map(seedAt));
}

/** All numbers below `count` or, if they are too many, an even spread that includes both ends. */
export function spread(count: number, most: number): number[] {
  const length = Math.min(count, most);
  const step = length === count ? 1 : (count - 1) / (length - 1);
  return Array.from({ length }, (_, at) => Math.round(at * step));
}

/** Settings as a record keeps them: a file goes by its name, without its folder. */
export function withoutFolders(settings: Params, inputs: readonly InputRef[]): Params {
  return renamed(settings, inputs, ({ source }) => basename(source)) as Params;
}

type Named = Omit<InputRef, "type">;

/** A copy of plain data in which each of these files goes by another name. */
export function renamed(
  value: unknown,
  inputs: readonly Named[],
  nameOf: (input: Named) => string,
): unknown {
  if (inputs.length === 0) return value;
  return JSON.parse(JSON.stringify(value), (_, item: unknown) => {
    const input = inputs.find(({ source }) => source === item);
    return input ? nameOf(input) : item;
  });
}
