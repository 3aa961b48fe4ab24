/**
 * From config to frozen plan. A slot's seed is hashed from what decides its puzzle and from nothing
 * else, so another section, a heading, a count or a file's name can change and the puzzle stays.
 */

import { basename } from "node:path";
import { placed } from "../io/validate.ts";
import type { Frame } from "../kit/drawing.ts";
import type { Demands } from "../proof/demands.ts";
import type { Grade, KindName } from "../proof/record.ts";
import { fingerprintOf } from "./fingerprint.ts";
import type { Input } from "./inputs.ts";
import type { Params, Section } from "./section.ts";
import { type InputRef, suppliesOf } from "./supplies.ts";

export interface SlotPlan {
  readonly slot: number;
  /** An attempt's seed is this and the attempt's number. */
  readonly seed: string;
  readonly settings: Params;
  /** The grade that the puzzle must measure; left out, any is taken. */
  readonly grade?: Grade;
  /** The claim and the size that it must have. */
  readonly demands?: Demands;
}

export interface SectionPlan {
  /** Names the section in recipes and in the ledger, wherever it stands in the config. */
  readonly key: string;
  readonly kind: KindName;
  readonly count: number;
  readonly title?: string;
  readonly inputs: readonly InputRef[];
  /** Equal for sections that give the same puzzles. */
  readonly fingerprint: string;
  slotAt(slot: number): SlotPlan;
}

export interface Circumstances {
  readonly seed: string;
  readonly page: Frame;
}

/** How many of a section's slots are planned before any work. Ramps have fewer steps than this. */
const SLOTS_TRIED = 500;
/** In hex digits: enough to tell the sections of one book apart. */
const KEY_LENGTH = 8;

/** Throws `UserError` for whatever the config already shows to be wrong. */
export function planSections(
  sections: readonly Section[],
  inputs: readonly (readonly Input[])[],
  circumstances: Circumstances,
): SectionPlan[] {
  const uses = new Map<string, number>();
  return sections.map((section, at) => {
    const hash = fingerprintOf(renamed(section.ends, inputs[at], (input) => input.hash));
    const stem = `${section.kind.name}-${hash.slice(0, KEY_LENGTH)}`;
    const use = (uses.get(stem) ?? 0) + 1;
    uses.set(stem, use);
    return planSection(use === 1 ? stem : `${stem}-${use}`, section, inputs[at], circumstances);
  });
}

function planSection(
  key: string,
  section: Section,
  inputs: readonly Input[],
  { seed, page }: Circumstances,
): SectionPlan {
  const { count, title } = section;
  const { name: kind, generator } = section.kind;
  const supplies = suppliesOf(inputs);
  const hashes = [...new Set(inputs.map(({ hash }) => hash))];
  const sectionSeed = fingerprintOf(seed, key, generator.version, hashes);

  const slotAt = (slot: number): SlotPlan => {
    const params = section.paramsAt(slot);
    try {
      const settings = generator.plan(params, { index: slot, sectionSeed, page, supplies });
      const byContent = renamed(settings, inputs, (input) => input.hash);
      return {
        slot,
        seed: fingerprintOf(sectionSeed, byContent, slot),
        settings: settings as Params,
        grade: params.grade as Grade | undefined,
        demands: generator.demands(settings, supplies),
      };
    } catch (error) {
      throw placed(error, section.locate);
    }
  };

  return {
    key,
    kind,
    count,
    title,
    inputs: inputs.map(({ type, source, hash }) => ({ type, source, hash })),
    fingerprint: sectionFingerprint(section, (slot) => slotAt(slot).seed),
    slotAt,
  };
}

/** Ledgers of version 1 know a job by nothing else, so how it is made up may not change. */
export function sectionFingerprint(
  { count, title }: Section,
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

function renamed(
  value: unknown,
  inputs: readonly InputRef[],
  nameOf: (input: InputRef) => string,
): unknown {
  if (inputs.length === 0) return value;
  return JSON.parse(JSON.stringify(value), (_, item: unknown) => {
    const input = inputs.find(({ source }) => source === item);
    return input ? nameOf(input) : item;
  });
}
