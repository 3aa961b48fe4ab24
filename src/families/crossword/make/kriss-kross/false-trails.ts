/**
 * How far a puzzle leads astray a solver who works outwards from one slot, pencils in any word that
 * fits, and rubs out when stuck. This rates any puzzle, with no kernel at hand. The layout search
 * counts the same and other habits on its own board, in `kernel/freeform/trails.ts`.
 */

import type { Progress, Spelling } from "../../model/deduction.ts";

/** Starting places, spread over the grid. */
const STARTS = 6;
/** For each word. A solver who has rubbed out so many is lost, and more would tell nothing new. */
export const MOST_OUTWARDS = 12;

/** The wrong words that are written. */
export function falseTrails(start: Progress): number {
  return meanOverStarts(start.fits.length, (first) => rubbedOut(start, outwardsFrom(start, first)));
}

/** A geometric mean, so that one unlucky start does not decide. */
export function meanOverStarts(slotCount: number, wrongFrom: (first: number) => number): number {
  let product = 1;
  for (let at = 0; at < STARTS; at++)
    product *= 1 + wrongFrom(Math.floor((at * slotCount) / STARTS));
  return product ** (1 / STARTS) - 1;
}

function outwardsFrom({ crossings }: Progress, first: number): number[] {
  const reached = new Set([first]);
  for (const slot of reached) for (const { other } of crossings[slot]) reached.add(other);
  return [...reached];
}

/** The words written in trying everything, less those of the solution. */
function rubbedOut({ fits, crossings }: Progress, order: readonly number[]): number {
  const most = MOST_OUTWARDS * fits.length;
  const written = new Array<Spelling | undefined>(fits.length).fill(undefined);
  const agrees = (word: Spelling, slot: number): boolean => {
    for (const { at, other, otherAt } of crossings[slot]) {
      const crossing = written[other];
      if (crossing && crossing[otherAt] !== word[at]) return false;
    }
    return !written.includes(word);
  };
  let wrong = -fits.length;
  const goOn = (filled: number): void => {
    if (filled === order.length) return;
    const slot = order[filled];
    for (const word of fits[slot]) {
      if (wrong >= most || !agrees(word, slot)) continue;
      wrong++;
      written[slot] = word;
      goOn(filled + 1);
      written[slot] = undefined;
    }
  };
  goOn(0);
  return Math.max(0, wrong);
}
