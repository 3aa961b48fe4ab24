/** The bundled lists that are long enough to fill a dense grid. The build screens them and their clues. */

import { baseOf, type Language } from "../kit/language.ts";

/**
 * `english` and `children` are spelt as the book's language has it, and `british` is British in any
 * book. `wordnet` has clues derived from a dictionary, for theme words that have no other.
 */
export const LEXICONS = ["english", "british", "children", "german", "wordnet"] as const;
export type LexiconName = (typeof LEXICONS)[number];

export function isLexicon(source: string): source is LexiconName {
  return LEXICONS.includes(source as LexiconName);
}

/** The lexicon that a config's `words` names, in whatever case it is typed. */
export function lexiconNamed(source: string): LexiconName | undefined {
  const name = source.trim().toLowerCase();
  return isLexicon(name) ? name : undefined;
}

/** The one for a book's language, if there is one. */
export function lexiconFor(language: Language): LexiconName | undefined {
  const base = baseOf(language);
  if (base === "de") return "german";
  return base === "en" ? "english" : undefined;
}
