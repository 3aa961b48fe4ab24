/**
 * Lays out every word of a list as one connected grid, as tightly as a budget allows.
 *
 * Invariant: the result in hand is the whole layout of most merit that the caller has accepted.
 * Each time the annealer does well enough in its box, the box loses a row or a column.
 */

import type { Budget } from "../../../../kit/budget.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { type Annealer, adopt, annealerFor, isWhole, move } from "./annealer.ts";
import { type Board, emptyBoard } from "./board.ts";
import { type Extent, layoutRows } from "./layout.ts";
import { boundsOn, shrink } from "./shrink.ts";
import { placementAt } from "./spot.ts";

/** Crossings per word that are sought before more density. A grid with no loops has just under 2. */
const CROSSINGS_GOAL = 2.3;
/**
 * Below this density the box shrinks without waiting for crossings or for flaws to go. It rises as
 * the budget is spent, since not every list can have them all, and further in a long search, which
 * can reach more: by `perDoubling` for each doubling of its moves from `shortSearch`.
 */
const LOOSE = { atFirst: 0.42, perDoubling: 0.017, shortSearch: 4000 };
/** What a flaw costs a layout's merit, in density: about one row of a middling grid. */
const FLAW_DEMERIT = 0.03;

/** What the caller wants of a layout besides tightness. */
export interface Preferences<Result> {
  /** Makes a quick count of the board's flaws, which is taken after most moves. */
  flaws?(board: Board): () => number;
  /** What a whole layout is good for, or undefined if it will not do. */
  accept(rows: Rows): Result | undefined;
  /** What a result lacks, in density: a looser grid is worth it by so much. */
  demerit?(result: Result): number;
}

export type Search<Result> =
  | { readonly status: "laid-out"; readonly result: Result }
  /** `leftOver` is from the best try. It is empty if whole layouts were found, but none would do. */
  | { readonly status: "failed"; readonly leftOver: readonly string[] };

/** The moves for one unit of effort. */
export function movesFor(wordCount: number): number {
  return Math.min(750 * wordCount, Math.max(15_000, 90 * wordCount));
}

/** One step of the budget is one move. Offering the caller a layout costs a step for each word. */
export function searchLayout<Result>(
  words: readonly string[],
  box: Extent,
  preferences: Preferences<Result>,
  random: Random,
  budget: Budget,
): Search<Result> {
  const board = emptyBoard(words, box.width, box.height);
  const state = annealerFor(board, preferences.flaws?.(board) ?? (() => 0));
  const { draft } = state;
  const moves = budget.left;
  const rise = LOOSE.perDoubling * Math.log2(Math.max(1, moves / LOOSE.shortSearch));
  let best: { result: Result; merit: number } | undefined;
  let fewestLeft = words;
  while (budget.spend()) {
    if (!move(state, random) || state.islands > 1) continue;
    if (draft.leftOver < fewestLeft.length) {
      fewestLeft = Array.from(draft.words.subarray(0, draft.leftOver), (word) => words[word]);
    }
    if (!isWhole(state)) continue;
    const { density, shortfall, merit } = appraise(state);
    if (!best || merit > best.merit) {
      budget.spend(words.length);
      const layout = words.map((word, index) => placementAt(word, board.spots[index]));
      const result = preferences.accept(layoutRows(layout));
      if (result === undefined) continue;
      const worth = merit - (preferences.demerit?.(result) ?? 0);
      if (!best || worth > best.merit) best = { result, merit: worth };
    }
    const loose = LOOSE.atFirst + rise * (1 - budget.left / moves);
    if (density < loose || (state.flaws === 0 && shortfall === 0)) {
      shrink(draft, box);
      adopt(state);
    }
  }
  if (best) return { status: "laid-out", result: best.result };
  return { status: "failed", leftOver: fewestLeft };
}

interface Appraisal {
  readonly density: number;
  /** Of crossings per word, against the goal. */
  readonly shortfall: number;
  readonly merit: number;
}

function appraise({ draft: { board }, flaws }: Annealer): Appraisal {
  const { first, last } = boundsOn(board);
  const letters = board.lengths.reduce((sum, length) => sum + length, 0);
  const density = (letters - board.crossings) / (last[0] - first[0] + 1) / (last[1] - first[1] + 1);
  const crossingsPerWord = (2 * board.crossings) / board.words.length;
  const shortfall = Math.max(0, CROSSINGS_GOAL - crossingsPerWord);
  const merit = density + crossingsPerWord / 10 - shortfall / 6 - flaws * FLAW_DEMERIT;
  return { density, shortfall, merit };
}
