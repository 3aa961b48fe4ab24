/** The words that a crossword may and must use, each with its clue. */

import { UserError } from "../../../../kit/errors.ts";
import type { Language } from "../../../../kit/language.ts";
import { pictureIn } from "../../../../kit/picture-clues.ts";
import type { Supplies, WordEntry } from "../../../../kit/supplies.ts";
import { derivedStore } from "../../../../words/derived-store.ts";
import { stemsOf } from "../../../../words/kinship.ts";
import { lexiconNamed } from "../../../../words/lexicons.ts";
import {
  allowedWords,
  blockTest,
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

/** Whether a theme is one of the bundled lists, and not the user's own. */
export function isLibrary(theme: Answers["theme"]): boolean {
  return typeof theme === "string" && isBundled(theme);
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
  // The build has already seen to a lexicon's.
  const isScreened = isBundled(answers.words) && !lexiconNamed(answers.words);
  const isFit = (entry: WordEntry): boolean =>
    Boolean(entry.clue) && !(isScreened && givesAway(entry, answers.language));
  return cluedLists(
    list,
    answers.language,
    () => new Map(list.entries.filter(isFit).map((it) => [it.word, it])),
  );
}

/** The list with clues for those of the user's theme words that an English lexicon lacks. */
export function spareList({ words, theme }: Pick<Answers, "words" | "theme">): string | undefined {
  const isUsers = theme !== undefined && !isLibrary(theme);
  const lexicon = lexiconNamed(words);
  return isUsers && (lexicon === "english" || lexicon === "british") ? "wordnet" : undefined;
}

/** A theme word, with the credits that are due for its clue beyond those of its own list. */
export type ThemeWord = WordEntry & { readonly credits?: readonly string[] };

/** A theme word that brings no clue takes those in the main list, or else the spare list's. */
export function themeWords(answers: Answers, supplies: Supplies): ThemeWord[] {
  const { theme, block, language } = answers;
  if (!theme) return [];
  const main = cluedWords(answers, supplies);
  const { letters } = supplies.words(answers.words);
  const spare = ({ word }: WordEntry): ThemeWord | undefined => {
    const words = spareList(answers);
    const entry = words ? cluedWords({ words, language }, supplies).get(word) : undefined;
    return words && entry ? { ...entry, credits: supplies.words(words).credits } : undefined;
  };
  const entries = entriesOf(theme, language, supplies, letters).map((entry) =>
    entry.clue ? entry : { ...entry, ...(main.get(entry.word) ?? spare(entry)) },
  );
  const isBlocked = blockTest(block ? entriesOf(block, language, supplies) : [], language);
  if (isLibrary(theme)) return entries.filter((it) => it.clue && !isBlocked(it));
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
