/** What is wished of a pattern. Each one that cannot be filled makes the next a little looser. */

import type { Lexicon } from "../dense/lexicon.ts";
import type { Extent } from "../freeform/layout.ts";
import { FAULT, type Taste } from "./pattern-cost.ts";

/** By length. Short answers are dull and soon used up, and long ones are hard to cross. */
const LENGTH_COSTS = [0, 0, 8, 2.6, 0.9, 0.1, -0.3, -0.5, -0.6, -0.4, 0, 1.5, 3];
/** A length with fewer words than this costs more, and this much more for each halving. */
const SCARCITY = { ample: 250, halving: 1 };
/** At first four letters in five are crossed, and at the loosest three in five. */
const UNCROSSED_COSTS = { first: 0.6, loosest: -3.4 };
/** At the loosest, each letter of an entry beyond so many costs this much more. */
const LONG_ENTRY = { from: 5, cost: 1.1 };
/**
 * Looseness runs from 0 to 1. So much is added by each failure, by each halving of the list below an
 * ample one, and by given words that would fill the whole grid.
 */
const LOOSENING = { failure: 0.04, halving: 0.3, given: 1.8 };
const AMPLE_LIST = 7000;
/** By the lines of a cell. Few pairs of clues fit into four. */
const SHARED_COSTS = { usual: 0.2, tight: 2.5 };
const LINES_FOR_TWO = 5;

export interface Wishes extends Extent {
  readonly lexicon: Lexicon;
  readonly lines: number;
  /** Of the words that must go in. */
  readonly lengths: readonly number[];
}

export function tasteFor(wishes: Wishes, failures: number): Taste {
  const { width, height, lexicon, lines, lengths } = wishes;
  const { first, loosest } = UNCROSSED_COSTS;
  const given = lengths.reduce((sum, length) => sum + length, 0) / (width * height);
  const listed = LENGTH_COSTS.reduce((sum, _, length) => sum + lexicon.count(length), 0);
  const looseness = Math.min(
    1,
    LOOSENING.failure * failures +
      LOOSENING.halving * halvings(AMPLE_LIST, listed) +
      LOOSENING.given * given,
  );
  const lengthCost = (length: number): number => {
    if (length < 2) return 0;
    const scarcity = SCARCITY.halving * halvings(SCARCITY.ample, lexicon.count(length));
    const excess = looseness * LONG_ENTRY.cost * Math.max(0, length - LONG_ENTRY.from);
    return Math.min(FAULT, (LENGTH_COSTS[length] ?? length / 2) + scarcity + excess);
  };
  return {
    lengthCosts: Array.from({ length: Math.max(width, height) + 1 }, (_, at) => lengthCost(at)),
    wantedLengths: lengths,
    uncrossed: first + looseness * (loosest - first),
    shared: SHARED_COSTS[lines < LINES_FOR_TWO ? "tight" : "usual"],
  };
}

function halvings(ample: number, count: number): number {
  return Math.max(0, Math.log2(ample / count));
}
