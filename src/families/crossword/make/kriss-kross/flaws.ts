/**
 * Counts, quickly enough to steer the layout search, what would spoil a kriss-kross: pairs of words
 * that could change places, and openings that would make it easier than its grade. The counts only
 * guide the search. The deduction decides.
 */

import type { Tier } from "../../model/deduction.ts";
import { type Board, crossedOf, crosser, placeInCrosser } from "../freeform/board.ts";
import { NOWHERE } from "../freeform/spot.ts";

/** Another word of the same length, with a bit set for each place where their letters differ. */
interface Rival {
  readonly word: number;
  readonly differences: number;
}

/** `leastTier` is the technique that the puzzle must call for. */
export function flawCounter(board: Board, leastTier: Tier): () => number {
  const rivals = rivalsOf(board);
  const pairs = Int32Array.from(
    rivals.flatMap((others, word) => {
      const everywhere = 2 ** board.spellings[word].length - 1;
      return others
        .filter((rival) => rival.word > word && rival.differences !== everywhere)
        .flatMap((rival) => [word, rival.word, rival.differences]);
    }),
  );
  const openers = [...rivals.keys()].filter((word) => leastTier > 1 && rivals[word].length === 0);
  const crossed = new Int32Array(rivals.length);
  return () => {
    for (let word = 0; word < crossed.length; word++) crossed[word] = crossedOf(board, word);
    let flaws = 0;
    for (let at = 0; at < pairs.length; at += 3) {
      const first = crossed[pairs[at]];
      const second = crossed[pairs[at + 1]];
      if (first !== 0 && second !== 0 && ((first | second) & pairs[at + 2]) === 0) flaws++;
    }
    if (openers.length === 0) return flaws;
    const leads = openers.map((opener) => leadsFrom(board, rivals, opener, leastTier));
    return flaws + leads.reduce((sum, count) => sum + count, 0);
  };
}

function rivalsOf({ spellings }: Board): Rival[][] {
  return spellings.map((spelling, word) =>
    spellings.flatMap((other, rival) => {
      if (rival === word || other.length !== spelling.length) return [];
      const differences = spelling.reduce(
        (bits, it, at) => bits | (Number(it !== other[at]) << at),
        0,
      );
      return [{ word: rival, differences }];
    }),
  );
}

/** A word with no rival is written at once. How many of its crossers would a lower tier then give? */
function leadsFrom(board: Board, rivals: readonly Rival[][], opener: number, tier: Tier): number {
  let leads = 0;
  for (let at = 0; crossedOf(board, opener) >> at !== 0; at++) {
    const word = crosser(board, opener, at);
    if (word === NOWHERE || rivals[word].length === 0) continue;
    const known = 1 << placeInCrosser(board, opener, at);
    const doubles = rivals[word].filter((rival) => (rival.differences & known) === 0);
    if (doubles.length === 0 || (tier === 3 && isToldApart(board, rivals, word, doubles))) leads++;
  }
  return leads;
}

/** Whether one of the word's crossings can follow none of its doubles. */
function isToldApart(
  board: Board,
  rivals: readonly Rival[][],
  word: number,
  doubles: readonly Rival[],
): boolean {
  const { spellings } = board;
  for (let at = 0; crossedOf(board, word) >> at !== 0; at++) {
    const other = crosser(board, word, at);
    if (other === NOWHERE) continue;
    const otherAt = placeInCrosser(board, word, at);
    const canFollow = (double: Rival): boolean =>
      ((double.differences >> at) & 1) === 0 ||
      rivals[other].some(
        (it) =>
          it.word !== double.word && spellings[it.word][otherAt] === spellings[double.word][at],
      );
    if (!doubles.some(canFollow)) return true;
  }
  return false;
}
