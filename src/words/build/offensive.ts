/** Gathers what no grid should spell by chance. Too much does no harm: a listed word is never refused. */

import { cuss as english } from "cuss";
import { cuss as spanish } from "cuss/es";
import { cuss as french } from "cuss/fr";
import { LIKELY_PROFANE, listed } from "./screen.ts";
import { readSource } from "./sources.ts";

/** Two letters lie side by side in any grid, and nobody reads them as a word. */
const WORD = /^\p{L}{3,}$/u;

const SOURCES = {
  en: { own: ["en"], rated: english },
  de: { own: ["de", "chance-de"], rated: {} },
  fr: { own: ["chance-fr"], rated: french },
  es: { own: ["chance-es"], rated: spanish },
} as const;
type Screened = keyof typeof SOURCES;

export const SCREENED = Object.keys(SOURCES) as Screened[];

const CREDIT = `# Merged and changed from naughty-words (the List of Dirty, Naughty, Obscene, and Otherwise Bad Words,
# by Shutterstock and others, CC BY 4.0), cuss (by Titus Wormer, MIT) and model-written lists.`;

/** Readers of every language know the English ones too. */
export function offensiveFile(language: Screened): string {
  const words = [...wordsOf(language), ...wordsOf("en")]
    .map((word) => word.toLowerCase().replace(/[\s'!-]/g, ""))
    .filter((word) => WORD.test(word));
  return `${[CREDIT, ...new Set(words.sort())].join("\n")}\n`;
}

function wordsOf(language: Screened): string[] {
  const { own, rated } = SOURCES[language];
  return [
    ...own.flatMap(listed),
    ...JSON.parse(readSource("naughty-words", `${language}.json`)),
    ...Object.entries(rated).flatMap(([word, rating]) => (rating === LIKELY_PROFANE ? [word] : [])),
  ];
}
