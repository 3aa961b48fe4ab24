/**
 * Improves a fill one poor word at a time: clears the cells around it, and fills them again without it.
 *
 * Invariant: the fill in hand is valid, and is given up only for one with less fault in all.
 */

import { type Budget, stepBudget } from "../../../../kit/budget.ts";
import type { Random } from "../../../../kit/random.ts";
import { search } from "./backtrack.ts";
import type { Shelf } from "./lexicon.ts";
import type { Network, Table } from "./network.ts";

/** The steps for one patch. Most that can be filled at all take far fewer. */
const PATCH_STEPS = 1500;
/** A word is left alone once so many patches have failed to better it. */
const TRIES_PER_WORD = 6;

/** Each cell's letter as a bit, and each table's word and its score. */
export interface Fill {
  readonly letters: readonly number[];
  readonly words: readonly number[];
  readonly scores: readonly number[];
}

function fillIn({ kernel, tables, through }: Network): Fill {
  const words = tables.map(({ index }) => kernel.wordOf(index));
  return {
    letters: through.map((_, cell) => kernel.lettersAt(cell)),
    words,
    scores: tables.map(({ index, shelf }) => shelf.scoreOf(words[index])),
  };
}

/** `root` is the network's mark from before any choice was made. */
export function polished(network: Network, root: number, random: Random, budget: Budget): Fill {
  const { kernel, tables } = network;
  let best = fillIn(network);
  const tries = tables.map(() => 0);
  while (budget.left > 0) {
    const poorest = mostUrgent(tables, best, tries);
    if (poorest === undefined) break;
    kernel.undoTo(root);
    clearAround(network, best, poorest, 1 + (tries[poorest]++ % 3));
    const steps = stepBudget(PATCH_STEPS);
    const next = search(network, random, steps) === "filled" ? fillIn(network) : best;
    budget.spend(PATCH_STEPS - steps.left);
    if (next === best || totalFault(next) >= totalFault(best)) continue;
    for (const index of tables.keys())
      if (next.scores[index] !== best.scores[index]) tries[index] = 0;
    best = next;
  }
  return best;
}

/** The table with most fault for the tries that it has had, of those that could have a better word. */
function mostUrgent(
  tables: readonly Table[],
  { scores }: Fill,
  tries: readonly number[],
): number | undefined {
  let found: number | undefined;
  let most = -1;
  for (const { index, shelf } of tables) {
    if (tries[index] >= TRIES_PER_WORD || scores[index] >= shelf.scoreOf(0)) continue;
    const urgency = faultOf(scores[index]) / (1 + tries[index]);
    if (urgency <= most) continue;
    found = index;
    most = urgency;
  }
  return found;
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
  const { kernel, tables } = network;
  const isFree = cellsAround(network, tables[target], reach + 1);
  fill.letters.forEach((letter, cell) => {
    if (!isFree[cell]) kernel.restrict(cell, letter);
  });
  const floor = fill.scores[target];
  for (const { index, slot, shelf } of tables) {
    const isKept = (score: number): boolean =>
      score > floor || (index !== target && score >= fill.scores[index]);
    if (slot.cells.some((cell) => isFree[cell])) kernel.keepFirst(index, countKept(shelf, isKept));
    else kernel.pin(index, fill.words[index]);
  }
}

/** Marks a table's cells, and those within so many steps of them along any table. */
function cellsAround({ through }: Network, { slot }: Table, steps: number): Uint8Array {
  const isReached = new Uint8Array(through.length);
  let rim: number[] = [];
  const reach = (cell: number): void => {
    if (!isReached[cell]) rim.push(cell);
    isReached[cell] = 1;
  };
  slot.cells.forEach(reach);
  for (let step = 0; step < steps; step++) {
    const before = rim;
    rim = [];
    for (const cell of before) {
      for (const table of through[cell]) {
        const { cells } = table.slot;
        const at = cells.indexOf(cell);
        if (at > 0) reach(cells[at - 1]);
        if (at + 1 < cells.length) reach(cells[at + 1]);
      }
    }
  }
  return isReached;
}

/** The words that are kept come first, since a shelf is in order of score. */
function countKept({ size, scoreOf }: Shelf, isKept: (score: number) => boolean): number {
  let kept = 0;
  let end = size;
  while (kept < end) {
    const middle = (kept + end) >> 1;
    if (isKept(scoreOf(middle))) kept = middle + 1;
    else end = middle;
  }
  return kept;
}
