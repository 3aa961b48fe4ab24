/** Screens answers and clues. Whole words are matched, so that CLASS and PEACOCK stay. */

import { cuss } from "cuss";
import { type English, meaningsOf } from "./grammar.ts";
import { FORMS, spellings } from "./inflect.ts";
import { readSource } from "./sources.ts";
import {
  BELITTLING,
  BLOCKED,
  GRIM_OR_LEWD,
  INNOCENT,
  LEWD_SENSE,
  OFFENSIVE_USAGES,
  ROOTS,
} from "./unsuitable.ts";
import type { Sense } from "./wordnet.ts";

export interface Screen {
  isSafeAnswer(word: string): boolean;
  isSafeClue(clue: string, sense: Sense): boolean;
}

/** The rating in `cuss` of a word that is likely to be meant as profanity. */
const LIKELY_PROFANE = 2;

export function familyScreen(english: English): Screen {
  const blocked = blockedForms();
  const isBlocked = (word: string): boolean =>
    !INNOCENT.has(word) && (blocked.has(word) || ROOTS.test(word));
  return {
    isSafeAnswer(word) {
      const senses = meaningsOf(word, english);
      const isOnlyOffensive = senses.length > 0 && senses.every(isOffensive);
      return !isBlocked(word) && (INNOCENT.has(word) || !isOnlyOffensive);
    },
    isSafeClue: (clue, sense) =>
      !isOffensive(sense) &&
      !GRIM_OR_LEWD.test(clue) &&
      !BELITTLING.test(clue) &&
      !clue.toLowerCase().split(/\W+/).some(isBlocked),
  };
}

function isOffensive({ synset }: Sense): boolean {
  return (
    LEWD_SENSE.test(synset.definition) ||
    synset.usages.some((usage) => OFFENSIVE_USAGES.test(usage))
  );
}

function blockedForms(): Set<string> {
  const published: string[] = [
    ...JSON.parse(readSource("naughty-words", "en.json")),
    ...Object.keys(cuss).filter((word) => cuss[word] === LIKELY_PROFANE),
  ];
  // The published lists hold misspellings such as "cok", whose forms would be innocent words.
  const plurals = published
    .filter((word) => !INNOCENT.has(word))
    .flatMap((word) => [word, ...spellings(word, "plural")]);
  return new Set([...plurals, ...[...BLOCKED].flatMap(formsOf)]);
}

function formsOf(word: string): string[] {
  const verbs = FORMS.verb.flatMap((form) => spellings(word, form));
  // With these endings a short word would take PEER and BUTCHER with it.
  if (word.length < 6 && !word.endsWith("y")) return verbs;
  const stem = word.replace(/y$/, "i");
  const degrees = FORMS.adj.flatMap((form) => spellings(word, form));
  return [...verbs, ...degrees, `${stem}ly`, `${stem}ness`];
}
