// Simulated annealing over free-form layouts. A move lifts some words, by clearing a patch or by
// forcing one word in, and then puts back what will go.
//
// Invariant: the board is legal and inside its box, though words may be left over or form islands.
// The cost charges for both and pays for crossings. Two feedbacks fit it to any list: a word's
// charge grows while it is left over, so awkward words go in first, and the pressure on all charges
// rises while the layout is broken and falls while it is whole, so the search hovers at the edge.

import { allocate } from "../memory";
import { crossings } from "./board";
import { below, fraction } from "./chance";
import { isChanged, keep, leftOver, loose, looseWord, openDraft, takeBack } from "./draft";
import { countFlaws } from "./flaws";
import { intrude, listMeetings } from "./intrusion";
import { countIslands, prepareIslands } from "./islands";
import { begin, clearPatch, settle } from "./moves";
import { countShadow } from "./openings";
import { NOWHERE } from "./spot";
import { getWord, setWord, Word, wordAt, wordCount } from "./words";

// Only the ratios of the costs matter. They came from trials on lists of 20 to 80 words.
const CROSSING_COST = -12.0;
const SHADOW_COST = 1.2;
const ISLAND_COST = 18.0;
const FLAW_COST = 16.0;
const WORD_COST = 3.5;
const LETTER_COST = 0.8;
const TEMPERATURE = 7.5;
/** What a crossing beyond those that are sought counts for. */
const SPARE_CROSSING = 0.6;
/** What a word's charge gains in each move that it is left over. */
const CHARGE_GROWTH = 0.0014;
/** Short words are slow to join up, so an island's cost grows until the layout has once been whole. */
const ISLAND_GROWTH = 0.003;
const MOST_ISLAND_COST = 45.0;
/** How far chance may lift a word in the queue, in units of cost. */
const QUEUE_NOISE = 3.0;
/** Factors for each move. They balance when one move in 200 ends whole. */
const PRESSURE_RISE = 1.00005;
const PRESSURE_FALL = 0.99;
const LEAST_PRESSURE = 0.3;
const MOST_PRESSURE = 2.0;
/** The share of moves that force a word in, and the share of those that take one left over. */
const INTRUSIONS = 0.5;
const LEFT_OVER_INTRUSIONS = 0.2;
/** A move is given up if it would fail though each word to come crossed once, with so many more. */
const HOPED_CROSSINGS = 0.9;

/** The words that a move has yet to put back. */
let queue: usize = 0;
let soughtCrossings: f64 = 0;
let pressure: f64 = 1;
let islandCost: f64 = 0;
let hasBeenWhole = false;
/** These three describe the kept layout. */
let islands = 0;
let flaws: f64 = 0;
let shadow = 0;

/** So many crossings are sought before more density. */
export function openAnnealer(sought: i32): void {
  openDraft();
  listMeetings();
  prepareIslands();
  queue = allocate(4 * wordCount);
  for (let index = 0; index < wordCount; index++) wordAt(index).charge = firstCharge(wordAt(index));
  soughtCrossings = sought;
  pressure = 1;
  islandCost = ISLAND_COST;
  hasBeenWhole = false;
  adopt();
}

function firstCharge(word: Word): f64 {
  return WORD_COST + LETTER_COST * word.length;
}

/** Takes the board as it stands for the state to move on from. */
export function adopt(): void {
  keep();
  islands = countIslands();
  flaws = countFlaws();
  shadow = countShadow();
}

export function flawsKept(): f64 {
  return flaws;
}

/**
 * Makes up to `most` moves, and stops at one that gives a single island with fewer than `bound`
 * words left over. Returns how many it made then, or 0 if none did.
 */
export function anneal(most: i32, bound: i32): i32 {
  for (let made = 1; made <= most; made++) {
    if (move() && islands <= 1 && leftOver < bound) return made;
  }
  return 0;
}

/** Makes one move, and takes it back unless its cost is bearable. True if the board changed. */
function move(): bool {
  const isWhole = leftOver === 0 && islands === 1;
  if (isWhole) hasBeenWhole = true;
  if (!hasBeenWhole && islands > 1) islandCost = min(MOST_ISLAND_COST, islandCost + ISLAND_GROWTH);
  pressure *= isWhole ? PRESSURE_FALL : PRESSURE_RISE;
  pressure = max(LEAST_PRESSURE, pressure);
  if (pressure > MOST_PRESSURE) melt();
  let charged = islandCost * max(0, islands - 1);
  for (let at = 0; at < leftOver; at++) {
    const word = looseWord(at);
    word.charge += CHARGE_GROWTH;
    charged += word.charge;
  }
  const heat = -TEMPERATURE * Math.log(1 - fraction());
  const limit = charged + (heat + FLAW_COST * flaws) / pressure + costOfCrossings(crossings);
  disturb();
  const allowance = refill(limit);
  if (allowance >= 0 && isChanged() && adoptWithin(allowance)) return true;
  takeBack();
  return false;
}

/** A layout that stays broken under the most pressure has set, so it is loosened to set anew. */
function melt(): void {
  pressure = LEAST_PRESSURE;
  for (let index = 0; index < wordCount; index++) {
    const word = wordAt(index);
    word.charge = (word.charge + firstCharge(word)) / 2;
  }
}

function disturb(): void {
  if (fraction() >= INTRUSIONS) clearPatch();
  else if (leftOver > 0 && fraction() < LEFT_OVER_INTRUSIONS) intrude(looseWord(below(leftOver)));
  else intrude(wordAt(below(wordCount)));
}

/** Puts back what will go. Returns what words and crossings leave of `limit`, or less than 0. */
function refill(limit: f64): f64 {
  const count = queueUp();
  let left = limit;
  for (let at = 0; at < count; at++) {
    const word = getWord(queue, at);
    const isFirst = at === 0 && count === wordCount;
    if (!(isFirst ? begin(word) : settle(word))) left -= word.charge;
    const hoped = <f64>(crossings + count - 1 - at) + HOPED_CROSSINGS;
    if (left < costOfCrossings(hoped)) return -1;
  }
  return left - costOfCrossings(crossings);
}

function costOfCrossings(count: f64): f64 {
  const sought = select(count, soughtCrossings, count < soughtCrossings);
  return (CROSSING_COST * (sought + SPARE_CROSSING * (count - sought))) / pressure;
}

/** Sorts the words that are off the board, roughly the dearest first. Returns how many they are. */
function queueUp(): i32 {
  let count = 0;
  for (let index = 0; index < loose; index++) {
    const word = looseWord(index);
    if (word.spot !== NOWHERE) continue;
    word.rank = word.charge + QUEUE_NOISE * fraction();
    let at = count++;
    for (; at > 0 && getWord(queue, at - 1).rank < word.rank; at--) {
      setWord(queue, at, getWord(queue, at - 1));
    }
    setWord(queue, at, word);
  }
  return count;
}

/** Each of the dearer counts is made only for a move that can still pass. */
function adoptWithin(allowance: f64): bool {
  const newShadow = countShadow();
  let left = allowance - (SHADOW_COST * (newShadow - shadow)) / pressure;
  if (left < 0) return false;
  const newIslands = countIslands();
  left -= islandCost * max(0, newIslands - 1);
  if (left < 0) return false;
  const newFlaws = countFlaws();
  if (left < (FLAW_COST * newFlaws) / pressure) return false;
  keep();
  islands = newIslands;
  flaws = newFlaws;
  shadow = newShadow;
  return true;
}
