/**
 * Simulated annealing over free-form layouts.
 *
 * Invariant: the board is legal and inside its box, though words may be left over or form islands.
 * The cost charges for both and pays for crossings. Two feedbacks fit it to any list: a word's
 * charge grows while it is left over, so awkward words go in first, and the pressure on all charges
 * rises while the layout is broken and falls while it is whole, so the search hovers at the edge.
 */

import type { Random } from "../../../../kit/random.ts";
import { type Board, NOWHERE } from "./board.ts";
import { begin, clearPatch, islandCounter, restore, settle } from "./moves.ts";

/** Only the ratios matter. They came from trials on lists of 20 to 80 words. */
const COST = { crossing: -12, island: 22, flaw: 16, word: 6, letter: 0.7 };
const TEMPERATURE = 6;
/** What a word's charge gains in each move that it is left over. */
const CHARGE_GROWTH = 0.0005;
/** How far chance may lift a word in the queue, in units of cost. */
const QUEUE_NOISE = 20;
/** Factors for each move, and bounds. They balance when one move in 200 ends whole. */
const PRESSURE = { rise: 1.00005, fall: 0.99, least: 0.3, most: 3 };

export interface Annealer {
  readonly board: Board;
  readonly charges: Float64Array;
  readonly countIslands: () => number;
  readonly countFlaws: () => number;
  /** The spots that a rejected move returns to. The three fields below describe them. */
  readonly kept: Int32Array;
  leftOver: readonly number[];
  islands: number;
  flaws: number;
  pressure: number;
}

export function annealerFor(board: Board, countFlaws: () => number): Annealer {
  return {
    board,
    charges: Float64Array.from(board.spellings, (it) => COST.word + COST.letter * it.length),
    countIslands: islandCounter(board),
    countFlaws,
    kept: board.spots.slice(),
    leftOver: leftOverOn(board),
    islands: 0,
    flaws: 0,
    pressure: 1,
  };
}

export function isWhole({ leftOver, islands }: Annealer): boolean {
  return leftOver.length === 0 && islands === 1;
}

/** Takes the board as it stands for the state to move on from. */
export function keep(
  state: Annealer,
  islands = state.countIslands(),
  flaws = state.countFlaws(),
): void {
  state.kept.set(state.board.spots);
  state.leftOver = leftOverOn(state.board);
  state.islands = islands;
  state.flaws = flaws;
}

/** Makes one move, and takes it back unless its cost is bearable. True if the board changed. */
export function move(state: Annealer, random: Random): boolean {
  const { board, charges } = state;
  const pressed = state.pressure * (isWhole(state) ? PRESSURE.fall : PRESSURE.rise);
  state.pressure = Math.min(PRESSURE.most, Math.max(PRESSURE.least, pressed));
  let allowance = COST.island * Math.max(1, state.islands) + COST.flaw * state.flaws;
  for (const word of state.leftOver) {
    charges[word] += CHARGE_GROWTH;
    allowance += charges[word];
  }
  const crossingsBefore = board.crossings;
  clearPatch(board, random);
  for (const word of refill(state, random)) allowance -= charges[word];
  if (board.spots.every((spot, word) => spot === state.kept[word])) return false;
  const heat = -TEMPERATURE * Math.log(1 - random.fraction());
  allowance += (heat - COST.crossing * (board.crossings - crossingsBefore)) / state.pressure;

  // The dearer counts are made only for a move that can still pass.
  const islands = allowance >= COST.island ? state.countIslands() : 1;
  const flaws = allowance >= COST.island * islands ? state.countFlaws() : 0;
  const isBearable = allowance >= COST.island * islands + COST.flaw * flaws;
  if (isBearable) keep(state, islands, flaws);
  else restore(board, state.kept);
  return isBearable;
}

function leftOverOn({ spots }: Board): number[] {
  const words: number[] = [];
  for (let word = 0; word < spots.length; word++) if (spots[word] === NOWHERE) words.push(word);
  return words;
}

/** Settles the lifted words, roughly the dearest first, and returns those that found no place. */
function refill({ board, charges }: Annealer, random: Random): number[] {
  const queue: number[] = [];
  const ranks: number[] = [];
  for (const word of leftOverOn(board)) {
    const rank = charges[word] + QUEUE_NOISE * random.fraction();
    let at = queue.length;
    for (; at > 0 && ranks[at - 1] < rank; at--) {
      queue[at] = queue[at - 1];
      ranks[at] = ranks[at - 1];
    }
    queue[at] = word;
    ranks[at] = rank;
  }
  if (queue.length === board.words.length) begin(board, queue[0], random);
  return queue.filter((word) => board.spots[word] === NOWHERE && !settle(board, word, random));
}
