/**
 * Lays out every word of a list as one connected grid, as tightly as a budget allows.
 *
 * Invariant: the result in hand is the whole layout of most merit that the caller has accepted.
 * Each time the annealer does well enough in its box, it is given a smaller one.
 */

import type { Budget } from "../../../../kit/budget.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { lengthOf } from "../../model/slots.ts";
import { annealingBoard, annealWithin, CROSSINGS_GOAL, type Purpose } from "./annealing.ts";
import { type Board, type Extent, isPlaced, placementAt } from "./board.ts";
import { layoutRows } from "./layout.ts";
import { nextBox } from "./next-box.ts";

/** Per word. A layout often has a few past the goal, and each takes a letter from its density. */
const CROSSINGS_LIKELY = 2.37;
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
/** In moves: about the time that it takes the caller to accept a layout or refuse it. */
const VAIN_OFFER = { perWord: 12, middling: 290, wordPairsPerMove: 40 };

/**
 * What a whole layout lacks, in density: a looser grid is worth it by so much. It is asked first with
 * no `result`, so that a hopeless layout need not be offered. Past `bearable`, any figure will do.
 */
export type Demerit<Result> = (layout: {
  readonly board: Board;
  readonly result?: Result;
  readonly bearable: number;
  /** For a measure that is slow to take. */
  readonly budget: Budget;
}) => number;

/** What the caller wants of a layout besides tightness. */
export interface Preferences<Result> {
  /** Says which flaws the search avoids. */
  readonly purpose: Purpose;
  /** What a whole layout is good for, or undefined if it will not do. */
  accept(rows: Rows): Result | undefined;
  readonly demerit?: Demerit<Result>;
}

export type Search<Result> =
  | { readonly status: "laid-out"; readonly result: Result }
  /** `leftOver` is from the best try. It is empty if whole layouts were found, but none would do. */
  | { readonly status: "failed"; readonly leftOver: readonly string[] };

/** The moves for one unit of effort. Middling lists need the most to be packed well. */
export function movesFor(wordCount: number): number {
  const count = Math.max(10, wordCount);
  return Math.round(Math.min(510 * count, Math.max(800_000 / count, 125 * count)));
}

/** One step of the budget is one move. An offer to the caller that gains nothing costs more. */
export function searchLayout<Result>(
  kernel: WebAssembly.Module,
  words: readonly string[],
  box: Extent,
  preferences: Preferences<Result>,
  random: Random,
  budget: Budget,
): Search<Result> {
  const board = annealingBoard(kernel, words, box, preferences.purpose, random);
  const letters = lengthOf(words.join(""));
  const moves = budget.left;
  const aim = densityAim(words.length, moves);
  const longest = Math.max(...words.map(lengthOf));
  const likelyCrossings = Math.floor((CROSSINGS_LIKELY * words.length) / 2);
  let best: { result: Result; merit: number; isOnTarget: boolean } | undefined;
  let fewestLeft = words;
  while (annealWithin(board, budget, best?.isOnTarget ? HASTE : 1, fewestLeft.length)) {
    if (fewestLeft.length > 0) fewestLeft = words.filter((_, word) => !isPlaced(board, word));
    if (fewestLeft.length > 0) continue;
    const { bounds, density, shortfall, merit } = appraise(board, words.length, letters, aim);
    const lead = best ? merit - best.merit : Number.POSITIVE_INFINITY;
    const offer = lead > 0 ? offered(board, words, preferences, lead, budget) : { demerit: 0 };
    if (!offer) continue;
    const { result, demerit } = offer;
    if (result !== undefined) {
      const isOnTarget = density >= aim && shortfall + demerit === 0;
      best = { result, merit: merit - demerit, isOnTarget };
    }
    const loose = aim - ((aim - looseFor(words.length)) * budget.left) / moves;
    const isFaultless = board.flawsKept() + shortfall + demerit === 0;
    if (!isFaultless && density + Math.min(demerit, MOST_SLACK) >= loose) continue;
    const crossings = Math.max(board.countCrossings(), likelyCrossings);
    const next = nextBox(bounds, { first: box, longest, soughtArea: (letters - crossings) / aim });
    if (!next) continue;
    board.cropTo(next.width, next.height);
    board.adopt();
  }
  if (best) return { status: "laid-out", result: best.result };
  return { status: "failed", leftOver: fewestLeft };
}

/**
 * Judges the layout on the board, whose merit is `lead` above the best. It has a result only if its
 * demerit leaves it the best. Undefined if the caller refuses it.
 */
function offered<Result>(
  board: Board,
  words: readonly string[],
  { accept, demerit: demeritOf = () => 0 }: Preferences<Result>,
  lead: number,
  budget: Budget,
): { result?: Result; demerit: number } | undefined {
  const bearable = Math.max(lead, MOST_SLACK);
  const foreseen = demeritOf({ board, bearable, budget });
  if (foreseen >= lead) return { demerit: foreseen };
  const layout = words.map((word, index) => placementAt(word, board.spotOf(index)));
  const result = accept(layoutRows(layout));
  const demerit = result === undefined ? lead : demeritOf({ board, result, bearable, budget });
  if (demerit < lead) return { result, demerit };
  budget.spend(costOfOffer(words.length));
  return result === undefined ? undefined : { demerit };
}

function costOfOffer(wordCount: number): number {
  const { perWord, middling, wordPairsPerMove } = VAIN_OFFER;
  const long = Math.round(wordCount ** 2 / wordPairsPerMove);
  return Math.min(perWord * wordCount, Math.max(middling, long));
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
  readonly bounds: Extent;
  readonly density: number;
  /** Of crossings per word, against the goal. */
  readonly shortfall: number;
  readonly merit: number;
}

function appraise(board: Board, wordCount: number, letters: number, aim: number): Appraisal {
  const crossings = board.countCrossings();
  const bounds = { width: board.extentOn(0), height: board.extentOn(1) };
  const density = (letters - crossings) / (bounds.width * bounds.height);
  const crossingsPerWord = (2 * crossings) / wordCount;
  const shortfall = Math.max(0, CROSSINGS_GOAL - crossingsPerWord);
  const merit =
    density +
    MERIT.crossings * crossingsPerWord +
    MERIT.fewCrossings * shortfall +
    MERIT.looseness * Math.max(0, aim - density) -
    (board.flawsKept() > 0 ? FLAW_DEMERIT : 0);
  return { bounds, density, shortfall, merit };
}
