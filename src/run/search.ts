/**
 * The search for one slot's puzzle. It is a fold over the slot's attempts in their own order, so how
 * many were made ahead of need, by which worker and when, changes nothing.
 */

import { FULL_PATIENCE, type SectionPlan, type SlotPlan } from "../job/plan.ts";
import type { Earlier } from "../kit/kind.ts";
import type { Ledger, ProvedPuzzle } from "../ledger/ledger.ts";
import { attemptSeed } from "./attempt.ts";
import type { Checked, Order } from "./task.ts";

/** A slot is given up after this much effort, where an attempt that spends its whole budget is 1. */
const MOST_EFFORT = FULL_PATIENCE;
/** However cheap an attempt was, it counts this much: 400 misses, or 2,000 duplicates in a row. */
const LEAST_EFFORT = { miss: 1 / 10, duplicate: 1 / 50 };
/** How often one attempt may cost a worker its life. */
const MOST_LOSSES = 3;
const MOST_ATTEMPTS_ORDERED = 256;

/** After so many the params are to blame, not the draw. The puzzle is then kept for a larger page. */
const MOST_OVERSIZE = 5;
const OVERSIZE: Checked = { status: "dropped", reason: "too large for the page", effort: 0 };

export const DUPLICATE = "duplicate";

/** Why a section could go no further. */
export interface Stop {
  readonly cause: "exhausted" | "gave-up" | "impossible" | "refuted" | "crashed";
  readonly message: string;
  /** The refuted record. */
  readonly record?: string;
}

export type Standing =
  | { readonly status: "wanting" }
  | { readonly status: "found"; readonly entry: ProvedPuzzle }
  | { readonly status: "stopped"; readonly stop: Stop };

export interface Search {
  readonly plan: SlotPlan;
  /** The first attempt that has not been dropped, and the outcomes known from it on. */
  attempt: number;
  readonly outcomes: Checked[];
  readonly dropped: Map<string, number>;
  lastDetail?: string;
  effort: number;
  /** The budgets that its misses really spent. */
  wasted: number;
  /** How many proved puzzles were passed over because the page could not hold them. */
  oversize: number;
  /** Set once a worker was lost with this slot in hand. Attempts then go out one at a time. */
  losses?: number;
  /** What its attempts know of the book. A draft among that is for the next attempt alone. */
  earlier?: Earlier;
  /** Set while what it finds is not for the book yet. See `recall.ts`. */
  isDraft?: boolean;
}

export function newSearch(plan: SlotPlan, attempt = 0): Search {
  return { plan, attempt, outcomes: [], dropped: new Map(), effort: 0, wasted: 0, oversize: 0 };
}

/** Which of the puzzles that these searches have in hand are duplicates. */
export function takenIn(ledger: Ledger, searches: readonly Search[]): Set<string> {
  const ids: string[] = [];
  for (const { outcomes } of searches) {
    for (const outcome of outcomes) if (outcome.status === "proved") ids.push(outcome.entry.id);
  }
  return ledger.knownAmong(ids);
}

/**
 * Passes over the outcomes that will not do, up to the first that will. A draft may repeat a puzzle
 * that it could not know of, and would do so at every try, so only its revision must be new.
 */
export function advance(search: Search, taken: ReadonlySet<string>): Standing {
  while (search.effort < MOST_EFFORT && !seemsHopeless(search)) {
    const outcome = search.outcomes.at(0);
    if (!outcome) return { status: "wanting" };
    if (outcome.status === "dropped") {
      drop(search, outcome.reason, Math.max(outcome.effort, LEAST_EFFORT.miss));
      search.wasted += outcome.effort;
      search.lastDetail = outcome.detail ?? search.lastDetail;
    } else if (outcome.status !== "proved") {
      return stopped(search, stopAt(search, outcome));
    } else if (!search.isDraft && taken.has(outcome.entry.id)) {
      drop(search, DUPLICATE, duplicateEffort(outcome.effort, search.plan.slot));
    } else return { status: "found", entry: outcome.entry };
  }
  return stopped(search, givenUp(search));
}

/** A duplicate shows that the settings work, so it earns the slot its full effort. */
function seemsHopeless({ plan, wasted, dropped }: Search): boolean {
  return wasted >= (plan.patience ?? MOST_EFFORT) && !dropped.has(DUPLICATE);
}

function stopped({ plan: { subject } }: Search, stop: Stop): Standing {
  const message = subject ? `${subject} cannot be made: ${stop.message}` : stop.message;
  return { status: "stopped", stop: { ...stop, message } };
}

/**
 * The last of n puzzles takes about n tries to find. So however dear a duplicate was, a slot may
 * meet 160 of them, and 8 more for each puzzle that its section already has.
 */
function duplicateEffort(effort: number, slot: number): number {
  return Math.max(LEAST_EFFORT.duplicate, Math.min(effort, MOST_EFFORT / (160 + 8 * slot)));
}

function drop(search: Search, reason: string, effort: number): void {
  search.outcomes.shift();
  search.attempt++;
  search.effort += effort;
  if (search.earlier?.draft) search.earlier = { ...search.earlier, draft: undefined };
  search.dropped.set(reason, (search.dropped.get(reason) ?? 0) + 1);
}

/** The more duplicates a slot has met, the more candidates it asks for at once. */
export function orderFor({ plan, attempt, dropped, losses, earlier }: Search): Order {
  const wanted = Math.max(1, dropped.get(DUPLICATE) ?? 0);
  const mostAttempts = losses === undefined && !earlier?.draft ? MOST_ATTEMPTS_ORDERED : 1;
  // The plan comes last, as Node 20 is slow to add keys to a copy.
  return { attempt, wanted, mostAttempts, earlier, ...plan };
}

export function receive(
  search: Search,
  outcomes: readonly Checked[],
  { fitsPage }: Pick<SectionPlan, "fitsPage"> = {},
): void {
  for (const outcome of outcomes) {
    const isOversize =
      outcome.status === "proved" &&
      !search.isDraft &&
      search.oversize < MOST_OVERSIZE &&
      fitsPage?.(outcome.entry.record) === false;
    if (isOversize) search.oversize++;
    search.outcomes.push(isOversize ? OVERSIZE : outcome);
  }
  if (search.losses) search.losses = 0;
}

/** Only a loss in a task of one attempt shows which attempt is to blame. */
export function noteLoss(search: Search, reason: string): void {
  search.losses = search.losses === undefined ? 0 : search.losses + 1;
  if (search.losses < MOST_LOSSES) return;
  search.outcomes.push({ status: "crashed", reason: `${reason}, ${MOST_LOSSES} times over.` });
}

function stopAt(
  { plan, attempt }: Search,
  outcome: Exclude<Checked, { status: "proved" | "dropped" }>,
): Stop {
  if (outcome.status === "impossible") return { cause: "impossible", message: outcome.reason };
  const seed = attemptSeed(plan.seed, attempt);
  const candidate = `the candidate of slot ${plan.slot}, attempt ${attempt} (seed ${seed})`;
  if (outcome.status === "crashed") {
    return { cause: "crashed", message: `Making ${candidate} failed: ${outcome.reason}` };
  }
  const message = `The checker refuted ${candidate}, which is a bug. Please report it with refuted.jsonl. The rule was ${outcome.reason}`;
  return { cause: "refuted", message, record: outcome.record };
}

function givenUp({ dropped, lastDetail, effort }: Search): Stop {
  const counts = [...dropped].sort(([, a], [, b]) => b - a);
  const tries = counts.reduce((sum, [, count]) => sum + count, 0);
  const reasons = counts.map(([reason, count]) => `${reason}: ${count}`).join(", ");
  // No attempt made anything new, so any duplicate shows that the settings work but are used up.
  if (dropped.has(DUPLICATE)) {
    const message = `The puzzles with these params have run out: ${tries} tries in a row found none that is new (${reasons}). Ask for fewer, or for larger ones.`;
    return { cause: "exhausted", message };
  }
  const remedy = lastDetail?.replace(/\.?$/, ".") ?? "Change the section's size or grade.";
  const failed = tries === 1 ? "A long try" : `${tries} tries in a row`;
  const longer = effort < MOST_EFFORT ? " To search for longer, set `patient` to true." : "";
  const message = `${failed} gave no puzzle (${reasons}). ${remedy}${longer}`;
  return { cause: "gave-up", message };
}
