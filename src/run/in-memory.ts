/** A config's puzzles, made on the calling thread with no folder and no ledger. */

import { setImmediate as yieldToEvents } from "node:timers/promises";
import { byKey, validate } from "../io/validate.ts";
import { type Config, openConfig } from "../job/config.ts";
import { today } from "../job/date.ts";
import { planSections, type SectionPlan } from "../job/plan.ts";
import type { Section } from "../job/section.ts";
import { inOrder } from "../job/stretches.ts";
import { UserError } from "../kit/errors.ts";
import type { Earlier, Memory } from "../kit/kind.ts";
import type { ProvedPuzzle } from "../ledger/ledger.ts";
import type { StoredRecord } from "../proof/record.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { checkAttempt, generateAttempt } from "./attempt.ts";
import { type Accepted, finished, slotPlanOf } from "./finish.ts";
import { withOpener } from "./openers.ts";
import { type JobOptions, optionsSchema } from "./options.ts";
import { loadSections, pressFor } from "./prepare.ts";
import { beginDraft, revise } from "./recall.ts";
import { advance, newSearch, orderFor, receive, type Search } from "./search.ts";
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
  const traces = new Map<string, string[]>();
  for (const [at, plan] of plans.entries()) {
    const section = config.sections[at];
    const before = traces.get(plan.kind) ?? [];
    const own: string[] = [];
    const knowing = (count: number): Earlier => ({
      book: [...before, ...own.slice(0, count)],
      series: [],
    });
    const stretches = plan.stretches();
    const held: Made[] = [];
    for (let slot = 0; slot < plan.count; slot++) {
      const search = newSearch(plan.slotAt(slot));
      const find = (): Promise<ProvedPuzzle> => found(search, section, plan, taken, signal);
      if (slot < plan.recalling) beginDraft(search, knowing);
      if (search.isDraft) revise(search, (await find()).record, knowing(slot));
      const { id, record: line } = await find();
      taken.add(id);
      if (plan.traceOf) own.push(plan.traceOf(line));
      const made = { record: JSON.parse(withOpener(line, section)), plan, slot };
      if (stretches.length > 0) held.push(made);
      else yield made;
    }
    const order = stretches.flatMap((stretch) =>
      inOrder(stretch, (slot) => held[slot].record.measures?.score),
    );
    yield* order.map((slot) => held[slot]);
    traces.set(plan.kind, [...before, ...own.map((_, slot) => own[order[slot] ?? slot])]);
  }
}

async function found(
  search: Search,
  { kind, locate }: Section,
  plan: SectionPlan,
  taken: ReadonlySet<string>,
  signal?: AbortSignal,
): Promise<ProvedPuzzle> {
  const task = { section: plan, inputs: plan.inputs };
  for (;;) {
    const standing = advance(search, taken);
    if (standing.status === "found") return standing.entry;
    if (standing.status === "stopped") {
      const reason = `it made ${search.plan.slot} of ${plan.count}. ${standing.stop.message}`;
      throw new UserError(reason, locate([]));
    }
    await yieldToEvents(undefined, { signal });
    const order = orderFor(search);
    const generated = generateAttempt(kind, order, order.attempt, plan.supplies);
    receive(search, [checkAttempt(kind, task, order, order.attempt, generated)], plan);
  }
}
