/**
 * A box in which words are put down and lifted again.
 *
 * Invariant: a word touches another only where the two cross, so every run of letters is a word.
 * `put` keeps it at any spot that `findOpenings` gives; `lift` says when it does not.
 *
 * Each row and column is kept as the bits of an integer, a track, so that one test covers every place
 * in it. A box of over 30 cells a side is cut into strips with tracks of their own. They overlap so
 * far that any word, with the cell at each of its ends, lies within one.
 */

import { bitCount } from "../../../../kit/bits.ts";
import {
  isDown,
  LINES,
  lineOf,
  NOWHERE,
  placeOf,
  SPOTS,
  type Spot,
  TRACKS,
  turned,
} from "./spot.ts";

/** The cells of a track, less one at each end. */
export const LONGEST_WORD = 30;

export interface Board {
  readonly words: readonly string[];
  /** Letters are numbered from 0, up to `alphabet`. */
  readonly spellings: readonly Int32Array[];
  readonly lengths: Int32Array;
  readonly alphabet: number;
  readonly spots: Int32Array;
  /** The word that runs through each cell in each direction, indexed by spot. */
  readonly owners: Int16Array;
  /** For each track, the cells of the words that run along it, */
  readonly lying: Int32Array;
  /** the cells in which a word passes through it, */
  readonly passing: Int32Array;
  /** and the latter again for each letter, at `track * alphabet + letter`. */
  readonly passingWith: Int32Array;
  /** How many cells further on each strip begins than the last. */
  readonly advance: number;
  strips: number;
  /** For each place in a line, the strip that holds a word which begins there. */
  readonly stripAt: Uint8Array;
  /** The box's width and height. Its first cell is (1, 1), so that every cell has neighbours. */
  readonly sides: Int32Array;
  crossings: number;
}

export function emptyBoard(words: readonly string[], width: number, height: number): Board {
  const codes = new Map([...new Set(words.join(""))].map((letter, code) => [letter, code]));
  const spellings = words.map((word) => Int32Array.from(word, (it) => codes.get(it) ?? 0));
  const lengths = Int32Array.from(spellings, (it) => it.length);
  const advance = LONGEST_WORD + 1 - Math.max(...lengths);
  const tracks = TRACKS * stripsFor(Math.max(width, height), advance);
  const board = {
    words,
    spellings,
    lengths,
    alphabet: codes.size,
    spots: new Int32Array(words.length).fill(NOWHERE),
    owners: new Int16Array(SPOTS).fill(NOWHERE),
    lying: new Int32Array(tracks),
    passing: new Int32Array(tracks),
    passingWith: new Int32Array(tracks * codes.size),
    advance,
    strips: 0,
    stripAt: new Uint8Array(LINES),
    sides: new Int32Array(2),
    crossings: 0,
  };
  setBox(board, width, height);
  return board;
}

function stripsFor(side: number, advance: number): number {
  return 1 + Math.ceil(Math.max(0, side - LONGEST_WORD) / advance);
}

/** The board must be empty, and the box no larger than it was at first. */
export function setBox(board: Board, width: number, height: number): void {
  board.sides.set([width, height]);
  board.strips = stripsFor(Math.max(width, height), board.advance);
  for (let place = 1; place < LINES; place++) {
    board.stripAt[place] = Math.min(board.strips - 1, Math.floor((place - 1) / board.advance));
  }
}

/** The track that holds a word at this spot. The lines on either side have the tracks next to it. */
export function trackOf(board: Board, spot: Spot): number {
  return board.stripAt[placeOf(spot)] * TRACKS + isDown(spot) * LINES + lineOf(spot);
}

/** The bit of that track at which the word begins. */
export function bitOf(board: Board, spot: Spot): number {
  return placeOf(spot) - board.stripAt[placeOf(spot)] * board.advance;
}

/** So many bits, from the lowest up. */
export function run(length: number): number {
  return ~(-1 << length);
}

/** A bit for each letter of a word that another word crosses. */
export function crossedOf(board: Board, word: number): number {
  const spot = board.spots[word];
  if (spot === NOWHERE) return 0;
  return (board.passing[trackOf(board, spot)] >> bitOf(board, spot)) & run(board.lengths[word]);
}

/** The word that crosses a placed word at its letter `at`, or `NOWHERE`. */
export function crosser(board: Board, word: number, at: number): number {
  return board.owners[turned(board.spots[word] + at)];
}

/** Which letter of its crosser that is. */
export function placeInCrosser(board: Board, word: number, at: number): number {
  return turned(board.spots[word] + at) - board.spots[crosser(board, word, at)];
}

export function put(board: Board, word: number, spot: Spot): void {
  board.spots[word] = spot;
  board.crossings += bitCount(crossedOf(board, word));
  flip(board, word, word);
}

/** Words that crossed it in adjoining cells are left touching: the caller must lift one of them. */
export function lift(board: Board, word: number): void {
  board.crossings -= bitCount(crossedOf(board, word));
  flip(board, word, NOWHERE);
  board.spots[word] = NOWHERE;
}

/** Sets a word's bits if they are clear, and clears them if they are set. */
function flip(board: Board, word: number, owner: number): void {
  const { owners, lying, passing, passingWith, alphabet } = board;
  const spot = board.spots[word];
  const spelling = board.spellings[word];
  const length = board.lengths[word];
  for (let at = 0; at < length; at++) owners[spot + at] = owner;
  for (let strip = 0; strip < board.strips; strip++) {
    const start = placeOf(spot) - strip * board.advance;
    if (start > -length && start < 32) {
      const track = strip * TRACKS + isDown(spot) * LINES + lineOf(spot);
      lying[track] ^= start < 0 ? run(length) >> -start : run(length) << start;
    }
    const bit = lineOf(spot) - strip * board.advance;
    if (bit < 0 || bit >= 32) continue;
    const first = strip * TRACKS + (1 - isDown(spot)) * LINES + placeOf(spot);
    for (let at = 0; at < length; at++) {
      passing[first + at] ^= 1 << bit;
      passingWith[(first + at) * alphabet + spelling[at]] ^= 1 << bit;
    }
  }
}
