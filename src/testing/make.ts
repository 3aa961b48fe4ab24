/** Runs a generator as a job would, with no job around it. */

import assert from "node:assert/strict";
import { loadKernel } from "../io/kernel.ts";
import { stepBudget } from "../kit/budget.ts";
import type { Frame } from "../kit/drawing.ts";
import type { Attempt, Candidate, Generator, Kind } from "../kit/kind.ts";
import { seededRandom } from "../kit/random.ts";
import type { Supplies } from "../kit/supplies.ts";
import type { Grade, KindName, RecordOf } from "../proof/record.ts";
import { frame } from "./frames.ts";

const MOST_ATTEMPTS = 30;

export interface MakeOptions {
  readonly supplies?: Partial<Supplies>;
  readonly page?: Frame;
  readonly index?: number;
}

export type Made<Name extends KindName = KindName> = RecordOf<Name> & Candidate<Name>;

export function settingsOf<Name extends KindName>(
  generator: Generator<Name>,
  params: object,
  { supplies = {}, page = frame(), index = 0 }: MakeOptions,
): unknown {
  const slot = { index, sectionSeed: "section", page, supplies: supplies as Supplies };
  return generator.plan(generator.params.parse(params), slot);
}

export function generate<Name extends KindName>(
  generator: Generator<Name>,
  settings: unknown,
  seed: string,
  supplies: Partial<Supplies> = {},
): Attempt<Name> {
  const budget = stepBudget(generator.steps(settings));
  const given = { kernel: loadKernel, ...supplies } as Supplies;
  return generator.generate(settings, seededRandom(seed), budget, given);
}

/** One attempt at a slot. */
export function attempt<Name extends KindName>(
  { name, generator }: Kind<Name>,
  params: object,
  seed: string | number,
  options: MakeOptions = {},
): Attempt<Name> {
  assert(generator, `${name} has no generator.`);
  const settings = settingsOf(generator, params, options);
  return generate(generator, settings, String(seed), options.supplies);
}

/** The record of the first attempt that makes a puzzle. It has not been checked. */
export function make<Name extends KindName>(
  kind: Kind<Name>,
  params: object = {},
  seed: string | number = 1,
  options: MakeOptions = {},
): Made<Name> {
  return firstMade(kind.name, (tries) => attempt(kind, params, `${seed}/${tries}`, options));
}

/** Like a job, it passes over a puzzle that does not measure the `grade` that was asked for. */
export function firstMade<Name extends KindName>(
  kind: Name,
  attemptAt: (tries: number) => Attempt<Name>,
  grade?: Grade,
): Made<Name> {
  let reason = "";
  for (let tries = 0; tries < MOST_ATTEMPTS; tries++) {
    const made = attemptAt(tries);
    if (made.status === "made" && made.grade === (grade ?? made.grade)) {
      const { status: _, ...candidate } = made;
      return { kind, ...candidate } as Made<Name>;
    }
    reason = made.status === "made" ? `it measured ${made.grade}, not ${grade}` : made.reason;
    if (made.status === "impossible") break;
  }
  assert.fail(`No ${kind} was made: ${reason}`);
}
