/**
 * Lets a puzzle be made with those before it in view. A slot's first try is a draft, made knowing all
 * but the last few slots, so that workers can go side by side. When its turn comes it goes back to a
 * worker with what has been accepted since. What a try knows follows from its place, never from timing.
 */

import type { SectionPlan } from "../job/plan.ts";
import type { Earlier } from "../kit/kind.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { Search } from "./search.ts";

/**
 * So many slots of a section can be at work at once. More would gain nothing: drafts are mended one at
 * a time, which for a crossword is a third of the work already, and grows with what a draft cannot know.
 */
const SIDE_BY_SIDE = 6;
/** The latest puzzles of a series' other volumes that a try knows of. */
const MOST_OF_SERIES = 100;

/** The traces of a kind's puzzles in the book and its series, less those that `isHidden` names. */
export type Recollection = (
  plan: SectionPlan,
  isHidden: (section: number, slot: number) => boolean,
) => Earlier;

export function recollectionOf(ledger: Ledger, run: number): Recollection {
  const traces = new Map<string, string>();
  const ofSeries = new Map<string, string[]>();
  return ({ kind, traceOf = () => "" }, isHidden) => {
    const series =
      ofSeries.get(kind) ?? ledger.latestElsewhere(run, kind, MOST_OF_SERIES).map(traceOf);
    ofSeries.set(kind, series);
    const book = ledger.placesOfKind(run, kind).flatMap(({ id, section, slot }) => {
      if (isHidden(section, slot)) return [];
      const trace = traces.get(id) ?? traceOf(ledger.puzzleAt({ run, section, slot }).record ?? "");
      traces.set(id, trace);
      return trace;
    });
    return { book, series };
  };
}

/** Gives what is known of the book if so many puzzles of one section are. Those must be in the ledger. */
export function knowingOf(
  recollect: Recollection,
  plan: SectionPlan,
  section: number,
): (count: number) => Earlier {
  // One slot's revision and a later slot's draft ask for the same, one after the other.
  let last: { count: number; earlier: Earlier } | undefined;
  return (count) => {
    if (last?.count !== count) {
      const earlier = recollect(plan, (other, slot) => other === section && slot >= count);
      last = { count, earlier };
    }
    return last.earlier;
  };
}

/** How many of its section's puzzles a slot's draft knows, and so must wait for. */
export function knownToDraft(slot: number): number {
  return Math.max(0, slot - SIDE_BY_SIDE + 1);
}

/** `knowing` gives what is known of the book if so many puzzles of the slot's own section are. */
export function beginDraft(search: Search, knowing: (count: number) => Earlier): void {
  const { slot } = search.plan;
  search.earlier = knowing(knownToDraft(slot));
  search.isDraft = knownToDraft(slot) < slot;
}

/** Sends a draft back, to be made to suit all the puzzles before it. */
export function revise(search: Search, record: string, earlier: Earlier): void {
  const { puzzle, solution } = JSON.parse(record);
  search.earlier = { ...earlier, draft: { puzzle, solution } };
  search.isDraft = false;
  search.outcomes.length = 0;
  search.attempt++;
  search.wasted = 0;
}
