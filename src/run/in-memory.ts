/** A config's puzzles, made on the calling thread with no folder and no ledger. */

import { setImmediate as yieldToEvents } from "node:timers/promises";
import { byKey, validate } from "../io/validate.ts";
import { type Config, openConfig } from "../job/config.ts";
import { today } from "../job/date.ts";
import { planSections, type SectionPlan } from "../job/plan.ts";
import { inOrder } from "../job/stretches.ts";
import { UserError } from "../kit/errors.ts";
import type { Memory } from "../kit/kind.ts";
import type { StoredRecord } from "../proof/record.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { checkAttempt, generateAttempt } from "./attempt.ts";
import { type Accepted, finished, slotPlanOf } from "./finish.ts";
import { withOpener } from "./openers.ts";
import { type JobOptions, optionsSchema } from "./options.ts";
import { loadSections, pressFor } from "./prepare.ts";
import { advance, newSearch, orderFor, receive } from "./search.ts";
import { seedOf } from "./start.ts";

export type GenerateOptions = Pick<JobOptions, "seed" | "date" | "folder" | "signal">;

interface Made {
  readonly record: Accepted;
  readonly plan: SectionPlan;
  readonly slot: number;
}

/**
 * Yields the records that `run` would write, each proved, in book order. Throws `UserError` for a bad
 * config, and where a section falls short of its count.
 */
export async function* generateRecords(
  catalogue: Catalogue,
  named: string | object,
  given: GenerateOptions = {},
): AsyncGenerator<StoredRecord> {
  const options: GenerateOptions = validate(optionsSchema, given, byKey);
  const config = await openConfig(named, catalogue, options.folder);
  if (config.series) {
    const reason = "a series needs its ledger. Remove it, or make the puzzles with runJob.";
    throw new UserError(reason, config.locate(["series"]));
  }
  const kinds = [...new Set(config.sections.map(({ kind }) => kind))].filter(
    ({ finish }) => finish,
  );
  const made: Made[] = [];
  for await (const puzzle of accepted(config, options)) {
    if (kinds.length === 0) yield puzzle.record;
    else made.push(puzzle);
  }

  const book = made.map(({ record }) => record);
  const planOf: Memory["planOf"] = ({ id }) => {
    const [{ plan, slot }] = made.filter(({ record }) => record.id === id);
    return slotPlanOf(plan, slot);
  };
  const memory = { language: config.book.language, series: [], planOf };
  const dressed = kinds.flatMap((kind) =>
    finished(
      kind,
      book.filter((record) => record.kind === kind.name),
      memory,
    ),
  );
  const byId = new Map(dressed.map((record) => [record.id, record]));
  yield* book.map((record) => byId.get(record.id) ?? record);
}

async function* accepted(
  config: Config,
  { seed, signal, date = today() }: GenerateOptions,
): AsyncGenerator<Made> {
  const inputs = await loadSections(config);
  const { page } = await pressFor(config, date, false);
  const plans = planSections(config.sections, inputs, {
    seed: seedOf(seed ?? config.seed, date),
    page,
    hasEditions: config.editions.length > 0,
  });
  const taken = new Set<string>();
  for (const [at, plan] of plans.entries()) {
    const { kind, locate } = config.sections[at];
    const task = { section: plan, inputs: plan.inputs };
    const stretches = plan.stretches();
    const held: Made[] = [];
    for (let slot = 0; slot < plan.count; slot++) {
      const search = newSearch(plan.slotAt(slot));
      let standing = advance(search, (id) => taken.has(id));
      while (standing.status === "wanting") {
        await yieldToEvents(undefined, { signal });
        const order = orderFor(search);
        const generated = generateAttempt(kind, order, order.attempt, plan.supplies);
        receive(search, [checkAttempt(kind, task, order, order.attempt, generated)], plan);
        standing = advance(search, (id) => taken.has(id));
      }
      if (standing.status === "stopped") {
        throw new UserError(
          `it made ${slot} of ${plan.count}. ${standing.stop.message}`,
          locate([]),
        );
      }
      taken.add(standing.entry.id);
      const record = JSON.parse(withOpener(standing.entry.record, config.sections[at]));
      if (stretches.length > 0) held.push({ record, plan, slot });
      else yield { record, plan, slot };
    }
    for (const stretch of stretches) {
      const order = inOrder(stretch, (slot) => held[slot].record.measures?.score);
      yield* order.map((slot) => held[slot]);
    }
  }
}
