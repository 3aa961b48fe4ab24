/** The work on a slot: generate, then check. Time decides when a task returns, never what is made. */

import { withoutFolders } from "../job/plan.ts";
import type { GeneratedKind } from "../job/section.ts";
import { stepBudget } from "../kit/budget.ts";
import { UserError } from "../kit/errors.ts";
import { seededRandom } from "../kit/random.ts";
import type { Supplies } from "../kit/supplies.ts";
import { checkersOf } from "../proof/checker.ts";
import { checkRecord } from "../proof/index.ts";
import type { PuzzleRecord } from "../proof/record.ts";
import { completed } from "../registry/catalogue.ts";
import type { PackedAttempt } from "./packed-attempt.ts";
import type { Checked, Generated, Miss, Order, Results, Task } from "./task.ts";

export function attemptSeed(slotSeed: string, attempt: number): string {
  return `${slotSeed}-${attempt}`;
}

/** Works through a task's orders for as long as its slice lasts. */
export function fulfil<Item extends PackedAttempt | Checked>(
  { orders, sliceMs }: Task,
  tryOnce: (order: Order, attempt: number) => Item,
): Results<Item> {
  const start = performance.now();
  const elapsed = (): number => performance.now() - start;
  const attempts: Item[][] = [];
  for (const order of orders) {
    const items: Item[] = [];
    attempts.push(items);
    for (let made = 0; made < order.wanted && items.length < order.mostAttempts; ) {
      const item = tryOnce(order, order.attempt + items.length);
      items.push(item);
      if (item.status === "made" || item.status === "proved") made++;
      else if (item.status !== "dropped") return { attempts, milliseconds: elapsed() };
      if (elapsed() > sliceMs) return { attempts, milliseconds: elapsed() };
    }
  }
  return { attempts, milliseconds: elapsed() };
}

export function generateAttempt(
  { generator }: GeneratedKind,
  order: Order,
  attempt: number,
  supplies: Supplies,
): Generated {
  const random = seededRandom(attemptSeed(order.seed, attempt));
  try {
    const steps = generator.steps(order.settings);
    const budget = stepBudget(steps);
    const { settings, earlier } = order;
    const result = generator.generate(settings, random, budget, supplies, earlier, attempt);
    const effort = Math.min(1, Math.max(0, 1 - budget.left / steps || 0));
    if (result.status === "impossible") return result;
    if (result.status === "gave-up") return { ...result, status: "dropped", effort };
    const { status, ...candidate } = result;
    return misgraded(order, candidate.grade, effort) ?? { status, candidate, effort };
  } catch (error) {
    return error instanceof UserError
      ? { status: "impossible", reason: error.message }
      : crashed(error);
  }
}

/** Writes a candidate as a record, and gives the checker that text as a stranger would get it. */
export function checkAttempt(
  kind: GeneratedKind,
  { section, inputs }: Pick<Task, "section" | "inputs">,
  order: Order,
  attempt: number,
  generated: Generated,
): Checked {
  if (generated.status !== "made") return generated;
  const { name, generator, checker } = kind;
  const { candidate, effort } = generated;
  const { claim, puzzle, solution, grade, measures, credits } = candidate;
  const recipe = {
    version: generator.version,
    seed: attemptSeed(order.seed, attempt),
    section: section.key,
    slot: order.slot,
    attempt,
    params: withoutFolders(order.settings, inputs),
  };
  const notes = { grade, measures, section: section.title, title: order.title, credits, recipe };
  try {
    const stored = completed(
      { kind: name, claim, puzzle, solution, ...notes } as PuzzleRecord,
      kind,
    );
    const record = JSON.stringify(kind.finish ? { ...stored, isUnfinished: true } : stored);
    const { demands } = order;
    const verdict = checkRecord(checkersOf([checker]), JSON.parse(record), { demands });
    if (verdict.status === "refuted") {
      const maker = kind.plugin ? ` Its generator is that of the plug-in ${kind.plugin}.` : "";
      return { status: "refuted", reason: `${verdict.rule}: ${verdict.detail}${maker}`, record };
    }
    if (verdict.status === "undecided") {
      return { status: "dropped", reason: "undecided", detail: verdict.detail, effort: 1 };
    }
    const entry = { id: stored.id, kind: name, grade, record };
    return misgraded(order, grade, effort) ?? { status: "proved", entry, effort };
  } catch (error) {
    return crashed(error);
  }
}

function misgraded(
  { grade }: Order,
  measured: string | undefined,
  effort: number,
): Miss | undefined {
  if (grade === undefined || measured === grade) return undefined;
  const detail = `It measured ${measured ?? "no grade"}, not ${grade}. Change the size or the grade.`;
  return { status: "dropped", reason: "wrong grade", detail, effort };
}

function crashed(error: unknown): Miss {
  if (error instanceof UserError) return { status: "crashed", reason: error.message };
  return { status: "crashed", reason: (error instanceof Error && error.stack) || String(error) };
}
