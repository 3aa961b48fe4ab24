/**
 * Improves a fill one poor word at a time: clears the cells around it, and fills them again without it.
 *
 * Invariant: the fill in hand is valid, and is given up only for one with less fault in all.
 */

import { type Budget, stepBudget } from "../../../../kit/budget.ts";
import type { Random } from "../../../../kit/random.ts";
import { search } from "./backtrack.ts";
import { type Network, NO_SLOT, soleWord, type Table } from "./network.ts";
import { restrict, strike } from "./propagate.ts";
import { undoTo } from "./trail.ts";

/** The steps for one patch. Most that can be filled at all take far fewer. */
const PATCH_STEPS = 1500;
/** A word is left alone once so many patches have failed to better it. */
const TRIES_PER_WORD = 6;

/** Each cell's letter as a bit, and each table's score. */
export interface Fill {
  readonly letters: Int32Array;
  readonly scores: readonly number[];
}

export function fillIn(network: Network): Fill {
  return {
    letters: network.memory.slice(0, network.through.length / 2),
    scores: network.tables.map((table) => table.shelf.entries[soleWord(network, table)].score),
  };
}

/** `root` is the network's mark from before any choice was made. */
export function polished(network: Network, root: number, random: Random, budget: Budget): Fill {
  const { tables } = network;
  let best = fillIn(network);
  const tries = tables.map(() => 0);
  while (budget.left > 0) {
    const urgency = (index: number): number => faultOf(best.scores[index]) / (1 + tries[index]);
    const [poorest] = [...tables.keys()]
      .filter(
        (it) => tries[it] < TRIES_PER_WORD && best.scores[it] < tables[it].shelf.entries[0].score,
      )
      .sort((a, b) => urgency(b) - urgency(a));
    if (poorest === undefined) break;
    undoTo(network, root);
    clearAround(network, best, poorest, 1 + (tries[poorest]++ % 3));
    const steps = stepBudget(PATCH_STEPS);
    const next = search(network, random, steps) === "filled" ? fillIn(network) : best;
    budget.spend(PATCH_STEPS - steps.left);
    if (totalFault(next) >= totalFault(best)) continue;
    for (const index of tables.keys())
      if (next.scores[index] !== best.scores[index]) tries[index] = 0;
    best = next;
  }
  return best;
}

/** Squared, as one bad word spoils a grid more than several middling ones. */
function faultOf(score: number): number {
  return (100 - score) ** 2;
}

function totalFault({ scores }: Fill): number {
  return scores.reduce((sum, score) => sum + faultOf(score), 0);
}

/** Fixes every letter but those within `reach` steps of a slot, which must take a better word. */
function clearAround(network: Network, fill: Fill, target: number, reach: number): void {
  const { tables, through } = network;
  const free = new Set(tables[target].cells);
  for (let step = 0; step <= reach; step++) {
    for (const cell of [...free]) {
      for (const index of through.subarray(2 * cell, 2 * cell + 2)) {
        if (index === NO_SLOT) continue;
        const { cells } = tables[index];
        const at = cells.indexOf(cell);
        for (const next of cells.subarray(Math.max(0, at - 1), at + 2)) free.add(next);
      }
    }
  }
  for (const [cell, letter] of fill.letters.entries())
    if (!free.has(cell)) restrict(network, cell, letter);
  const floor = fill.scores[target];
  for (const [index, table] of tables.entries()) {
    if (!table.cells.some((cell) => free.has(cell))) continue;
    const isKept = (score: number): boolean =>
      score > floor || (index !== target && score >= fill.scores[index]);
    keepBest(network, table, isKept);
  }
}

/** Strikes the words from the first that is not kept, since a shelf is in order of score. */
function keepBest(network: Network, table: Table, isKept: (score: number) => boolean): void {
  const { entries, blocks } = table.shelf;
  let [kept, end] = [0, entries.length];
  while (kept < end) {
    const middle = (kept + end) >> 1;
    if (isKept(entries[middle].score)) kept = middle + 1;
    else end = middle;
  }
  for (let block = kept >> 5; block < blocks; block++) {
    strike(network, table, block, block === kept >> 5 ? -1 << kept : -1);
  }
}
