/** Gets a section's searches the attempts that they want, in tasks of a sensible size. */

import type { SectionPlan } from "../job/plan.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { advance, noteLoss, orderFor, receive, type Search, takenIn } from "./search.ts";
import { type Executor, WorkerLost } from "./task.ts";

/** Keeps one transaction, and the results that wait for their turn, small. */
const MOST_SLOTS = 250;
/** A task may run this many times its ideal length before it is cut short. */
const SLICE_FACTOR = 4;

export interface Dispatcher {
  /** How many slots make a task of the ideal length, by what they have cost so far. */
  batchSize(): number;
  /** Orders attempts until each search has its puzzle or `mayGoOn` says no, or one has stopped. */
  pursue(searches: readonly Search[], mayGoOn: (search: Search) => boolean): Promise<void>;
  /** The workers' time since this was last asked. */
  takeSeconds(): number;
}

export function dispatcherFor(plan: SectionPlan, executor: Executor, ledger: Ledger): Dispatcher {
  const { kind, key, title, inputs } = plan;
  const spent = { milliseconds: 0, slots: 0, reported: 0 };

  function stillWanting(searches: readonly Search[]): Search[] {
    const taken = takenIn(ledger, searches);
    const wanting: Search[] = [];
    for (const search of searches) {
      const { status } = advance(search, taken);
      if (status === "stopped") break;
      if (status === "wanting") wanting.push(search);
    }
    return wanting;
  }

  async function order(wanting: readonly Search[]): Promise<void> {
    const searches = wanting[0].losses === undefined ? wanting : [wanting[0]];
    const orders = searches.map(orderFor);
    const sliceMs = executor.taskMs * SLICE_FACTOR;
    try {
      const results = await executor.run({
        kind,
        section: { key, title },
        inputs,
        orders,
        sliceMs,
      });
      for (const [at, outcomes] of results.attempts.entries())
        receive(searches[at], outcomes, plan);
      spent.milliseconds += results.milliseconds;
      spent.slots += results.attempts.length;
    } catch (error) {
      if (!(error instanceof WorkerLost)) throw error;
      for (const search of searches) noteLoss(search, error.message);
    }
  }

  return {
    batchSize() {
      const affordable = Math.floor((executor.taskMs * spent.slots) / (spent.milliseconds + 1));
      // Never more than have been timed, as the first few may have been lucky.
      return Math.max(1, Math.min(affordable, spent.slots, MOST_SLOTS));
    },
    async pursue(searches, mayGoOn) {
      let wanting = stillWanting(searches);
      while (wanting.length > 0 && mayGoOn(wanting[0])) {
        await order(wanting);
        wanting = stillWanting(wanting);
      }
    },
    takeSeconds() {
      const seconds = (spent.milliseconds - spent.reported) / 1000;
      spent.reported = spent.milliseconds;
      return seconds;
    },
  };
}
