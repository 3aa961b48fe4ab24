/**
 * Runs a pattern until it has turned to ash. A population that repeats is the cheap sign of it.
 * The proof is that the pattern splits into objects that each come back, and that none can meet.
 */

import type { Budget } from "../../../kit/budget.ts";
import type { Plane } from "../engine/plane.ts";
import { populationOf } from "../model/pattern.ts";
import { mayCollide, type Sighting, type Surveyor } from "./ash.ts";
import { historyOf } from "./orbit.ts";

export interface Patience {
  readonly generations: number;
  readonly longestPeriod: number;
  /** Whether objects that look apart may be taken to stay apart. A census can afford to. */
  readonly isHasty: boolean;
}

export interface Settled {
  /** When the ash was surveyed, which is some time after it formed. */
  readonly generation: number;
  readonly ash: readonly Sighting[];
}

/** Chaos seldom repeats its population for this many generations. */
const SHORTEST_CALM = 36;
const GENERATIONS_BETWEEN_LOOKS = 16;
/** A multiple of the common periods: 2, 3, 4, 5, 6, 15 and 30. */
const SHORTEST_STUDY = 60;
/** Steps of the budget are tiles. One cell of a history takes about as long as this many. */
const STEPS_PER_STUDIED_CELL = 25;

/** The plane must be at generation 0. Gives nothing once patience or the budget has run out. */
export function settle(
  plane: Plane,
  surveyor: Surveyor,
  patience: Patience,
  budget: Budget,
): Settled | undefined {
  const populations = [plane.population];
  while (populations.length <= patience.generations) {
    // Looks grow rarer with age, so that they stay a small share of the work.
    const wait = Math.max(GENERATIONS_BETWEEN_LOOKS, populations.length >> 5);
    for (let generation = 0; generation < wait; generation++) {
      if (!budget.spend(plane.step(1))) return undefined;
      populations.push(plane.population);
    }
    const period = periodOf(populations, patience.longestPeriod);
    if (period === undefined) continue;
    let ash = patience.isHasty ? surveyor.glance(plane.cells(), SHORTEST_STUDY) : undefined;
    if (!ash) {
      // A population repeats twice as often as a pattern that flips over, or four times if it turns.
      const generations = Math.max(SHORTEST_STUDY, 4 * period);
      if (!budget.spend(generations * plane.population * STEPS_PER_STUDIED_CELL)) return undefined;
      const history = historyOf(plane, generations);
      for (const cells of history.slice(1)) populations.push(populationOf(cells));
      ash = surveyor.study(history);
    }
    if (ash && !mayCollide(ash)) return { generation: populations.length - 1, ash };
  }
  return undefined;
}

/** The shortest period with which the latest populations have come round at least twice. */
function periodOf(populations: readonly number[], longest: number): number | undefined {
  const last = populations.length - 1;
  for (let period = 1; period <= longest; period++) {
    const calm = Math.max(SHORTEST_CALM, 2 * period);
    if (calm + period > last) return undefined;
    let back = 0;
    while (back < calm && populations[last - back] === populations[last - back - period]) back++;
    if (back === calm) return period;
  }
  return undefined;
}
