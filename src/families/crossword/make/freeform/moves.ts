/** The one move of the layout search: clear a patch of the board, then put back what will go. */

import type { Random } from "../../../../kit/random.ts";
import {
  along,
  type Board,
  crosser,
  crossingsAt,
  isInBox,
  lift,
  NOWHERE,
  put,
  spotAt,
  spotOfMeeting,
} from "./board.ts";

/** Sides of a patch, in cells. Small ones mend; only large ones let a new loop of words form. */
const PATCH = { least: 2, most: 8 };

/** Lifts a word, and with it any word that it alone kept from touching another. */
export function evict(board: Board, word: number): void {
  if (word === NOWHERE || board.spots[word] === NOWHERE) return;
  const spot = board.spots[word];
  const adjoining = board.crossed[word] & (board.crossed[word] >> 1);
  lift(board, word);
  for (let at = 0; adjoining >> at !== 0; at++) {
    if ((adjoining >> at) & 1) evict(board, board.owners[along(spot, at) ^ 1]);
  }
}

/** Lifts every word that passes through a small square somewhere in the box. */
export function clearPatch(board: Board, random: Random): void {
  const { first, last } = board;
  const side = random.between(PATCH.least, PATCH.most);
  const left = random.between(first[0] - side + 1, last[0]);
  const top = random.between(first[1] - side + 1, last[1]);
  for (let y = Math.max(top, first[1]); y < top + side && y <= last[1]; y++) {
    for (let x = Math.max(left, first[0]); x < left + side && x <= last[0]; x++) {
      evict(board, board.owners[spotAt(x, y, false)]);
      evict(board, board.owners[spotAt(x, y, true)]);
    }
  }
}

/** Puts a word where it crosses most, choosing among equals by lot. False if it goes nowhere. */
export function settle(board: Board, word: number, random: Random): boolean {
  const meetings = board.meetings[word];
  let best = NOWHERE;
  let most = 1;
  let equals = 0;
  for (let index = 0; index < meetings.length; index += 3) {
    const spot = spotOfMeeting(board, meetings, index);
    if (spot === NOWHERE) continue;
    const crossings = crossingsAt(board, word, spot);
    if (crossings < most) continue;
    equals = crossings > most ? 1 : equals + 1;
    most = crossings;
    if (equals === 1 || random.below(equals) === 0) best = spot;
  }
  if (best !== NOWHERE) put(board, word, best);
  return best !== NOWHERE;
}

/** Puts the first word of an empty board anywhere that it fits. */
export function begin(board: Board, word: number, random: Random): void {
  const { first, last } = board;
  const isDown = random.chance(0.5);
  const reach = board.spellings[word].length - 1;
  const x = random.between(first[0], last[0] - (isDown ? 0 : reach));
  const y = random.between(first[1], last[1] - (isDown ? reach : 0));
  if (isInBox(board, word, spotAt(x, y, isDown))) put(board, word, spotAt(x, y, isDown));
}

/** Returns the board to the spots that it had. */
export function restore(board: Board, spots: Int32Array): void {
  for (let word = 0; word < spots.length; word++) {
    if (board.spots[word] !== spots[word] && board.spots[word] !== NOWHERE) lift(board, word);
  }
  for (let word = 0; word < spots.length; word++) {
    if (board.spots[word] !== spots[word]) put(board, word, spots[word]);
  }
}

/** Makes a counter of the separate groups that the placed words form. */
export function islandCounter(board: Board): () => number {
  const { spots, crossed } = board;
  const isSeen = new Uint8Array(spots.length);
  const stack = new Int32Array(spots.length);
  return () => {
    let islands = 0;
    isSeen.fill(0);
    for (let start = 0; start < spots.length; start++) {
      if (isSeen[start] || spots[start] === NOWHERE) continue;
      islands++;
      isSeen[start] = 1;
      stack[0] = start;
      for (let size = 1; size > 0; ) {
        const word = stack[--size];
        for (let bits = crossed[word]; bits !== 0; bits &= bits - 1) {
          const other = crosser(board, word, 31 - Math.clz32(bits & -bits));
          if (!isSeen[other]) stack[size++] = other;
          isSeen[other] = 1;
        }
      }
    }
    return islands;
  };
}
