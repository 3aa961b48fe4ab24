/** A word list in two flat arrays, which is far quicker to read and to index than an object for each word. */

import type { WordEntry } from "../kit/supplies.ts";

/** The score, and the rank, of a word that is to be passed over. */
export const LEFT_OUT = -1;

export interface PackedWords {
  /** The words in UTF-8, with a newline after each. */
  readonly text: Uint8Array;
  /** They may have to be made first. */
  words(): readonly string[];
  indexOf(word: string): number | undefined;
}

export interface PackedList extends PackedWords {
  /** The scores that a word may have, highest first. */
  readonly scores: readonly number[];
  /** For each word, the index of its score. */
  readonly ranks: Int32Array;
}

export function packed(entries: readonly WordEntry[]): PackedList {
  return withScores(
    packedWords(entries),
    entries.map(({ score }) => score),
  );
}

export function packedWords(entries: readonly WordEntry[]): PackedWords {
  const words = entries.map(({ word }) => word);
  return wordsOfText(new TextEncoder().encode([...words, ""].join("\n")), words);
}

export function wordsOfText(text: Uint8Array, known?: readonly string[]): PackedWords {
  let listed = known;
  let indexes: Map<string, number> | undefined;
  const words = (): readonly string[] => {
    listed ??= new TextDecoder().decode(text).split("\n").slice(0, -1);
    return listed;
  };
  return {
    text,
    words,
    indexOf(word) {
      indexes ??= new Map(words().map((it, index) => [it, index]));
      return indexes.get(word);
    },
  };
}

/** Words that are packed once can be scored anew for each grid. */
export function withScores(words: PackedWords, scoresOfWords: readonly number[]): PackedList {
  const scores = [...new Set(scoresOfWords)].filter((it) => it !== LEFT_OUT).sort((a, b) => b - a);
  const rankOf = new Map(scores.map((score, rank) => [score, rank]));
  const ranks = new Int32Array(scoresOfWords.map((score) => rankOf.get(score) ?? LEFT_OUT));
  return { ...words, scores, ranks };
}
