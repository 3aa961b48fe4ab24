/** What all lexicons do alike with the entries that were written for them. */

import type { Language } from "../../kit/language.ts";
import { isLetters, wordKey } from "../letters.ts";
import type { LexiconLine } from "../lists/lexicon-file.ts";

/** Without the levels that are left empty at either end. Nothing, if no clue is left. */
export function trimmed(line: LexiconLine): LexiconLine[] {
  const hasClue = (clues: readonly string[]): boolean => clues.length > 0;
  const [first, last] = [line.levels.findIndex(hasClue), line.levels.findLastIndex(hasClue)];
  return first < 0 ? [] : [{ ...line, levels: line.levels.slice(first, last + 1) }];
}

/** In the order of the alphabet. Of lines with the same letters, the first stands. */
export function distinct(lines: readonly LexiconLine[], language: Language): LexiconLine[] {
  const byWord = new Map(lines.toReversed().map((line) => [wordKey(line.answer, language), line]));
  return [...byWord]
    .filter(([word]) => isLetters(word))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, line]) => line);
}
