/** Where words may be broken, by the TeX patterns of each language. */

import { createRequire } from "node:module";
import type { Language } from "../kit/language.ts";

type Hyphenator = typeof import("hyphen/en.js");

const SOFT_HYPHEN = "\u00ad";

/** The module of each language, and the fewest letters that its printers take over to a new line. */
const CUSTOMS: Partial<Record<Language, { patterns: string; leastTail: number }>> = {
  en: { patterns: "en-us", leastTail: 3 },
  "en-GB": { patterns: "en-gb", leastTail: 3 },
  de: { patterns: "de-1996", leastTail: 2 },
  fr: { patterns: "fr", leastTail: 3 },
  es: { patterns: "es", leastTail: 2 },
};

const loaded = new Map<Language, Hyphenator>();

/**
 * Patterns are loaded when they are first needed, as the German ones alone are 700 kB. In a language
 * that has none, words stay whole.
 */
export function syllablesOf(word: string, language: Language): string[] {
  const custom = CUSTOMS[language];
  if (!custom) return [word];
  const { patterns, leastTail } = custom;
  const hyphenator: Hyphenator =
    loaded.get(language) ?? createRequire(import.meta.url)(`hyphen/${patterns}`);
  loaded.set(language, hyphenator);
  const syllables = hyphenator.hyphenateSync(word).split(SOFT_HYPHEN);
  const tail = syllables[syllables.length - 1].match(/\p{L}/gu) ?? [];
  return tail.length < leastTail
    ? [...syllables.slice(0, -2), syllables.slice(-2).join("")]
    : syllables;
}
