/** Words of equal length are what a solver must tell apart, so a grade begins with the words. */

import type { Random } from "../../../../kit/random.ts";
import type { Grade } from "../../../../proof/record.ts";
import { lengthOf } from "../../model/slots.ts";

/** Over how many lengths a puzzle's words are spread evenly, where the library has them. */
const LENGTHS: Readonly<Record<Grade, number>> = { easy: 9, medium: 4, hard: 2 };
/** However few the words, a length is shared by about this many. */
const LEAST_SHARING: Readonly<Record<Grade, number>> = { easy: 1, medium: 3, hard: 5 };
/** Of the library. A rarer length is not sought out, or its few words would be in every puzzle. */
const LEAST_SHARE = 0.02;

/** The hand, with words exchanged until its lengths suit the grade, as far as the library allows. */
export function withLengthsFor(
  grade: Grade,
  hand: readonly string[],
  library: readonly string[],
  random: Random,
): string[] {
  const count = Math.min(LENGTHS[grade], Math.ceil(hand.length / LEAST_SHARING[grade]));
  // Going by the hand first lets the puzzles of a section differ in their lengths.
  const commonest = (words: readonly string[], least = 0): number[] => {
    const counts = new Map<number, number>();
    for (const length of words.map(lengthOf)) counts.set(length, (counts.get(length) ?? 0) + 1);
    return [...counts]
      .filter(([, count]) => count >= least)
      .sort(([, a], [, b]) => b - a)
      .map(([length]) => length);
  };
  const plentiful = commonest(library, LEAST_SHARE * library.length);
  const lengths = [...new Set([...commonest(hand), ...plentiful])].slice(0, count);
  const room = new Map(lengths.map((length) => [length, Math.ceil(hand.length / lengths.length)]));
  const takesRoom = (word: string): boolean => {
    const left = room.get(lengthOf(word)) ?? 0;
    room.set(lengthOf(word), left - 1);
    return left > 0;
  };
  const kept = hand.filter(takesRoom);
  const spares = random.shuffle(library.filter((word) => !hand.includes(word))).filter(takesRoom);
  return [...new Set([...kept, ...spares, ...hand])].slice(0, hand.length);
}
