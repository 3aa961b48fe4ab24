/** A word forces its way in across another, and the words in its way are lifted: an ejection move. */

import { bitCount, lowestBit } from "../../../../kit/bits.ts";
import type { Random } from "../../../../kit/random.ts";
import { type Board, bitOf, put, run, trackOf } from "./board.ts";
import { type Draft, evict, evictAt } from "./draft.ts";
import { isDown, LINES, NOWHERE, placeOf, type Spot, turned } from "./spot.ts";

/** Spots drawn by lot, of which the least disturbing is taken. */
const TRIES = 12;
/** What a crossing is worth in choosing among them, in words lifted. */
const CROSSING = 1.1;

/** For each word, triples of a place in it, another word, and a place there with the same letter. */
export function meetingsOf({ spellings }: Board): Int32Array[] {
  return spellings.map((spelling, word) => {
    const triples: number[] = [];
    for (let other = 0; other < spellings.length; other++) {
      for (let at = 0; at < spelling.length && other !== word; at++) {
        for (let otherAt = 0; otherAt < spellings[other].length; otherAt++) {
          if (spellings[other][otherAt] === spelling[at]) triples.push(at, other, otherAt);
        }
      }
    }
    return Int32Array.from(triples);
  });
}

export function intrude(draft: Draft, word: number, meetings: Int32Array, random: Random): void {
  const { board } = draft;
  evict(draft, word);
  let best = NOWHERE;
  let most = Number.NEGATIVE_INFINITY;
  for (let tries = 0; tries < TRIES && meetings.length > 0; tries++) {
    const spot = spotOfMeeting(board, word, meetings, 3 * random.below(meetings.length / 3));
    if (spot === NOWHERE || spot === draft.kept[word]) continue;
    const worth = worthOf(board, word, spot);
    if (worth > most) best = spot;
    most = Math.max(most, worth);
  }
  if (best === NOWHERE) return;
  clearWay(draft, word, best);
  put(board, word, best);
}

/** `NOWHERE` if the other word is not on the board, or this one would reach out of the box. */
function spotOfMeeting(board: Board, word: number, meetings: Int32Array, index: number): Spot {
  const other = board.spots[meetings[index + 1]];
  if (other === NOWHERE) return NOWHERE;
  const cell = turned(other + meetings[index + 2]);
  const first = placeOf(cell) - meetings[index];
  const isInBox = first >= 1 && first + board.lengths[word] - 1 <= board.sides[isDown(cell)];
  return isInBox ? cell - meetings[index] : NOWHERE;
}

/** The bits of the spot's track in which a word passes with the letter that this one needs. */
function matchesAt(board: Board, word: number, spot: Spot): number {
  const spelling = board.spellings[word];
  const letters = trackOf(board, spot) * board.alphabet;
  const first = 1 << bitOf(board, spot);
  let matches = 0;
  for (let at = 0; at < spelling.length; at++) {
    matches |= board.passingWith[letters + spelling[at]] & (first << at);
  }
  return matches;
}

/** Its crossings, less roughly the words that are in the way. */
function worthOf(board: Board, word: number, spot: Spot): number {
  const { lying, passing } = board;
  const track = trackOf(board, spot);
  const span = run(board.lengths[word]) << bitOf(board, spot);
  const withEnds = (span << 1) | (span >> 1);
  const matches = matchesAt(board, word, spot);
  const bare = span & ~matches;
  const athwart = (passing[track] & withEnds) | ((passing[track - 1] | passing[track + 1]) & span);
  const alongside =
    Number((lying[track] & withEnds) !== 0) +
    Number((lying[track - 1] & bare) !== 0) +
    Number((lying[track + 1] & bare) !== 0);
  return CROSSING * bitCount(matches) - bitCount(athwart & ~matches) - alongside;
}

function clearWay(draft: Draft, word: number, spot: Spot): void {
  const { board } = draft;
  const { lying, passing, owners } = board;
  const track = trackOf(board, spot);
  const origin = spot - bitOf(board, spot);
  const span = run(board.lengths[word]) << bitOf(board, spot);
  const withEnds = (span << 1) | (span >> 1);
  const matches = matchesAt(board, word, spot);
  // To lift one word can lift a crossing one too, and so lay bare another cell.
  for (;;) {
    const overlapping = lying[track] & withEnds;
    const clashing = passing[track] & withEnds & ~matches;
    const bare = span & ~passing[track];
    const before = (lying[track - 1] | passing[track - 1]) & bare;
    const after = (lying[track + 1] | passing[track + 1]) & bare;
    if (overlapping !== 0) evict(draft, owners[origin + lowestBit(overlapping)]);
    else if (clashing !== 0) evictAt(draft, origin + lowestBit(clashing));
    else if (before !== 0) evictAt(draft, origin - LINES + lowestBit(before));
    else if (after !== 0) evictAt(draft, origin + LINES + lowestBit(after));
    else return;
  }
}
