/** What is wished of a pattern. Each one that cannot be filled makes the next a little looser. */

import type { Lexicon } from "../dense/lexicon.ts";
import type { Extent } from "../freeform/layout.ts";
import { FAULT, type Taste } from "./pattern-cost.ts";

/** By length. Short answers are dull and soon used up, and long ones are hard to cross. */
const LENGTH_COSTS = [0, 0, 8, 2.6, 0.9, 0.1, -0.3, -0.5, -0.6, -0.4, 0, 1.5, 3];
/** A length with fewer words than this costs more, and this much more for each halving. */
const SCARCITY = { ample: 250, halving: 1 };
/** At the first, four letters in five are crossed. At the last, three in five are. */
const UNCROSSED_COSTS = { first: 0.6, last: -1.4, step: 0.2 };
/** By the lines of a cell. Few pairs of clues fit into four. */
const SHARED_COSTS = { usual: 0.2, tight: 2.5 };
const LINES_FOR_TWO = 5;

export interface Wishes extends Extent {
  readonly lexicon: Lexicon;
  readonly lines: number;
  readonly themeLengths: readonly number[];
}

export function tasteFor(wishes: Wishes, failures: number): Taste {
  const { width, height, lexicon, lines, themeLengths } = wishes;
  const { first, last, step } = UNCROSSED_COSTS;
  const lengthCost = (length: number): number => {
    if (length < 2) return 0;
    const halvings = Math.max(0, Math.log2(SCARCITY.ample / lexicon.count(length)));
    return Math.min(FAULT, (LENGTH_COSTS[length] ?? length / 2) + SCARCITY.halving * halvings);
  };
  return {
    lengthCosts: Array.from({ length: Math.max(width, height) + 1 }, (_, at) => lengthCost(at)),
    wantedLengths: themeLengths,
    uncrossed: Math.max(last, first - step * failures),
    shared: SHARED_COSTS[lines < LINES_FOR_TWO ? "tight" : "usual"],
  };
}
