/** The words that a puzzle may use: a list, less what the user has blocked. */

import { z } from "zod";
import type { Language, Letters } from "../kit/language.ts";
import { source, text } from "../kit/params.ts";
import type { Need, Supplies, WordEntry, WordList } from "../kit/supplies.ts";
import { derivedStore } from "./derived-store.ts";
import { stemsOf } from "./kinship.ts";
import { wordKey } from "./letters.ts";

/** A blocked phrase is looked for in runs of up to so many words of a clue. */
const LONGEST_PHRASE = 4;
const MOST_LISTED = 1000;

/** A file, the name of a bundled list, or the words themselves. */
export type WordSource = string | readonly string[];

/** On the command line, the words themselves are told from a name by their commas. */
export const wordSourceParam = z.preprocess(
  (value) =>
    typeof value === "string" && /^[^./\\]*,[^./\\]*$/.test(value)
      ? value.split(",").filter((word) => word.trim() !== "")
      : value,
  z.union([source(), z.array(text(100)).min(1).max(MOST_LISTED)], {
    error: `must be a file, the name of a bundled list, or a list of 1 to ${MOST_LISTED} words`,
  }),
);

export const blockParam = wordSourceParam
  .optional()
  .describe("words to keep out of answers and clues: a file, or the words with commas between");

export function needsOf(...sources: readonly (WordSource | undefined)[]): Need[] {
  return sources.flatMap((it) => (typeof it === "string" ? [{ type: "words", source: it }] : []));
}

export function isBundled(source: string): boolean {
  return !/[./\\]/.test(source);
}

export function entriesOf(
  from: WordSource,
  language: Language,
  supplies: Supplies,
  letters?: Letters,
): readonly WordEntry[] {
  if (typeof from === "string") return supplies.words(from).entries;
  return [...new Set(from.map((it) => wordKey(it, language, letters)))].map((word) => ({
    word,
    score: 50,
  }));
}

export interface Vocabulary {
  readonly words: string;
  readonly block?: WordSource;
  readonly language: Language;
}

const screenedLists = derivedStore<WordList>();

/** The same arguments give the same object. A block on a word holds for its other forms too. */
export function allowedWords({ words, block, language }: Vocabulary, supplies: Supplies): WordList {
  const list = supplies.words(words);
  if (!block) return list;
  return screenedLists(list, JSON.stringify([block, language]), () => {
    const isBlocked = blockTest(entriesOf(block, language, supplies), language);
    return { ...list, entries: list.entries.flatMap((entry) => unblocked(entry, isBlocked)) };
  });
}

/** An entry with several clues loses only those that are blocked. */
function unblocked(entry: WordEntry, isBlocked: (entry: WordEntry) => boolean): WordEntry[] {
  if (!entry.clues) return isBlocked(entry) ? [] : [entry];
  const { word, score } = entry;
  const levels = entry.clues.map((level) =>
    level.filter((clue) => !isBlocked({ word, score, clue })),
  );
  const first = levels.findIndex((level) => level.length > 0);
  return first < 0 ? [] : [{ ...entry, clue: levels[first][0], clues: levels.slice(first) }];
}

export function blockTest(
  block: readonly WordEntry[],
  language: Language,
): (entry: WordEntry) => boolean {
  // A block holds however a word's accents are treated.
  const plain = (word: string): string => wordKey(word, language);
  const blocked = new Set(block.map((entry) => plain(entry.word)));
  // A lexicon has sixty thousand clues, but far fewer words in them, and few begin a blocked phrase.
  const verdicts = new Map<string, boolean>();
  const isForm = (word: string): boolean => {
    const verdict = verdicts.get(word) ?? stemsOf(word).some((stem) => blocked.has(stem));
    verdicts.set(word, verdict);
    return verdict;
  };
  const beginnings = new Set(
    [...blocked].flatMap((it) => Array.from({ length: it.length }, (_, at) => it.slice(0, at))),
  );
  return ({ word, clue = "" }) => {
    const parts = wordsIn(clue, language);
    const startsPhrase = (from: number): boolean => {
      const end = Math.min(parts.length, from + LONGEST_PHRASE);
      for (let to = from + 1, run = parts[from]; to < end && beginnings.has(run); to++) {
        run += parts[to];
        if (blocked.has(run)) return true;
      }
      return false;
    };
    return isForm(plain(word)) || parts.some((part, at) => isForm(part) || startsPhrase(at));
  };
}

/** The words of a clue, as they would go into a grid. */
export function wordsIn(clue: string, language: Language): string[] {
  return (clue.match(/[\p{L}\p{M}]+/gu) ?? []).map((part) => wordKey(part, language));
}
