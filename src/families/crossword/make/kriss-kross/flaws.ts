/**
 * Counts, quickly enough to steer the layout search, what would spoil a kriss-kross: pairs of words
 * that could change places, openings that would make it easier than its grade, and crossings that
 * tell too much or too little. The counts only guide the search. The deduction decides.
 */

import { bitCount } from "../../../../kit/bits.ts";
import type { Grade } from "../../../../proof/record.ts";
import type { Tier } from "../../model/deduction.ts";
import { type Board, crossedOf, crosser, placeInCrosser } from "../freeform/board.ts";
import { NOWHERE } from "../freeform/spot.ts";
import { tierOf } from "./starters.ts";

/** What a vague crossing too many, or at `hard` too few, counts for, in flaws. */
const VAGUE = { easy: 0.15, medium: 0, hard: 0.25 };
/** In flaws, for a word that one crossing gives away where a hard puzzle would be begun. */
const FOOTHOLD = 3;
/** A word with more rivals than this is no foothold. */
const FEW_RIVALS = 3;

/** Another word of the same length, with a bit set for each place where their letters differ. */
interface Rival {
  readonly word: number;
  readonly differences: number;
}

export function flawCounter(board: Board, grade?: Grade): () => number {
  const leastTier = grade ? tierOf(grade) : 1;
  const rivals = rivalsOf(board);
  const vague = Int32Array.from(rivals, (others) =>
    others.reduce((bits, rival) => bits | ~rival.differences, 0),
  );
  const pairs = Int32Array.from(
    rivals.flatMap((others, word) => {
      const everywhere = 2 ** board.spellings[word].length - 1;
      return others
        .filter((rival) => rival.word > word && rival.differences !== everywhere)
        .flatMap((rival) => [word, rival.word, rival.differences]);
    }),
  );
  const openers = [...rivals.keys()].filter((word) => leastTier > 1 && rivals[word].length === 0);
  // After the openers, a solver turns to the words with the fewest rivals.
  const fewest = Math.min(...rivals.map(({ length }) => length || Number.POSITIVE_INFINITY));
  const footholds = [...rivals.keys()].filter(
    (word) => grade === "hard" && rivals[word].length === Math.min(fewest, FEW_RIVALS),
  );
  const crossed = new Int32Array(rivals.length);
  return () => {
    for (let word = 0; word < crossed.length; word++) crossed[word] = crossedOf(board, word);
    let flaws = 0;
    for (let at = 0; at < pairs.length; at += 3) {
      const first = crossed[pairs[at]];
      const second = crossed[pairs[at + 1]];
      if (first !== 0 && second !== 0 && ((first | second) & pairs[at + 2]) === 0) flaws++;
    }
    for (const opener of openers) flaws += leadsFrom(board, rivals, opener, leastTier);
    for (const word of footholds) {
      if (isToldApart(board, rivals, word, rivals[word])) flaws += FOOTHOLD;
    }
    return grade ? flaws + misplacedCrossings(grade, crossed, vague) : flaws;
  };
}

/** A crossing is vague where a rival has the same letter. An easy grid wants few, a hard one many. */
function misplacedCrossings(grade: Grade, crossed: Int32Array, vague: Int32Array): number {
  let count = 0;
  for (let word = 0; word < crossed.length; word++) count += bitCount(crossed[word] & vague[word]);
  if (grade === "hard") return VAGUE.hard * Math.max(0, 2 * crossed.length - count);
  return VAGUE[grade] * count;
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
