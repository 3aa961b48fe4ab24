/**
 * Simulated annealing over free-form layouts. A move lifts some words, by clearing a patch or by
 * forcing one word in, and then puts back what will go.
 *
 * Invariant: the board is legal and inside its box, though words may be left over or form islands.
 * The cost charges for both and pays for crossings. Two feedbacks fit it to any list: a word's
 * charge grows while it is left over, so awkward words go in first, and the pressure on all charges
 * rises while the layout is broken and falls while it is whole, so the search hovers at the edge.
 */

import type { Random } from "../../../../kit/random.ts";
import type { Board } from "./board.ts";
import { type Draft, draftOf, isChanged, keep, takeBack } from "./draft.ts";
import { intrude, meetingsOf } from "./intrusion.ts";
import { islandCounter } from "./islands.ts";
import { begin, clearPatch, settle } from "./moves.ts";
import { shadowOf } from "./openings.ts";
import { NOWHERE } from "./spot.ts";

/** Crossings per word that are sought before more density. A grid with no loops has just under 2. */
export const CROSSINGS_GOAL = 2.3;
/** What a crossing beyond that counts for. */
const SPARE_CROSSING = 0.6;
/** Only the ratios matter. The constants here came from trials on lists of 20 and 40 words. */
const COST = { crossing: -12, shadow: 1.2, island: 30, flaw: 16, word: 4.5, letter: 1.2 };
const TEMPERATURE = 7;
/** What a word's charge gains in each move that it is left over. */
const CHARGE_GROWTH = 0.0014;
/** How far chance may lift a word in the queue, in units of cost. */
const QUEUE_NOISE = 3;
/** Factors for each move, and bounds. They balance when one move in 200 ends whole. */
const PRESSURE = { rise: 1.00005, fall: 0.99, least: 0.3, most: 2 };
/** The share of moves that force a word in, and the share of those that take one left over. */
const INTRUSIONS = { share: 0.3, leftOver: 0.2 };
/** A move is given up if it would fail though each word to come crossed once, with so many more. */
const HOPED_CROSSINGS = 0.6;

export interface Annealer {
  readonly draft: Draft;
  readonly meetings: readonly Int32Array[];
  readonly charges: Float64Array;
  /** The words that a move has yet to put back, and the rank of each. */
  readonly queue: Int32Array;
  readonly ranks: Float64Array;
  readonly countIslands: () => number;
  readonly countFlaws: () => number;
  /** These three describe the kept layout. */
  islands: number;
  flaws: number;
  shadow: number;
  pressure: number;
}

export function annealerFor(board: Board, countFlaws: () => number): Annealer {
  return {
    draft: draftOf(board),
    meetings: meetingsOf(board),
    charges: chargesFor(board),
    queue: new Int32Array(board.words.length),
    ranks: new Float64Array(board.words.length),
    countIslands: islandCounter(board),
    countFlaws,
    islands: 0,
    flaws: 0,
    shadow: 0,
    pressure: 1,
  };
}

function chargesFor({ lengths }: Board): Float64Array {
  return Float64Array.from(lengths, (length) => COST.word + COST.letter * length);
}

export function isWhole({ draft, islands }: Annealer): boolean {
  return draft.leftOver === 0 && islands === 1;
}

/** Takes the board as it stands for the state to move on from. */
export function adopt(
  state: Annealer,
  islands = state.countIslands(),
  flaws = state.countFlaws(),
  shadow = shadowOf(state.draft.board),
): void {
  keep(state.draft);
  state.islands = islands;
  state.flaws = flaws;
  state.shadow = shadow;
}

/** Makes one move, and takes it back unless its cost is bearable. True if the board changed. */
export function move(state: Annealer, random: Random): boolean {
  const { draft, charges } = state;
  const pressed = state.pressure * (isWhole(state) ? PRESSURE.fall : PRESSURE.rise);
  state.pressure = Math.max(PRESSURE.least, pressed);
  if (pressed > PRESSURE.most) melt(state);
  let charged = COST.island * Math.max(0, state.islands - 1);
  for (let at = 0; at < draft.leftOver; at++) {
    charges[draft.words[at]] += CHARGE_GROWTH;
    charged += charges[draft.words[at]];
  }
  const heat = -TEMPERATURE * Math.log(1 - random.fraction());
  const limit =
    charged +
    (heat + COST.flaw * state.flaws) / state.pressure +
    costOfCrossings(state, draft.board.crossings);
  disturb(state, random);
  const allowance = refill(state, limit, random);
  if (allowance >= 0 && isChanged(draft) && adoptWithin(state, allowance)) return true;
  takeBack(draft);
  return false;
}

/** A layout that stays broken under the most pressure has set, so it is loosened to set anew. */
function melt(state: Annealer): void {
  state.pressure = PRESSURE.least;
  const fresh = chargesFor(state.draft.board);
  for (const [word, charge] of state.charges.entries()) {
    state.charges[word] = (charge + fresh[word]) / 2;
  }
}

function disturb({ draft, meetings }: Annealer, random: Random): void {
  if (random.chance(INTRUSIONS.share)) {
    const word =
      draft.leftOver > 0 && random.chance(INTRUSIONS.leftOver)
        ? draft.words[random.below(draft.leftOver)]
        : random.below(meetings.length);
    intrude(draft, word, meetings[word], random);
  } else clearPatch(draft, random);
}

/** Puts back what will go. Returns what words and crossings leave of `limit`, or less than 0. */
function refill(state: Annealer, limit: number, random: Random): number {
  const { draft, queue, charges } = state;
  const { board } = draft;
  const count = queueUp(state, random);
  let left = limit;
  for (let at = 0; at < count; at++) {
    const word = queue[at];
    const isFirst = at === 0 && count === queue.length;
    if (!(isFirst ? begin(board, word, random) : settle(draft, word, random)))
      left -= charges[word];
    const hoped = board.crossings + count - 1 - at + HOPED_CROSSINGS;
    if (left < costOfCrossings(state, hoped)) return -1;
  }
  return left - costOfCrossings(state, board.crossings);
}

function costOfCrossings({ queue, pressure }: Annealer, crossings: number): number {
  const sought = Math.min(crossings, Math.ceil((CROSSINGS_GOAL * queue.length) / 2));
  return (COST.crossing * (sought + SPARE_CROSSING * (crossings - sought))) / pressure;
}

/** Sorts the words that are off the board, roughly the dearest first. Returns how many they are. */
function queueUp({ draft, charges, queue, ranks }: Annealer, random: Random): number {
  let count = 0;
  for (let index = 0; index < draft.loose; index++) {
    const word = draft.words[index];
    if (draft.board.spots[word] !== NOWHERE) continue;
    const rank = charges[word] + QUEUE_NOISE * random.fraction();
    let at = count++;
    for (; at > 0 && ranks[at - 1] < rank; at--) {
      queue[at] = queue[at - 1];
      ranks[at] = ranks[at - 1];
    }
    queue[at] = word;
    ranks[at] = rank;
  }
  return count;
}

/** Each of the dearer counts is made only for a move that can still pass. */
function adoptWithin(state: Annealer, allowance: number): boolean {
  const shadow = shadowOf(state.draft.board);
  let left = allowance - (COST.shadow * (shadow - state.shadow)) / state.pressure;
  if (left < 0) return false;
  const islands = state.countIslands();
  left -= COST.island * Math.max(0, islands - 1);
  if (left < 0) return false;
  const flaws = state.countFlaws();
  if (left < (COST.flaw * flaws) / state.pressure) return false;
  adopt(state, islands, flaws, shadow);
  return true;
}
