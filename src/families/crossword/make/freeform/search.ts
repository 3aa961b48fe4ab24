/**
 * Lays out every word of a list as one connected grid, as tightly as a budget allows.
 *
 * Invariant: the result in hand is the whole layout of most merit that the caller has accepted.
 * Each time the annealer does well enough in its box, the box loses a row or a column.
 */

import type { Budget } from "../../../../kit/budget.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { type Annealer, adopt, annealerFor, CROSSINGS_GOAL, isWhole, move } from "./annealer.ts";
import { type Board, emptyBoard } from "./board.ts";
import { type Extent, layoutRows } from "./layout.ts";
import { boundsOn, shrink } from "./shrink.ts";
import { placementAt } from "./spot.ts";

/**
 * Below this density the box shrinks without waiting for crossings or for flaws to go. It rises to
 * the search's aim as the budget is spent, since not every list can have them all.
 */
const LOOSE = { ofNone: 0.4, perWord: 0.001, most: 0.46 };
/** The aim is higher for each doubling of the moves past a short search, as far as the words allow. */
const AIM = { shortSearch: 5200, perDoubling: 0.02, most: 0.53, mostOfNone: 0.45, perWord: 0.002 };
/** What counts towards a layout's merit beside its density: crossings per word, and falling short. */
const MERIT = { crossings: 0.1, fewCrossings: -0.55, looseness: -2 };
/** Once both aims are met, the rest of the budget goes so many times as fast. */
const HASTE = 4;
/** What flaws cost a layout's merit, in density: about one row of a middling grid. */
const FLAW_DEMERIT = 0.03;
/** A box stays up to so much looser while its layouts have a demerit, as more can be tried in it. */
const MOST_SLACK = 0.1;
/** In moves: about the time that it takes the caller to judge a layout. */
const VAIN_OFFER = { perWord: 12, quick: 290, wordPairsPerMove: 40 };

/** What the caller wants of a layout besides tightness. */
export interface Preferences<Result> {
  /** Makes a quick count of the board's flaws, which is taken after most moves. */
  flaws?(board: Board): () => number;
  /** What a whole layout is good for, or undefined if it will not do. */
  accept(rows: Rows): Result | undefined;
  /** What a result lacks, in density: a looser grid is worth it by so much. */
  demerit?(result: Result): number;
  /** Set if judging a layout takes much longer for a long list. */
  readonly isSlow?: boolean;
}

export type Search<Result> =
  | { readonly status: "laid-out"; readonly result: Result }
  /** `leftOver` is from the best try. It is empty if whole layouts were found, but none would do. */
  | { readonly status: "failed"; readonly leftOver: readonly string[] };

/** The moves for one unit of effort. Middling lists need the most to be packed well. */
export function movesFor(wordCount: number): number {
  const count = Math.max(10, wordCount);
  return Math.round(Math.min(510 * count, Math.max(800_000 / count, 100 * count)));
}

/** One step of the budget is one move. An offer to the caller that gains nothing costs more. */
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
  const aim = densityAim(words.length, moves);
  const vainOffer = costOfOffer(words.length, preferences.isSlow);
  let best: { result: Result; merit: number; isOnTarget: boolean } | undefined;
  let fewestLeft = words;
  while (budget.spend(best?.isOnTarget ? HASTE : 1)) {
    if (!move(state, random) || state.islands > 1) continue;
    if (draft.leftOver < fewestLeft.length) {
      fewestLeft = Array.from(draft.words.subarray(0, draft.leftOver), (word) => words[word]);
    }
    if (!isWhole(state)) continue;
    const { density, shortfall, merit } = appraise(state, aim);
    let demerit = 0;
    if (!best || merit > best.merit) {
      const layout = words.map((word, index) => placementAt(word, board.spots[index]));
      const result = preferences.accept(layoutRows(layout));
      demerit = result === undefined ? 0 : (preferences.demerit?.(result) ?? 0);
      if (result !== undefined && (!best || merit - demerit > best.merit)) {
        const isOnTarget = density >= aim && shortfall + demerit === 0;
        best = { result, merit: merit - demerit, isOnTarget };
      } else budget.spend(vainOffer);
      if (result === undefined) continue;
    }
    const loose = aim - ((aim - looseFor(words.length)) * budget.left) / moves;
    const isFaultless = state.flaws + shortfall + demerit === 0;
    if (isFaultless || density + Math.min(demerit, MOST_SLACK) < loose) {
      shrink(draft, box);
      adopt(state);
    }
  }
  if (best) return { status: "laid-out", result: best.result };
  return { status: "failed", leftOver: fewestLeft };
}

function costOfOffer(wordCount: number, isSlow = false): number {
  const slow = VAIN_OFFER.perWord * wordCount;
  const quick = Math.max(VAIN_OFFER.quick, wordCount ** 2 / VAIN_OFFER.wordPairsPerMove);
  return isSlow ? slow : Math.min(slow, Math.round(quick));
}

function looseFor(wordCount: number): number {
  return Math.min(LOOSE.most, LOOSE.ofNone + LOOSE.perWord * wordCount);
}

function densityAim(wordCount: number, moves: number): number {
  const reach =
    looseFor(wordCount) + AIM.perDoubling * Math.log2(Math.max(1, moves / AIM.shortSearch));
  return Math.min(reach, AIM.most, AIM.mostOfNone + AIM.perWord * wordCount);
}

interface Appraisal {
  readonly density: number;
  /** Of crossings per word, against the goal. */
  readonly shortfall: number;
  readonly merit: number;
}

function appraise({ draft: { board }, flaws }: Annealer, aim: number): Appraisal {
  const { first, last } = boundsOn(board);
  const letters = board.lengths.reduce((sum, length) => sum + length, 0);
  const density = (letters - board.crossings) / (last[0] - first[0] + 1) / (last[1] - first[1] + 1);
  const crossingsPerWord = (2 * board.crossings) / board.words.length;
  const shortfall = Math.max(0, CROSSINGS_GOAL - crossingsPerWord);
  const merit =
    density +
    MERIT.crossings * crossingsPerWord +
    MERIT.fewCrossings * shortfall +
    MERIT.looseness * Math.max(0, aim - density) -
    (flaws > 0 ? FLAW_DEMERIT : 0);
  return { density, shortfall, merit };
}
