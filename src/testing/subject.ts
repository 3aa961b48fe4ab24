/** A kind under test, with the puzzles that its cases share. Each is made once, when first needed. */

import assert from "node:assert/strict";
import { loadMask } from "../art/masks/load.ts";
import { isGroup } from "../art/picture-names.ts";
import { asJson } from "../io/json.ts";
import { suppliesFrom } from "../job/supplies.ts";
import type { Frame } from "../kit/drawing.ts";
import type { Generator } from "../kit/kind.ts";
import type { Language } from "../kit/language.ts";
import type { Mask, Need, Supplies, WordList } from "../kit/supplies.ts";
import { checkersOf } from "../proof/checker.ts";
import type { Demands } from "../proof/demands.ts";
import { checkRecord } from "../proof/index.ts";
import { GRADES, type Grade, type PuzzleRecord } from "../proof/record.ts";
import type { Verdict } from "../proof/verdict.ts";
import type { KnownKind } from "../registry/catalogue.ts";
import { loadWordList } from "../words/lists/load.ts";
import type { KindFixtures, Sample } from "./fixtures.ts";
import { FRAMES } from "./frames.ts";
import { firstMade, generate, settingsOf } from "./make.ts";

export interface Subject {
  readonly kind: KnownKind;
  readonly fixtures: KindFixtures;
  /** Empty where the kind has no generator. */
  readonly params: readonly object[];
  slotFor(params: object, page?: Frame, index?: number): Promise<PlannedSlot>;
  /** Verified and solved: one for each of the params that fit the page, and the samples. */
  records(page?: Frame): Promise<PuzzleRecord[]>;
  /** Two different puzzles, as alike as can be had. */
  pair(): Promise<[PuzzleRecord, PuzzleRecord]>;
  /** The verdict on a record that has been written as JSON and read again. */
  check(sample: Sample, demands?: Demands): Verdict;
  /** The same, where it must be verified. It gains the checker's solution if it brought none. */
  verified(sample: Sample, demands?: Demands): PuzzleRecord;
}

export interface PlannedSlot {
  readonly settings: unknown;
  readonly demands: Demands;
  readonly misfit?: string;
  /** The slot's puzzle, made at the first call. */
  record(): PuzzleRecord;
  /** Makes it afresh, from these settings. */
  remake(settings: unknown): PuzzleRecord;
}

/** A kind with few puzzles, such as a field guide, may give the same one, or its mirror image, again. */
const SLOTS_TO_DIFFER = 10;

export function subjectOf(kind: KnownKind, fixtures: KindFixtures): Subject {
  const { name, generator, checker } = kind;
  const { samples = [], folder = "." } = fixtures;
  const params = generator ? (fixtures.params ?? usualParams(generator)) : [];
  const checkers = checkersOf([checker]);
  const made = new Map<string, PuzzleRecord>();

  const check: Subject["check"] = (sample, demands) =>
    checkRecord(checkers, asJson({ ...sample, kind: name }), { demands });

  const verified: Subject["verified"] = (sample, demands) => {
    const verdict = check(sample, demands);
    if (verdict.status === "verified") {
      return asJson({ ...sample, kind: name, solution: verdict.solution }) as PuzzleRecord;
    }
    const puzzle = JSON.stringify(sample.puzzle).slice(0, 300);
    assert.fail(`A puzzle is ${verdict.status} (${verdict.rule}): ${verdict.detail} ${puzzle}`);
  };

  const slotFor: Subject["slotFor"] = async (typed, page = FRAMES.a4, index = 0) => {
    assert(generator, `${name} has no generator.`);
    const parsed = generator.params.parse(typed) as { grade?: Grade };
    const needs = generator.needs?.(parsed, page.language) ?? [];
    const supplies = await suppliesFor(needs, folder, page.language);
    const settings = settingsOf(generator, typed, { supplies, page, index });
    const remake = (given: unknown): PuzzleRecord =>
      firstMade(
        name,
        (tries) => generate(generator, given, `${index}/${tries}`, supplies),
        parsed.grade,
      ) as PuzzleRecord;
    // The same list is read otherwise in another language.
    const key = JSON.stringify([typed, settings, index, needs.length > 0 && page.language]);
    return {
      settings,
      remake,
      demands: generator.demands(settings, supplies),
      misfit: generator.misfit?.(settings, page),
      record() {
        const record = made.get(key) ?? remake(settings);
        made.set(key, record);
        return record;
      },
    };
  };

  /** Making is the slow part, so beyond English the smallest page's puzzle serves where it fits. */
  const slotToDraw = async (typed: object, page: Frame): Promise<PlannedSlot> => {
    if (page.language === "en") return slotFor(typed, page);
    const small = await slotFor(typed, { ...FRAMES.pocket, language: page.language });
    const fits = !small.misfit && kind.page.draw(small.record().puzzle, page).status === "drawn";
    return fits ? small : slotFor(typed, page);
  };

  const solved = new Map<Sample, PuzzleRecord>();
  const records: Subject["records"] = async (page = FRAMES.a4) => {
    const slots = await Promise.all(params.map((typed) => slotToDraw(typed, page)));
    const fitting = slots.filter(({ misfit }) => misfit === undefined);
    const all: Sample[] = [...fitting.map((slot) => slot.record()), ...samples];
    assert(all.length > 0, `There is no puzzle to test. ${slots[0]?.misfit ?? "Give samples."}`);
    return all.map((sample) => {
      const record = solved.get(sample) ?? verified(sample);
      solved.set(sample, record);
      return record;
    });
  };

  const pair: Subject["pair"] = async () => {
    if (!generator) {
      assert(samples.length >= 2, "A kind with no generator needs two samples.");
      return [verified(samples[0]), verified(samples[1])];
    }
    const first = (await slotFor(params[0])).record();
    const formOf = ({ puzzle, solution }: PuzzleRecord): string => kind.canonical(puzzle, solution);
    let other: PuzzleRecord | undefined;
    for (let index = 1; index < SLOTS_TO_DIFFER; index++) {
      const record = (await slotFor(params[0], undefined, index)).record();
      if (JSON.stringify(record.puzzle) !== JSON.stringify(first.puzzle)) other = record;
      if (other && formOf(other) !== formOf(first)) break;
    }
    assert(other, `${SLOTS_TO_DIFFER} seeds all gave the same puzzle.`);
    return [verified(first), verified(other)];
  };

  return { kind, fixtures, params, slotFor, records, pair, check, verified };
}

function usualParams({ params }: Generator): object[] {
  return "grade" in params.shape ? GRADES.map((grade) => ({ grade })) : [{}];
}

/** As in a job, one source gives one object, so that a kind can keep the index that it builds. */
const inputs = new Map<string, Promise<WordList | Mask>>();

async function suppliesFor(
  listed: readonly Need[],
  folder: string,
  language: Language,
): Promise<Supplies> {
  const needs = listed.filter(({ type, source }) => type !== "mask" || !isGroup(source));
  const load = async ({ type, source }: Need): Promise<WordList | Mask> =>
    type === "words"
      ? (await loadWordList(source, { folder, language })).list
      : loadMask(source, { folder });
  const values = await Promise.all(
    needs.map((need) => {
      const key = JSON.stringify([need.type, need.source, folder, language]);
      if (!inputs.has(key)) inputs.set(key, load(need));
      return inputs.get(key);
    }),
  );
  return suppliesFrom(needs, values);
}
