/**
 * Depth-first search over a network, branching on one cell's letter rather than on a word: a failed
 * letter rules out all the words that have it at once.
 *
 * Invariant: a letter is struck from a cell only when no fill has it, given the choices above it.
 * So running out of letters at the top proves that there is no fill.
 */

import { bitCount, lowestBit } from "../../../../kit/bits.ts";
import type { Budget } from "../../../../kit/budget.ts";
import type { Random } from "../../../../kit/random.ts";
import { type Network, propagate, type Table } from "./network.ts";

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

/** What one run of the search is given. */
interface Run {
  readonly patience: number;
  /** Whether the search has been at it so long that it now prefers words that are easy to cross. */
  readonly isPressed: boolean;
  /** For each cell, the letter to try first. */
  readonly habits: Int32Array;
}

/**
 * Searches in ever longer runs, which learn from each other where the diagram is tight. One step of
 * the budget is one slot revised. The network is left holding the fill, if there is one.
 */
export function search(network: Network, random: Random, budget: Budget): SearchStatus {
  const { kernel, tables, through } = network;
  const habits = new Int32Array(through.length);
  const pressedAt = kernel.revisions() + LEISURE * tables.length;
  for (let patience = PATIENCE.first; ; patience *= PATIENCE.growth) {
    const isPressed = kernel.revisions() > pressedAt;
    const status = descend(network, { patience, isPressed, habits }, random, budget);
    if (status !== "gave-up" || budget.left < 0) return status;
    for (const { index } of tables) {
      kernel.setFailures(index, 1 + (kernel.failuresOf(index) - 1) * MEMORY);
    }
  }
}

/** Progress renews a run's patience, or a grid with two hard corners would seldom get both done. */
function descend(network: Network, run: Run, random: Random, budget: Budget): SearchStatus {
  const { kernel } = network;
  const choices: { mark: number; cell: number; letter: number }[] = [];
  const troubled = new Set<Table>();
  let fewestOpen = Number.POSITIVE_INFINITY;
  for (let deadEnds = 0; ; ) {
    const before = kernel.revisions();
    const failed = propagate(network);
    const isInBudget = budget.spend(kernel.revisions() - before);
    if (failed) {
      // Long slots take more of the blame, which sends the search to them first.
      const blame = (failed.slot.cells.length / 5) ** 2;
      kernel.setFailures(failed.index, kernel.failuresOf(failed.index) + blame);
      troubled.add(failed);
      deadEnds++;
      const last = choices.pop();
      if (!last) return "impossible";
      kernel.undoTo(last.mark);
      kernel.restrict(last.cell, ~last.letter);
      continue;
    }
    const open = kernel.countOpenCells();
    if (open === 0) return "filled";
    if (open < fewestOpen - PROGRESS) {
      fewestOpen = open;
      deadEnds = 0;
      troubled.clear();
    }
    if (!isInBudget || deadEnds > run.patience) {
      remember(network, run.habits, troubled);
      kernel.undoTo(choices[0]?.mark ?? kernel.mark());
      return "gave-up";
    }
    const cell = kernel.tightestCell();
    const letter =
      run.habits[cell] & kernel.lettersAt(cell) || 1 << likeliestLetter(network, cell, run, random);
    choices.push({ mark: kernel.mark(), cell, letter });
    kernel.restrict(cell, letter);
  }
}

/**
 * Notes the letters that a run has settled, for the next to try first, so that finished corners
 * cost nothing again. Those in or across a slot where the run got stuck are forgotten.
 */
function remember(network: Network, habits: Int32Array, troubled: ReadonlySet<Table>): void {
  const { kernel, through } = network;
  for (let cell = 0; cell < habits.length; cell++) {
    const letters = kernel.lettersAt(cell);
    if (bitCount(letters) === 1) habits[cell] = letters;
  }
  const near = new Set(
    [...troubled].flatMap(({ slot }) => slot.cells.flatMap((it) => through[it])),
  );
  for (const { slot } of near) for (const cell of slot.cells) habits[cell] = 0;
}

/**
 * The letter that leaves both slots the most welcome words, give or take some chance. A loose grid
 * can afford far more chance, and without it the same few words would fill a whole book.
 */
function likeliestLetter(
  { kernel, isLoose }: Network,
  cell: number,
  { isPressed }: Run,
  random: Random,
): number {
  const isDaring = isLoose && !isPressed;
  let best = 0;
  let most = -1;
  kernel.weighLetters(cell, isPressed);
  for (let bits = kernel.lettersAt(cell); bits !== 0; bits &= bits - 1) {
    const letter = lowestBit(bits);
    const luck = isDaring ? (1 - random.fraction()) ** -DARING : random.fraction();
    const promise = luck * kernel.welcomeOf(letter);
    if (promise > most) {
      best = letter;
      most = promise;
    }
  }
  return best;
}
