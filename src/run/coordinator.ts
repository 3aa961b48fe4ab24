/**
 * Fills a job's slots. Workers run ahead within a bounded window, but puzzles are accepted strictly
 * in book order, each batch in one transaction with its section's cursor. So the ledger always holds
 * a prefix of the book, and the book does not depend on timing, on workers or on interruptions.
 */

import { setImmediate as yieldToEvents } from "node:timers/promises";
import type { SectionPlan } from "../job/plan.ts";
import { MOST_NAMED } from "../job/themes.ts";
import { UserError } from "../kit/errors.ts";
import type { Earlier } from "../kit/kind.ts";
import { counted } from "../kit/plural.ts";
import type { Ledger, ProvedPuzzle } from "../ledger/ledger.ts";
import { type Dispatcher, dispatcherFor } from "./dispatch.ts";
import { headStarter, isCheap } from "./head-start.ts";
import { sortRamp } from "./ramp-order.ts";
import { beginDraft, knowingOf, knownToDraft, recollectionOf, revise } from "./recall.ts";
import { advance, newSearch, type Search, type Stop, takenIn } from "./search.ts";
import type { Stock } from "./stock.ts";
import { countDropped, countMade, storedTally, storeTally, type Tally } from "./tally.ts";
import type { Executor } from "./task.ts";

/** Batches in flight for each worker: enough to keep all busy behind one slow puzzle. */
const WINDOW = 8;

export interface SectionState {
  readonly index: number;
  readonly plan: SectionPlan;
  tally: Tally;
  stop?: Stop;
}

export interface Workplace {
  readonly ledger: Ledger;
  readonly run: number;
  readonly executor: Executor;
  /** Without one, every puzzle is generated and goes into the book. */
  readonly stock?: Stock;
  readonly signal?: AbortSignal;
  /** Called after each batch. */
  onProgress(section: SectionState): void;
}

interface Batch {
  readonly section: SectionState;
  readonly dispatcher: Dispatcher;
  readonly searches: Search[];
  /** What the stock has for some of them, for which nothing is generated. */
  readonly offers: Map<Search, ProvedPuzzle>;
  /** Whether the puzzles that its attempts must know of have been accepted. */
  isReady(): boolean;
  /** Sets workers on it. Later calls give the same promise. */
  headStart(): Promise<void>;
  /** What is known of the book if so many puzzles of its section are. */
  knowing(count: number): Earlier;
}

export function sectionStates(
  plans: readonly SectionPlan[],
  ledger: Ledger,
  run: number,
): SectionState[] {
  return plans.map((plan, index) => ({ index, plan, tally: storedTally(ledger, run, index) }));
}

export function totals(sections: readonly SectionState[]): { count: number; made: number } {
  return {
    count: sections.reduce((sum, { plan }) => sum + plan.count, 0),
    made: sections.reduce((sum, { tally }) => sum + tally.made, 0),
  };
}

/** Where the puzzle with this number, as the book prints it, was made. */
export function placeOf(
  number: number,
  sections: readonly SectionState[],
): { section: SectionState; slot: number } {
  let slot = number - 1;
  for (const section of sections) {
    if (slot < section.tally.made) return { section, slot };
    slot -= section.tally.made;
  }
  throw new UserError(`The job has no puzzle ${number}.`);
}

/** Brings each section to its count or to its stop. If it throws, `sections` is still true. */
export async function fillSections(
  sections: readonly SectionState[],
  workplace: Workplace,
): Promise<void> {
  const upcoming = batches(sections, workplace);
  const window: Batch[] = [];
  for (;;) {
    while (window.length < WINDOW * workplace.executor.capacity) {
      const next = upcoming.next();
      if (next.done) break;
      window.push(next.value);
    }
    for (const waiting of window) if (waiting.isReady()) void waiting.headStart();
    const batch = window.shift();
    if (!batch) return;
    if (!batch.section.stop) await complete(batch, workplace);
    // A batch from the stock waits for no worker, so a signal would otherwise go unheard.
    await yieldToEvents(undefined, { signal: workplace.signal });
  }
}

function* batches(
  sections: readonly SectionState[],
  { executor, ledger, run, stock }: Workplace,
): Generator<Batch> {
  const recollect = recollectionOf(ledger, run);
  for (const section of sections) {
    const { plan, index } = section;
    const knowing = knowingOf(recollect, plan, index);
    const before = sections.slice(0, index).filter((other) => other.plan.kind === plan.kind);
    const dispatcher = dispatcherFor(plan, executor, ledger);
    const startAhead = headStarter(dispatcher, executor, () => section.stop !== undefined);
    const isInTurn = stock?.isTakenInTurn(index) ?? false;
    for (let slot = section.tally.made; slot < plan.count && !section.stop; ) {
      // Towards the end of a section batches shrink, so that the workers finish together.
      const share = Math.ceil((plan.count - slot) / (2 * executor.capacity));
      const isRecalling = slot < plan.recalling;
      const known = isInTurn ? slot : knownToDraft(slot);
      const mustWait = isRecalling || isInTurn;
      const length = mustWait ? 1 : Math.min(dispatcher.batchSize(), share);
      const searches = Array.from({ length }, () => searchAt(plan, slot++));
      const offers = new Map<Search, ProvedPuzzle>();
      const askStock = (): void => {
        for (const search of searches.filter(isPlanned)) {
          const offer = stock?.offer(index, search.plan);
          if (offer) offers.set(search, offer);
        }
      };
      if (!isInTurn) askStock();
      const isReady = (): boolean =>
        !mustWait || (section.tally.made >= known && before.every(hasEnded));
      const headStart = once(() => {
        if (isInTurn) askStock();
        if (isRecalling) beginDraft(searches[0], knowing);
        return startAhead(searches.filter((search) => !offers.has(search)));
      });
      yield { section, dispatcher, searches, offers, isReady, headStart, knowing };
    }
  }
}

function hasEnded({ plan, tally, stop }: SectionState): boolean {
  return stop !== undefined || tally.made === plan.count;
}

function once(start: () => Promise<void>): () => Promise<void> {
  let started: Promise<void> | undefined;
  return () => {
    if (!started) {
      started = start();
      // A failure is met when the batch's turn comes, if it ever does.
      started.catch(() => {});
    }
    return started;
  };
}

function isPlanned({ outcomes }: Search): boolean {
  return outcomes.length === 0;
}

/** A huge section is only sampled beforehand, so a slot's plan can still be refused here. */
function searchAt(plan: SectionPlan, slot: number): Search {
  try {
    return newSearch(plan.slotAt(slot));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const search = newSearch({ slot, seed: "", settings: {} });
    search.outcomes.push({ status: "impossible", reason: error.message });
    return search;
  }
}

async function complete(batch: Batch, workplace: Workplace): Promise<void> {
  const { section, dispatcher, searches, offers } = batch;
  await batch.headStart();
  for (;;) {
    accept(batch, workplace);
    workplace.onProgress(section);
    if (section.stop && searches[0].plan.subject) {
      section.stop = await withLaterThemes(section.stop, batch, workplace);
    }
    if (searches.length === 0 || section.stop) return;
    const [first] = searches;
    const lacking = searches.filter((search) => !offers.has(search));
    await dispatcher.pursue(lacking, (search) => search === first || isCheap(search));
  }
}

/** A theme has stopped its section. The later ones are tried too, so one round of mending is enough. */
async function withLaterThemes(
  stop: Stop,
  { section: { plan, tally }, dispatcher }: Batch,
  { ledger, executor }: Workplace,
): Promise<Stop> {
  const later = plan.count - tally.made - 1;
  if (later === 0) return stop;
  const faults: string[] = [];
  const isThemeToBlame = stop.cause !== "refuted" && stop.cause !== "crashed";
  let slot = tally.made + 1;
  while (isThemeToBlame && slot < plan.count && faults.length < MOST_NAMED) {
    const length = Math.min(executor.capacity, plan.count - slot);
    const searches = Array.from({ length }, () => searchAt(plan, slot++));
    await Promise.all(searches.map((search) => dispatcher.pursue([search], () => true)));
    const taken = takenIn(ledger, searches);
    for (const search of searches) {
      const standing = advance(search, taken);
      if (standing.status === "stopped") faults.push(standing.stop.message);
    }
  }
  const isAllNamed = isThemeToBlame && slot === plan.count && faults.length <= MOST_NAMED;
  const outlook = `The section ends before "${plan.slotAt(tally.made).title}", which leaves out ${counted(later + 1, "theme")}. ${isAllNamed ? "All that are not named here can be made." : "More of them may need mending."}`;
  return { ...stop, message: [stop.message, ...faults.slice(0, MOST_NAMED), outlook].join("\n") };
}

/** Moves a batch's leading puzzles to the ledger. Only here, under its lock, is a puzzle truly new. */
function accept(batch: Batch, { ledger, run, stock }: Workplace): void {
  const { section, dispatcher, searches, offers } = batch;
  const tally = structuredClone(section.tally);
  tally.seconds += dispatcher.takeSeconds();
  section.stop = ledger.transaction(() => {
    const taken = takenIn(ledger, searches);
    let stop: Stop | undefined;
    while (searches.length > 0) {
      const [search] = searches;
      const position = { run, section: section.index, slot: tally.made };
      const offer = offers.get(search);
      offers.delete(search);
      const drawn = offer && stock?.take(position, search.plan, offer);
      if (drawn) {
        countMade(tally, drawn);
        tally.fromStock = (tally.fromStock ?? 0) + 1;
        searches.shift();
        continue;
      }
      const standing = advance(search, taken);
      if (standing.status === "stopped") stop = standing.stop;
      if (standing.status !== "found") break;
      if (search.isDraft) {
        revise(search, standing.entry.record, batch.knowing(tally.made));
        break;
      }
      if (stock?.isFilled) stock.put(position, search.plan, standing.entry);
      else ledger.add(position, standing.entry);
      taken.add(standing.entry.id);
      countMade(tally, standing.entry);
      countDropped(tally, search);
      searches.shift();
    }
    if (tally.made === section.plan.count && !stock?.isFilled) {
      sortRamp(ledger, run, section.index, section.plan);
    }
    storeTally(ledger, run, section.index, tally);
    return stop;
  });
  // Not stored, since a rerun tries the slot that stopped again from its start.
  if (section.stop) countDropped(tally, searches[0]);
  section.tally = tally;
}
