/** Sharing a list out among the puzzles of a section. */

import { seededRandom } from "../kit/random.ts";

/** Which words of a library one slot of a section gets. */
export interface Deal {
  readonly count: number;
  readonly index: number;
  readonly sectionSeed: string;
}

/**
 * Deals a slot its words as from a pack of cards, which is shuffled anew only when it runs out: so
 * no word comes twice before every word has come once.
 */
export function dealt(library: readonly string[], deal: Deal): string[] {
  const hand = new Set<string>();
  const first = deal.index * deal.count;
  let from = first % library.length;
  for (let round = Math.floor(first / library.length); hand.size < deal.count; round++) {
    const pack = seededRandom(`${deal.sectionSeed}\n${round}`).shuffle([...library]);
    for (const word of pack.slice(from)) if (hand.size < deal.count) hand.add(word);
    from = 0;
  }
  return [...hand];
}
