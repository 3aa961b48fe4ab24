/** Tells of the letters that folding changes: once for each letter, however long the list. */

import type { Language, Letters } from "../../kit/language.ts";
import { quoted } from "../../kit/user-text.ts";
import { changedLetters, wordKey } from "../letters.ts";
import type { Note } from "./table.ts";

interface Change {
  readonly line: number;
  readonly example: string;
  readonly cells: string;
  recurs?: boolean;
}

export interface LetterNotes {
  /** `word` is what `text` became. */
  add(line: number, text: string, word: string): void;
  notes(): Note[];
}

export function letterNotes(language: Language, letters?: Letters): LetterNotes {
  const changes = new Map<string, Change>();
  return {
    add(line, text, word) {
      for (const [letter, cells] of new Map(changedLetters(text, language, letters))) {
        // A script's vowel points or stress marks would otherwise get a note for every letter.
        const key = /\p{M}/u.test(letter) ? "" : letter;
        const known = changes.get(key);
        if (known) known.recurs ||= known.line !== line;
        else changes.set(key, { line, cells, example: `${quoted(text)} is ${word}` });
      }
    },
    notes: () =>
      [...changes].map(([letter, { line, example, cells, recurs }]) => {
        const what = letter ? `${letter} is written ${cells}` : "marks take no cell";
        const more = recurs ? ", here and further down" : "";
        const canKeep = letter !== "" && wordKey(letter, language, "keep") !== cells;
        const remedy = canKeep && !letters ? " To keep it, set `letters: keep`." : "";
        return { line, text: `${example} in the grid: ${what}${more}.${remedy}` };
      }),
  };
}
