/**
 * Work on slots before their turn. It decides when attempts are made, and never which one is taken.
 *
 * The first slot of each grade is on trial. Until it has its puzzle, only as many slots start as there
 * are workers: else a hopeless section's later slots would take the time that it needs to give up.
 */

import type { Dispatcher } from "./dispatch.ts";
import { advance, type Search } from "./search.ts";
import type { Executor } from "./task.ts";

/** The effort that a slot may take before its turn, when its section may yet stop short of it. */
const EFFORT_AHEAD = 4;

interface Trial {
  readonly search: Search;
  readonly ended: Promise<void>;
}

export function isCheap({ effort, losses }: Search): boolean {
  return effort < EFFORT_AHEAD && losses === undefined;
}

/** Gives a function that starts on a section's batches, which it must get in their order. */
export function headStarter(
  dispatcher: Dispatcher,
  executor: Executor,
  hasStopped: () => boolean,
): (searches: readonly Search[]) => Promise<void> {
  let trial: Trial | undefined;

  async function start(searches: readonly Search[], tried?: Search): Promise<void> {
    const earlier = trial;
    if (earlier && searches[0].plan.slot >= earlier.search.plan.slot + executor.capacity) {
      await earlier.ended;
      if (advance(earlier.search, new Set()).status === "stopped") return;
    }
    const mayGoOn = (search: Search): boolean =>
      search === tried ? search.losses === undefined : isCheap(search);
    await dispatcher.pursue(searches, (search) => !hasStopped() && mayGoOn(search));
  }

  return async (searches) => {
    if (searches.length === 0) return;
    const search = searches.find(
      ({ plan }) => plan.patience && (!trial || plan.grade !== trial.search.plan.grade),
    );
    const ended = start(searches, search);
    if (search) trial = { search, ended };
    await ended;
  };
}
