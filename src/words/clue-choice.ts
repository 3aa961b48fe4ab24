/**
 * Chooses among the clues of an answer. In order of weight, a clue should be new to the book, hold no
 * other answer of its grid, be new to the series, and be of the level that is asked for.
 */

import type { Language } from "../kit/language.ts";
import type { WordEntry } from "../kit/supplies.ts";
import { stemsOf } from "./kinship.ts";
import { wordsIn } from "./vocabulary.ts";

/** A plain definition, a less direct clue, and misdirection or wordplay. */
export type ClueLevel = 1 | 2 | 3;

export interface ClueOption {
  readonly text: string;
  readonly level: ClueLevel;
  readonly key: ClueKey;
}

/** Equal for clues that differ only in case and punctuation. It is small, so that many can travel. */
export type ClueKey = number;

/** For each clue, the number of the last puzzle that had it. */
export interface SpentClues {
  readonly book: ReadonlyMap<ClueKey, number>;
  readonly series: ReadonlyMap<ClueKey, number>;
}

export const CLUE_COSTS = {
  inGrid: 1e9,
  inBook: 1000,
  holdsAnswer: 100,
  inSeries: 2.5,
  /** By how far its level is from the one wanted. */
  level: [0, 1, 3],
};
/** Too small to give an answer away. */
const SMALL_WORDS = new Set(["THE", "AND", "FOR", "DER", "DIE", "DAS", "UND", "EIN"]);
const SHORTEST_TELLING = 3;
/** An answer that is a phrase is looked for in runs of up to so many words. */
const LONGEST_PHRASE = 4;

/** Without its case, spaces and punctuation, which do not make it another clue. */
export function plainClue(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** By character code, for ASCII. */
const IS_PUNCTUATION = Array.from({ length: 128 }, (_, at) => !plainClue(String.fromCharCode(at)));

/** FNV-1a, cut to a small integer. Two clues that collide only keep each other out of a book. */
export function clueKey(text: string): ClueKey {
  // A lexicon has sixty thousand clues, so those in ASCII are made plain on the way.
  const letters = /[\x80-\uffff]/.test(text) ? plainClue(text) : text.toLowerCase();
  let hash = 0x811c9dc5;
  for (let at = 0; at < letters.length; at++) {
    const code = letters.charCodeAt(at);
    if (!IS_PUNCTUATION[code]) hash = Math.imul(hash ^ code, 0x01000193);
  }
  return hash >>> 2;
}

const knownOptions = new WeakMap<WordEntry, readonly ClueOption[]>();

export function optionsOf(entry: WordEntry): readonly ClueOption[] {
  const known = knownOptions.get(entry);
  if (known) return known;
  const options = listOptions(entry);
  knownOptions.set(entry, options);
  return options;
}

/** The same, for one who keeps them. */
export function listOptions({ clue, clues = [clue ? [clue] : []] }: WordEntry): ClueOption[] {
  const options: ClueOption[] = [];
  for (let level = 1; level <= clues.length; level++) {
    for (const text of clues[level - 1])
      options.push({ text, level: level as ClueLevel, key: clueKey(text) });
  }
  return options;
}

/** Takes the clues of each puzzle, the oldest first. */
export function lastUses(puzzles: Iterable<Iterable<ClueKey>>): Map<ClueKey, number> {
  const uses = new Map<ClueKey, number>();
  let number = 0;
  for (const keys of puzzles) {
    number++;
    for (const key of keys) uses.set(key, number);
  }
  return uses;
}

/** What speaks against a clue in any grid. Of two that are spent, the older is the cheaper. */
export function costOf(option: ClueOption, level: ClueLevel, { book, series }: SpentClues): number {
  const inBook = book.get(option.key);
  const distance = CLUE_COSTS.level[Math.abs(option.level - level)];
  if (inBook !== undefined) return CLUE_COSTS.inBook + inBook / 2 + distance;
  const inSeries = series.get(option.key);
  return distance + (inSeries === undefined ? 0 : CLUE_COSTS.inSeries + 1 - 1 / inSeries ** 0.1);
}

/** Makes a search of a clue for these answers and their forms. It gives one that is not `own`. */
export function answerSpotter(
  answers: readonly string[],
  language: Language,
): (clue: string, own: string) => string | undefined {
  const owners = new Map<string, string[]>();
  for (const answer of answers) {
    if (SMALL_WORDS.has(answer) || answer.length < SHORTEST_TELLING) continue;
    for (const stem of stemsOf(answer)) owners.set(stem, [...(owners.get(stem) ?? []), answer]);
  }
  return (clue, own) => {
    const words = wordsIn(clue, language);
    for (const [from, word] of words.entries()) {
      const texts = SMALL_WORDS.has(word) ? [] : stemsOf(word);
      for (
        let [to, run] = [from + 1, word];
        to < Math.min(words.length, from + LONGEST_PHRASE);
        to++
      ) {
        run += words[to];
        texts.push(run);
      }
      for (const text of texts) {
        const other = owners.get(text)?.find((answer) => answer !== own);
        if (other) return other;
      }
    }
    return undefined;
  };
}

export interface Clueing {
  readonly language: Language;
  readonly level: ClueLevel;
  readonly spent: SpentClues;
  /** From 0 to 1. It decides between equals, so that books do not all begin with the same clues. */
  chance?(): number;
}

export interface ClueChoice extends ClueOption {
  /** From `CLUE_COSTS.holdsAnswer` up, it is a clue that an editor would send back. */
  readonly cost: number;
  /** Another answer of the grid that it holds. */
  readonly holds?: string;
}

/** The best clue for each answer of one grid. Each must have a clue. Those with fewest choose first. */
export function chooseClues(entries: readonly WordEntry[], clueing: Clueing): ClueChoice[] {
  const { language, level, spent, chance } = clueing;
  const answerIn = answerSpotter(
    entries.map(({ word }) => word),
    language,
  );
  const taken = new Set<ClueKey>();
  const choices: ClueChoice[] = [];
  const choiceOf = (at: number): number => optionsOf(entries[at]).length;
  for (const at of [...entries.keys()].sort((a, b) => choiceOf(a) - choiceOf(b))) {
    const priced = optionsOf(entries[at]).map((option): ClueChoice => {
      const holds = answerIn(option.text, entries[at].word);
      const cost =
        costOf(option, level, spent) +
        (taken.has(option.key) ? CLUE_COSTS.inGrid : 0) +
        (holds ? CLUE_COSTS.holdsAnswer : 0) +
        (chance?.() ?? 0) / 100;
      return { ...option, cost, holds };
    });
    choices[at] = priced.reduce((best, other) => (other.cost < best.cost ? other : best));
    taken.add(choices[at].key);
  }
  return choices;
}
