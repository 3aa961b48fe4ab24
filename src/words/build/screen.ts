/**
 * Keeps out what a book for the whole family does not print. Our own lists are in `wordlists/screen/`.
 * Whole words are matched, so that CLASS and PEACOCK stay.
 */

import { readFileSync } from "node:fs";
import { cuss } from "cuss";
import { packagePath } from "../../io/package-path.ts";
import { spellings } from "./inflect.ts";
import { remembered } from "./remembered.ts";
import { readSource } from "./sources.ts";

/** Whether an answer or a clue may be printed. */
export type Screen = (text: string) => boolean;

/** Offensive wherever they stand in a word. */
const ENGLISH_ROOTS =
  /fuck|shit|cunt|nigg(?!l)|whore|bitch|porn|slut|piss|masturb|^orgas|ejacul|(?<!scl)erotic|sodom|prostitut|fornicat|copulat|(?<!con)genital|pa?edophil|pederast|nymphoman|incest|molest|bastard|goddam|^damn|^sex(?!t[aeou]|agen)|sexual|^vagin|^clitor|^testic|^phall|^urinat|^defecat|^castrat|menstru|^rapist|^suicid|^genocid|^lech|^perver(?:t|sion)|^sadis|^masochis|^homophob|^asshole|^nud(?:e|is|it)|^fetish|^voyeur|^seduct|^murder|^hermaphrod/;
const GERMAN_ROOTS =
  /(?<![mbh])arsch|fick|scheiß|neger|zigeuner|porno|^sex(?!t)|mörder|^mord|mord$|^nazi|^leichen/;
const GERMAN_ENDINGS = ["", "e", "n", "s", "en", "er", "es", "em", "ern", "in", "innen"];
/** The rating in `cuss` of a word that is likely to be meant as profanity. */
export const LIKELY_PROFANE = 2;

export function englishScreen(): Screen {
  const innocent = new Set(listed("en-innocent"));
  const published: string[] = [
    ...JSON.parse(readSource("naughty-words", "en.json")),
    ...Object.keys(cuss).filter((word) => cuss[word] === LIKELY_PROFANE),
  ];
  // The published lists hold misspellings such as "cok", whose forms would be innocent words.
  const plurals = published
    .filter((word) => !innocent.has(word))
    .flatMap((word) => [word, ...spellings(word, "plural")]);
  const blocked = new Set([...plurals, ...withForms(listed("en"), englishForms)]);
  const screen = screenOf(
    (word) => !innocent.has(word) && (blocked.has(word) || ENGLISH_ROOTS.test(word)),
  );
  const phrases = [...innocent].filter((it) => it.includes("-"));
  const excused = new RegExp(phrases.join("|").replaceAll("-", "[ -]"), "gi");
  return (text) => screen(text.replace(excused, ""));
}

export function germanScreen(): Screen {
  const formsOf = (word: string): string[] => GERMAN_ENDINGS.map((ending) => word + ending);
  const blocked = new Set(withForms(listed("de"), formsOf));
  return screenOf((word) => blocked.has(word) || GERMAN_ROOTS.test(word));
}

function screenOf(isBlocked: (word: string) => boolean): Screen {
  const isOut = remembered(isBlocked);
  return (text) => !(text.toLowerCase().match(/\p{L}+/gu) ?? []).some((word) => isOut(word));
}

export function listed(name: string): string[] {
  const text = readFileSync(packagePath(`wordlists/screen/${name}.txt`), "utf8");
  return text.replace(/#.*/g, "").toLowerCase().match(/\S+/g) ?? [];
}

function withForms(words: readonly string[], formsOf: (word: string) => string[]): string[] {
  return words.flatMap((word) => (word.endsWith("!") ? word.slice(0, -1) : formsOf(word)));
}

function englishForms(word: string): string[] {
  const usual = (["plural", "past", "participle", "gerund"] as const).flatMap((form) =>
    spellings(word, form),
  );
  const forms = [word, ...usual, ...spellings(word, "gerund").map((gerund) => `${gerund}s`)];
  // With these endings a short word would take PEER and BUTCHER with it.
  if (word.length < 6 && !word.endsWith("y")) return forms;
  const stem = word.replace(/y$/, "i");
  const agents = spellings(word, "more").flatMap((form) => [form, `${form}s`]);
  return [...forms, ...agents, ...spellings(word, "most"), `${stem}ly`, `${stem}ness`];
}
