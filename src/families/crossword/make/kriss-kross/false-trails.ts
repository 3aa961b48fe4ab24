/** How far a grid leads astray a solver who pencils in any word that fits, and works outwards. */

import type { Progress } from "../../model/deduction.ts";

/** Starting places, spread over the grid. */
const STARTS = 6;
/** For each word. A solver who has rubbed out so many is lost, and more would tell nothing new. */
const MOST_RUBBED_OUT = 12;

/** The wrong words that get written, as a geometric mean over several starts. */
export function falseTrails(start: Progress): number {
  const { length } = start.fits;
  let product = 1;
  for (let at = 0; at < STARTS; at++) {
    product *= 1 + rubbedOut(start, outwardsFrom(start, Math.floor((at * length) / STARTS)));
  }
  return product ** (1 / STARTS) - 1;
}

function outwardsFrom({ crossings }: Progress, first: number): number[] {
  const order = new Set([first]);
  for (const slot of order) for (const { other } of crossings[slot]) order.add(other);
  return [...order];
}

function rubbedOut({ crossings, fits }: Progress, order: readonly number[]): number {
  const written: (readonly string[] | undefined)[] = fits.map(() => undefined);
  const most = MOST_RUBBED_OUT * order.length;
  let wrong = -order.length;
  const goOn = (depth: number): void => {
    const slot = order[depth];
    for (const word of fits[slot]) {
      const clashes = crossings[slot].some(
        ({ at, other, otherAt }) => (written[other]?.[otherAt] ?? word[at]) !== word[at],
      );
      if (clashes || wrong >= most || written.includes(word)) continue;
      wrong++;
      written[slot] = word;
      if (depth + 1 < order.length) goOn(depth + 1);
      written[slot] = undefined;
    }
  };
  goOn(0);
  return Math.max(0, wrong);
}
