/**
 * Depth-first search over a network, branching on one cell's letter rather than on a word: a failed
 * letter rules out all the words that have it at once.
 *
 * Invariant: a letter is struck from a cell only when no fill has it, given the choices above it.
 * So running out of letters at the top proves that there is no fill.
 */

import { bitCount } from "../../../../kit/bits.ts";
import type { Budget } from "../../../../kit/budget.ts";
import type { Random } from "../../../../kit/random.ts";
import { MOST_LETTERS } from "./lexicon.ts";
import { lowestBit, type Network, NO_SLOT, type Table } from "./network.ts";
import { propagate, restrict } from "./propagate.ts";
import { undoTo } from "./trail.ts";

/** Dead ends that the first run may meet without progress, and the factor for each later run. */
const PATIENCE = { first: 30, growth: 1.1 };
/** Cells beyond a run's best so far that count as progress. */
const PROGRESS = 3;
/** The share of its failures that a slot carries into the next run. */
const MEMORY = 0.8;
/** Steps for each slot before the search is pressed. Easy words from the start would make fills alike. */
const LEISURE = 150;
/** At 1 a letter's chance is about in proportion to its promise, and above that it is more even. */
const DARING = 2;

export type SearchStatus = "filled" | "impossible" | "gave-up";

/**
 * Searches in ever longer runs, which learn from each other where the diagram is tight. One step of
 * the budget is one slot revised. The network is left holding the fill, if there is one.
 */
export function search(network: Network, random: Random, budget: Budget): SearchStatus {
  const habits = new Int32Array(network.through.length / 2);
  const pressedAt = network.revisions + LEISURE * network.tables.length;
  for (let patience = PATIENCE.first; ; patience *= PATIENCE.growth) {
    network.isPressed = network.revisions > pressedAt;
    const status = descend(network, patience, habits, random, budget);
    if (status !== "gave-up" || budget.left < 0) return status;
    for (const table of network.tables) table.failures = 1 + (table.failures - 1) * MEMORY;
  }
}

/** Progress renews a run's patience, or a grid with two hard corners would seldom get both done. */
function descend(
  network: Network,
  patience: number,
  habits: Int32Array,
  random: Random,
  budget: Budget,
): SearchStatus {
  const choices: { mark: number; cell: number; letter: number }[] = [];
  const troubled = new Set<Table>();
  let fewestOpen = Number.POSITIVE_INFINITY;
  for (let deadEnds = 0; ; ) {
    const before = network.revisions;
    const failed = propagate(network);
    const isInBudget = budget.spend(network.revisions - before);
    if (failed) {
      // Long slots take more of the blame, which sends the search to them first.
      failed.failures += (failed.cells.length / 5) ** 2;
      troubled.add(failed);
      deadEnds++;
      const last = choices.pop();
      if (!last) return "impossible";
      undoTo(network, last.mark);
      restrict(network, last.cell, ~last.letter);
      continue;
    }
    const { cell, open } = tightestCell(network);
    if (open === 0) return "filled";
    if (open < fewestOpen - PROGRESS) {
      [fewestOpen, deadEnds] = [open, 0];
      troubled.clear();
    }
    if (!isInBudget || deadEnds > patience) {
      remember(network, habits, troubled);
      undoTo(network, choices[0]?.mark ?? network.mark);
      return "gave-up";
    }
    const letter =
      habits[cell] & network.memory[cell] || 1 << likeliestLetter(network, cell, random);
    choices.push({ mark: network.mark, cell, letter });
    restrict(network, cell, letter);
  }
}

/**
 * Notes the letters that a run has settled, for the next to try first, so that finished corners
 * cost nothing again. Those in or across a slot where the run got stuck are forgotten.
 */
function remember(network: Network, habits: Int32Array, troubled: ReadonlySet<Table>): void {
  const { memory, through, tables } = network;
  for (const cell of habits.keys()) if (bitCount(memory[cell]) === 1) habits[cell] = memory[cell];
  for (const cell of [...troubled].flatMap((table) => [...table.cells])) {
    for (const index of through.subarray(2 * cell, 2 * cell + 2)) {
      if (index !== NO_SLOT) for (const near of tables[index].cells) habits[near] = 0;
    }
  }
}

/** Counts the open cells, and finds the one with fewest letters for the trouble its slots have given. */
function tightestCell({ memory, through, tables }: Network): { cell: number; open: number } {
  const failuresOf = (index: number): number => (index === NO_SLOT ? 0 : tables[index].failures);
  const found = { cell: 0, open: 0 };
  let least = Number.POSITIVE_INFINITY;
  for (let cell = 0; 2 * cell < through.length; cell++) {
    const letters = memory[cell];
    if ((letters & (letters - 1)) === 0) continue;
    const failures = failuresOf(through[2 * cell]) + failuresOf(through[2 * cell + 1]);
    if (failures === 0) continue;
    found.open++;
    if (bitCount(letters) / failures >= least) continue;
    found.cell = cell;
    least = bitCount(letters) / failures;
  }
  return found;
}

/**
 * The letter that leaves both slots the most welcome words, give or take some chance. A loose grid
 * can afford far more chance, and without it the same few words would fill a whole book.
 */
function likeliestLetter(network: Network, cell: number, random: Random): number {
  const isDaring = network.isLoose && !network.isPressed;
  let best = 0;
  let most = -1;
  for (let bits = network.memory[cell]; bits !== 0; bits &= bits - 1) {
    const letter = lowestBit(bits);
    let promise = isDaring ? (1 - random.fraction()) ** -DARING : random.fraction();
    for (let side = 0; side < 2; side++) {
      const index = network.through[2 * cell + side];
      if (index !== NO_SLOT) promise *= welcomeOf(network, network.tables[index], cell, letter);
    }
    if (promise > most) {
      best = letter;
      most = promise;
    }
  }
  return best;
}

function welcomeOf(network: Network, table: Table, cell: number, letter: number): number {
  const { memory, isPressed } = network;
  const { having, blocks } = table.shelf;
  const welcome = isPressed ? table.shelf.easyWelcome : table.shelf.welcome;
  const set = (table.cells.indexOf(cell) * MOST_LETTERS + letter) * blocks;
  let sum = 0;
  for (let at = memory[table.liveAt] - 1; at >= 0; at--) {
    const block = table.order[at];
    sum += bitCount(memory[table.wordsAt + block] & having[set + block]) * welcome[block];
  }
  return sum;
}
