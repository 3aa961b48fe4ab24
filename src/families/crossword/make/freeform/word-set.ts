/** Choosing the words of one free-form puzzle, and seeing early that they cannot be laid out. */

import type { Random } from "../../../../kit/random.ts";
import { lengthOf } from "../../model/slots.ts";
import { LONGEST_WORD } from "./board.ts";
import type { Extent } from "./layout.ts";

/** More words than this are not named one by one. */
const MOST_NAMED = 12;

export function named(words: readonly string[]): string {
  const more = words.length - MOST_NAMED;
  return words.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

export function fitsIn(box: Extent, word: string): boolean {
  const length = lengthOf(word);
  return length > 1 && length <= Math.min(LONGEST_WORD, Math.max(box.width, box.height));
}

/** The words that no chain of shared letters links to the largest group. */
function strandedAmong(words: readonly string[]): string[] {
  let groups: { letters: Set<string>; words: string[] }[] = [];
  for (const word of words) {
    const linked = groups.filter((group) => [...word].some((letter) => group.letters.has(letter)));
    const letters = new Set([...linked.flatMap((group) => [...group.letters]), ...word]);
    const merged = { letters, words: [...linked.flatMap((group) => group.words), word] };
    groups = [...groups.filter((group) => !linked.includes(group)), merged];
  }
  const largest = groups.toSorted((a, b) => b.words.length - a.words.length)[0];
  return words.filter((word) => !largest.words.includes(word));
}

/** Why these words can never form one grid in the box, if that is plain without a search. */
export function obstacleTo(words: readonly string[], box: Extent): string | undefined {
  const single = words.filter((word) => lengthOf(word) < 2);
  if (single.length > 0) return `${named(single)} cannot be placed: a word needs two letters.`;
  const long = words.filter((word) => !fitsIn(box, word));
  if (long.some((word) => lengthOf(word) > LONGEST_WORD)) {
    const tooLong = long.filter((word) => lengthOf(word) > LONGEST_WORD);
    return `${named(tooLong)} cannot be placed: a word may have at most ${LONGEST_WORD} letters.`;
  }
  const size = `${box.width} x ${box.height}`;
  if (long.length > 0) {
    return `${named(long)} cannot be placed in a box of ${size}. Raise width or height.`;
  }
  const stranded = strandedAmong(words);
  if (stranded.length > 0) {
    return `${named(stranded)} cannot be placed: no letter is shared with the other words. Add a word that links them, or take them out.`;
  }
  // A cell serves at most two words.
  const letters = lengthOf(words.join(""));
  if (letters <= 2 * box.width * box.height) return undefined;
  return `${words.length} words of ${letters} letters cannot fit a box of ${size}. Raise width and height, or lower use.`;
}

/** The hand, with each word that cannot link up exchanged for one that can, unless it is required. */
export function linkedUp(
  hand: readonly string[],
  library: readonly string[],
  random: Random,
  required: readonly string[] = [],
): string[] {
  const stranded = strandedAmong(hand).filter((word) => !required.includes(word));
  if (stranded.length === 0) return [...hand];
  const kept = hand.filter((word) => !stranded.includes(word));
  const letters = new Set(kept.join(""));
  const spares = library.filter(
    (word) => !hand.includes(word) && [...word].some((it) => letters.has(it)),
  );
  return [...kept, ...random.shuffle(spares), ...stranded].slice(0, hand.length);
}
