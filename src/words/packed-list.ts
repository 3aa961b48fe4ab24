/** A word list in two flat arrays, which is far quicker to read and to index than an object for each word. */

import type { WordEntry } from "../kit/supplies.ts";

export interface PackedList {
  /** The words in UTF-8, with a newline after each. */
  readonly text: Uint8Array;
  /** The scores that a word may have, highest first. */
  readonly scores: readonly number[];
  /** For each word, the index of its score. */
  readonly ranks: Int32Array;
  /** They may have to be made first. */
  entries(): readonly WordEntry[];
}

export function packed(entries: readonly WordEntry[]): PackedList {
  const all = entries.map((entry) => entry.score);
  const scores = [...new Set(all)].sort((a, b) => b - a);
  const rankOf = new Map(scores.map((score, rank) => [score, rank]));
  return {
    text: new TextEncoder().encode([...entries.map((entry) => entry.word), ""].join("\n")),
    scores,
    ranks: new Int32Array(all.map((score) => rankOf.get(score) ?? 0)),
    entries: () => entries,
  };
}
