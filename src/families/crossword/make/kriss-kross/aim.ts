/**
 * Keeps the grades of one list apart. Its words decide how much a grid can mislead, so each grade
 * aims at its own part of what chance layouts of those words do, for every habit of solving.
 */

import { type Budget, stepBudget } from "../../../../kit/budget.ts";
import { seededRandom } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import type { Grade } from "../../../../proof/record.ts";
import { BLOCK, EMPTY } from "../../model/slots.ts";
import { chanceLayouts } from "../freeform/annealing.ts";
import type { Board, Extent } from "../freeform/board.ts";
import { MOST_OUTWARDS, meanOverStarts } from "./false-trails.ts";

/** In moves for each word. They give some dozens of layouts, far enough apart to differ. */
const SAMPLING = { inAll: 400, gap: 6 };
/** Each grade's part of the chance layouts, from the least misleading at 0 to the most at 1. */
const USUAL_PARTS = { easyTo: 0.1, mediumFrom: 0.2, mediumTo: 0.55, hardFrom: 0.8 };
/** An easy puzzle never misleads one who takes the surest slot, so a medium one need barely do so. */
const SUREST_PARTS = { ...USUAL_PARTS, easyTo: 0, mediumFrom: 0, mediumTo: 0 };
/** In doublings: the least room between the parts, and in the medium one. */
const ROOM = { aboveEasy: 0.6, medium: 0.4, belowHard: 0.8 };
/** One wide miss, which reaches another grade's part, is worse than several narrow ones. */
const STRAYING = 2;
/** A solver who has rubbed out so many words is lost, and more would tell nothing new. */
const LOST = { perWord: 400, inAll: 10_000 };
/** In moves of the search: about the time that it takes to count one habit's wrong words. */
const COUNTING = { least: 5, wrongWordsPerMove: 80 };

/** A way of choosing the next slot to fill. */
interface Habit {
  readonly parts: typeof USUAL_PARTS;
  /** No count is higher. */
  readonly ceiling: number;
  /** The wrong words that it writes into the posed board. Counting may stop at `enough`. */
  count(board: Board, enough: number): number;
}

/** In doublings of the wrong words. */
interface Range {
  readonly least: number;
  readonly most: number;
}

/**
 * How far the board's layout lies outside its grade's part, in doublings, with the starters that
 * `rows` shows. Past `bearable`, it is only known to be past that.
 */
export type Miss = (board: Board, rows: Rows, bearable: number, budget: Budget) => number;

export function aimAt(
  kernel: WebAssembly.Module,
  grade: Grade,
  words: readonly string[],
  box: Extent,
): Miss {
  const habits = habitsFor(words.length);
  const samples = chanceTrails(kernel, words, box, habits);
  if (samples.length === 0) return () => 0;
  const ranges = habits.map((habit, at) => {
    const sorted = samples.map((counts) => doublings(counts[at])).sort((a, b) => a - b);
    return rangeOf(grade, sorted, habit);
  });
  return (board, rows, bearable, budget) => {
    pose(board, rows);
    let miss = 0;
    for (let at = 0; at < habits.length && miss <= bearable; at++) {
      const { least, most } = ranges[at];
      const enough = Math.ceil(2 ** (grade === "hard" ? least : most + bearable));
      const count = habits[at].count(board, Math.min(enough, habits[at].ceiling));
      budget.spend(COUNTING.least + Math.floor(count / COUNTING.wrongWordsPerMove));
      const outside = Math.max(0, least - doublings(count), doublings(count) - most);
      miss += outside + STRAYING * outside ** 2;
    }
    return miss;
  };
}

/** The quickest to count come first. */
function habitsFor(wordCount: number): Habit[] {
  const usual = { parts: USUAL_PARTS, ceiling: Math.min(LOST.inAll, LOST.perWord * wordCount) };
  const ceiling = MOST_OUTWARDS * wordCount;
  const outwards = (board: Board): number =>
    meanOverStarts(wordCount, (first) => board.trailsOutwards(first, ceiling));
  return [
    { ...usual, parts: SUREST_PARTS, count: (board, enough) => board.trailsSurestFirst(enough) },
    { ...usual, ceiling, count: outwards },
    { ...usual, count: (board, enough) => board.trailsFullestFirst(enough) },
    { ...usual, count: (board, enough) => board.trailsTopDown(enough) },
  ];
}

function rangeOf(grade: Grade, sorted: readonly number[], { parts, ceiling }: Habit): Range {
  const at = (share: number): number => sorted[Math.floor(share * sorted.length)];
  const reachable = (least: number): number => Math.min(least, doublings(ceiling));
  if (grade === "easy") return { least: 0, most: at(parts.easyTo) };
  // A puzzle that needs a look ahead has at least one wrong word that fits.
  const least = Math.max(doublings(1), at(parts.easyTo) + ROOM.aboveEasy, at(parts.mediumFrom));
  const most = Math.max(least + ROOM.medium, at(parts.mediumTo));
  if (grade === "medium") return { least: reachable(least), most };
  return {
    least: reachable(Math.max(most + ROOM.belowHard, at(parts.hardFrom))),
    most: Number.POSITIVE_INFINITY,
  };
}

/** The seed is fixed, so that all puzzles of the same words are held against the same layouts. */
function chanceTrails(
  kernel: WebAssembly.Module,
  words: readonly string[],
  box: Extent,
  habits: readonly Habit[],
): number[][] {
  const budget = stepBudget(SAMPLING.inAll * words.length);
  const gap = SAMPLING.gap * words.length;
  const layouts = chanceLayouts(kernel, words, box, gap, seededRandom("chance"), budget);
  return Array.from(layouts, (board) => {
    pose(board, []);
    return habits.map(({ count, ceiling }) => count(board, ceiling));
  });
}

function pose(board: Board, rows: Rows): void {
  board.poseBoard();
  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of [...row].entries()) {
      if (cell !== BLOCK && cell !== EMPTY) board.giveLetter(x, y);
    }
  }
}

function doublings(wrongWords: number): number {
  return Math.log2(1 + wrongWords);
}
