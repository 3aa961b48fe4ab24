/**
 * Takes out of a filled grid the answers that cannot stay, by filling the cells around them again.
 *
 * Invariant: the grid in hand is validly filled, and its theme words stand where they stood.
 */

import type { Budget } from "../../../../kit/budget.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { CLUE_COSTS } from "../../../../words/clue-choice.ts";
import type { IndexedWords } from "../dense/grids.ts";
import { patched } from "../dense/patch.ts";
import { type History, isOverused } from "./history.ts";
import { type Clued, clued, type Pool } from "./pool.ts";

/** A patch may bring in answers that cannot stay either. So many patches are made at most. */
const MOST_PATCHES = 30;

export interface Mending {
  readonly pool: Pool;
  readonly history: History;
  readonly mayRepeat: boolean;
  /** Asked only if something must be mended, since it is costly. */
  words(): IndexedWords;
}

/** Nothing, if an answer that cannot stay has no stand-in. */
export function mended(
  first: Rows,
  mending: Mending,
  random: Random,
  budget: Budget,
): Clued | undefined {
  const banned = new Set<string>();
  let rows: Rows | undefined = first;
  for (let patches = 0; rows && patches <= MOST_PATCHES; patches++) {
    const grid = clued(rows, mending.pool, random, mending.history.spent);
    const misfits = misfitsIn(grid, mending);
    if (misfits.length === 0) return grid;
    for (const word of misfits) banned.add(word);
    const terms = { banned, fixed: mending.pool.theme, words: mending.words() };
    rows = patched(rows, misfits[0], terms, random, budget);
  }
  return undefined;
}

/** A theme word always stays, so what its clue gives away must go instead. */
function misfitsIn({ answers }: Clued, { pool, history, mayRepeat }: Mending): string[] {
  return answers.flatMap(({ word, choice: { cost, holds } }) => {
    if (pool.theme.has(word)) return holds && !pool.theme.has(holds) ? holds : [];
    const isSpent = cost >= CLUE_COSTS.inBook || isOverused(word, history);
    return holds || cost >= CLUE_COSTS.inGrid || (isSpent && !mayRepeat) ? word : [];
  });
}
