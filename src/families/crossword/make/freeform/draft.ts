/** A board whose changes can be kept or taken back. */

import { lowestBit } from "../../../../kit/bits.ts";
import { type Board, crossedOf, lift, put } from "./board.ts";
import { NOWHERE, type Spot, turned } from "./spot.ts";

export interface Draft {
  readonly board: Board;
  /** The spots to go back to. */
  readonly kept: Int32Array;
  /** Its first `leftOver` words have no spot in `kept`. Those up to `loose` have been lifted since. */
  readonly words: Int32Array;
  leftOver: number;
  loose: number;
}

export function draftOf(board: Board): Draft {
  const { length } = board.spots;
  const [kept, words] = [new Int32Array(length), new Int32Array(length)];
  const draft = { board, kept, words, leftOver: 0, loose: 0 };
  keep(draft);
  return draft;
}

export function keep(draft: Draft): void {
  const { spots } = draft.board;
  draft.leftOver = 0;
  for (let word = 0; word < spots.length; word++) {
    draft.kept[word] = spots[word];
    if (spots[word] === NOWHERE) draft.words[draft.leftOver++] = word;
  }
  draft.loose = draft.leftOver;
}

export function takeBack(draft: Draft): void {
  const { board, kept, words, loose } = draft;
  for (let at = 0; at < loose; at++) {
    const spot = board.spots[words[at]];
    if (spot !== kept[words[at]] && spot !== NOWHERE) lift(board, words[at]);
  }
  for (let at = draft.leftOver; at < loose; at++) {
    if (board.spots[words[at]] === NOWHERE) put(board, words[at], kept[words[at]]);
  }
  draft.loose = draft.leftOver;
}

export function isChanged({ board, kept, words, loose }: Draft): boolean {
  for (let at = 0; at < loose; at++) if (board.spots[words[at]] !== kept[words[at]]) return true;
  return false;
}

/**
 * Lifts a word from its kept spot, and with it any word that it alone kept from touching another.
 * So a change lifts all that it will before it puts any word down.
 */
export function evict(draft: Draft, word: number): void {
  const { board } = draft;
  if (word === NOWHERE || board.spots[word] === NOWHERE) return;
  const spot = board.spots[word];
  const crossed = crossedOf(board, word);
  lift(board, word);
  draft.words[draft.loose++] = word;
  for (let bits = crossed & (crossed >> 1); bits !== 0; bits &= bits - 1) {
    const cell = spot + lowestBit(bits);
    if (board.owners[turned(cell + 1)] !== NOWHERE) evict(draft, board.owners[turned(cell)]);
  }
}

/** Empties a cell. */
export function evictAt(draft: Draft, cell: Spot): void {
  evict(draft, draft.board.owners[cell]);
  evict(draft, draft.board.owners[turned(cell)]);
}
