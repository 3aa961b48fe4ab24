/** The words that a crossword may and must use, each with its clue. */

import { UserError } from "../../../../kit/errors.ts";
import type { Language } from "../../../../kit/language.ts";
import { pictureIn } from "../../../../kit/picture-clues.ts";
import type { Supplies, WordEntry } from "../../../../kit/supplies.ts";
import { stemsOf } from "../../../../words/kinship.ts";
import {
  allowedWords,
  blockTest,
  derivedStore,
  entriesOf,
  isBundled,
  type Vocabulary,
  type WordSource,
  wordsIn,
} from "../../../../words/vocabulary.ts";
import { named } from "../freeform/word-set.ts";

export interface Answers extends Vocabulary {
  readonly theme?: WordSource;
}

/** Whether a clue holds its own answer, or another form of it. */
export function givesAway({ word, clue = "" }: WordEntry, language: Language): boolean {
  if (pictureIn(clue)) return false;
  const stems = stemsOf(word);
  return wordsIn(clue, language).some(
    (part) => part[0] === word[0] && stemsOf(part).some((stem) => stems.includes(stem)),
  );
}

const cluedLists = derivedStore<ReadonlyMap<string, WordEntry>>();

/** The same arguments give the same object. A user's own clues are taken as they are written. */
export function cluedWords(answers: Answers, supplies: Supplies): ReadonlyMap<string, WordEntry> {
  const list = allowedWords(answers, supplies);
  const isFit = (entry: WordEntry): boolean =>
    Boolean(entry.clue) && !(isBundled(answers.words) && givesAway(entry, answers.language));
  return cluedLists(
    list,
    answers.language,
    () => new Map(list.entries.filter(isFit).map((it) => [it.word, it])),
  );
}

/** A theme word that brings no clue takes the one in the main list. */
export function themeWords(answers: Answers, supplies: Supplies): WordEntry[] {
  const { theme, block, language } = answers;
  if (!theme) return [];
  const main = cluedWords(answers, supplies);
  const { letters } = supplies.words(answers.words);
  const entries = entriesOf(theme, language, supplies, letters).map((entry) =>
    entry.clue ? entry : { ...entry, ...main.get(entry.word) },
  );
  const isBlocked = blockTest(block ? entriesOf(block, language, supplies) : [], language);
  if (typeof theme === "string" && isBundled(theme))
    return entries.filter((it) => it.clue && !isBlocked(it));
  const refuseAny = (faulty: readonly WordEntry[], reason: (words: string) => string): void => {
    if (faulty.length > 0)
      throw new UserError(reason(named(faulty.map((it) => it.word))), { key: "theme" });
  };
  refuseAny(
    entries.filter(isBlocked),
    (words) => `the block list rules out ${words}. Change one of the two.`,
  );
  refuseAny(
    entries.filter((entry) => !entry.clue),
    (words) =>
      `there is no clue for ${words}. Put the theme in a file, each line as "word - clue".`,
  );
  return entries;
}
