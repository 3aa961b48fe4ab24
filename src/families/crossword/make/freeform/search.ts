/**
 * Lays out every word of a list as one connected grid, as tightly as a budget allows.
 *
 * Invariant: the result in hand is the whole layout of most merit that the caller has accepted.
 * Each time the annealer does well enough in its box, the box loses a row or a column.
 */

import type { Budget } from "../../../../kit/budget.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { type Annealer, annealerFor, isWhole, keep, move } from "./annealer.ts";
import { type Board, emptyBoard, isInBox, NOWHERE, placementAt } from "./board.ts";
import { boundsOf, type Extent, layoutRows, type Placement } from "./layout.ts";
import { evict } from "./moves.ts";

/** Crossings per word that are sought before more density. A grid with no loops has just under 2. */
const CROSSINGS_GOAL = 2.3;
/**
 * Below this density the box shrinks without waiting for crossings or for flaws to go. It rises as
 * the budget is spent, since not every list can have them all.
 */
const LOOSE = { atFirst: 0.42, atLast: 0.52 };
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

/** The moves for one unit of effort. A move's time grows with the list, so middling lists get fewer. */
export function movesFor(wordCount: number): number {
  return Math.round(Math.min(2000 * wordCount, Math.max(800_000 / wordCount, 145 * wordCount)));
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
  const moves = budget.left;
  let best: { result: Result; merit: number } | undefined;
  let fewestLeft = state.leftOver;
  while (budget.spend()) {
    if (!move(state, random) || state.islands > 1) continue;
    if (state.leftOver.length < fewestLeft.length) fewestLeft = state.leftOver;
    if (!isWhole(state)) continue;
    const { layout, bounds, density, shortfall, merit } = appraise(state);
    if (!best || merit > best.merit) {
      budget.spend(words.length);
      const result = preferences.accept(layoutRows(layout));
      if (result === undefined) continue;
      const worth = merit - (preferences.demerit?.(result) ?? 0);
      if (!best || worth > best.merit) best = { result, merit: worth };
    }
    const loose = LOOSE.atLast - ((LOOSE.atLast - LOOSE.atFirst) * budget.left) / moves;
    if (density < loose || (state.flaws === 0 && shortfall === 0)) shrink(state, bounds, box);
  }
  if (best) return { status: "laid-out", result: best.result };
  return { status: "failed", leftOver: fewestLeft.map((word) => words[word]) };
}

interface Appraisal {
  readonly layout: readonly Placement[];
  readonly bounds: ReturnType<typeof boundsOf>;
  readonly density: number;
  /** Of crossings per word, against the goal. */
  readonly shortfall: number;
  readonly merit: number;
}

function appraise({ board, flaws }: Annealer): Appraisal {
  const layout = board.words.map((word, index) => placementAt(word, board.spots[index]));
  const bounds = boundsOf(layout);
  const letters = board.spellings.reduce((sum, spelling) => sum + spelling.length, 0);
  const density = (letters - board.crossings) / (bounds.width * bounds.height);
  const crossingsPerWord = (2 * board.crossings) / layout.length;
  const shortfall = Math.max(0, CROSSINGS_GOAL - crossingsPerWord);
  const merit = density + crossingsPerWord / 10 - shortfall / 2 - flaws * FLAW_DEMERIT;
  return { layout, bounds, density, shortfall, merit };
}

/** Draws the box in to one line less than the layout's bounds, keeping it near to `shape`. */
function shrink(state: Annealer, bounds: Appraisal["bounds"], shape: Extent): void {
  const { board } = state;
  const { x, y, width, height } = bounds;
  const sides = [width, height];
  const longest = Math.max(...board.spellings.map((spelling) => spelling.length));
  const axis = (width * shape.height > height * shape.width ? [0, 1] : [1, 0]).find(
    (it) => sides[it] > 2 && Math.max(sides[it] - 1, sides[1 - it]) >= longest,
  );
  if (axis === undefined) return;
  [board.first[0], board.first[1]] = [x, y];
  [board.last[0], board.last[1]] = [x + width - 1, y + height - 1];
  board.last[axis]--;
  for (const [word, spot] of board.spots.entries()) {
    if (spot !== NOWHERE && !isInBox(board, word, spot)) evict(board, word);
  }
  keep(state);
}
