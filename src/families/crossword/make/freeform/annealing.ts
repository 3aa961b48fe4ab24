/** Runs the annealer of `kernel/freeform/` on a budget, in which one step is one move. */

import type { Budget } from "../../../../kit/budget.ts";
import type { Random } from "../../../../kit/random.ts";
import { type Board, type Extent, emptyBoard } from "./board.ts";

/** Crossings per word that are sought before more density. A grid with no loops has just under 2. */
export const CROSSINGS_GOAL = 2.3;
/** WebAssembly is optimised between calls, so none may be long. */
const MOVES_AT_ONCE = 1000;

/** What a layout is for: a crossword, or a kriss-kross of any grade or of one. In the kernel's order. */
const PURPOSES = ["crossword", "any", "easy", "medium", "hard"] as const;
export type Purpose = (typeof PURPOSES)[number];

export function annealingBoard(
  kernel: WebAssembly.Module,
  words: readonly string[],
  box: Extent,
  purpose: Purpose,
  random: Random,
): Board {
  const board = emptyBoard(kernel, words, box);
  board.seedChance(random.bits(), random.bits());
  board.watchFlaws(PURPOSES.indexOf(purpose));
  if (purpose !== "crossword") board.prepareTrails();
  board.openAnnealer(Math.ceil((CROSSINGS_GOAL * words.length) / 2));
  return board;
}

/**
 * Makes moves at `price` each until the board is one island, and either whole or with fewer words
 * left over than ever. False if the budget ends first.
 */
export function annealWithin(
  board: Board,
  budget: Budget,
  price: number,
  fewestLeft: number,
): boolean {
  for (;;) {
    const most = Math.min(MOVES_AT_ONCE, Math.floor(budget.left / price));
    if (most <= 0) return false;
    const made = board.anneal(most, Math.max(1, fewestLeft));
    budget.spend(price * (made || most));
    if (made > 0) return true;
  }
}

/** Whole layouts as chance gives them, at least `gap` moves apart. Each lasts until the next. */
export function* chanceLayouts(
  kernel: WebAssembly.Module,
  words: readonly string[],
  box: Extent,
  gap: number,
  random: Random,
  budget: Budget,
): Generator<Board> {
  const board = annealingBoard(kernel, words, box, "any", random);
  while (annealWithin(board, budget, 1, 0)) {
    yield board;
    if (budget.spend(gap)) board.anneal(gap, 0);
  }
}
