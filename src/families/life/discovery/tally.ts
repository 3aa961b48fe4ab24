/** Counting objects by their apgcodes. */

import type { Rule } from "../model/pattern.ts";
import type { PatternType } from "../schema.ts";
import type { Sighting } from "./ash.ts";
import { type Names, namesOf } from "./names.ts";
import type { Orbit } from "./orbit.ts";

export type Tallies = Map<string, { readonly orbit: Orbit; count: number }>;

export interface ObjectCount extends Names {
  readonly type: PatternType;
  readonly period: number;
  readonly count: number;
}

export function countInto(tallies: Tallies, ash: readonly Sighting[]): Tallies {
  for (const { orbit } of ash) {
    const key = orbit.apgcode ?? `${orbit.type} ${orbit.period}`;
    const tally = tallies.get(key);
    if (tally) tally.count++;
    else tallies.set(key, { orbit, count: 1 });
  }
  return tallies;
}

/** The commonest first, and equals by their apgcodes. */
export function ranked(tallies: Tallies, rule: Rule): ObjectCount[] {
  return [...tallies]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, { orbit, count }]) => {
      const { type, period, apgcode } = orbit;
      return { type, period, ...namesOf(apgcode, rule), count };
    })
    .sort((one, other) => other.count - one.count);
}
