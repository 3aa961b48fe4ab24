/** How a word as people write it becomes letters in a grid. */

import { baseOf, type Language, type Letters } from "../kit/language.ts";

type Spellings = Readonly<Record<string, string>>;

/** Capitals that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS = { Æ: "AE", Œ: "OE", Þ: "TH", Ø: "O", Ł: "L", Đ: "D", Ð: "D" };

/** Hebrew's final forms and the Arabic and Russian variants that their crosswords often merge. */
const MERGED_LETTERS: Spellings = Object.fromEntries(
  ["ךכ", "םמ", "ןנ", "ףפ", "ץצ", "أا", "إا", "آا", "ٱا", "ЁЕ"].map((pair) => [...pair]),
);

interface Custom {
  readonly and: string;
  readonly spellings: Spellings;
  /** The accented letters that have a place of their own in the alphabet. */
  readonly kept?: string;
}

const CUSTOMS: Readonly<Record<string, Custom>> = {
  en: { and: "and", spellings: PLAIN_LETTERS },
  de: { and: "und", spellings: { ...PLAIN_LETTERS, Ä: "AE", Ö: "OE", Ü: "UE" } },
  fr: { and: "et", spellings: PLAIN_LETTERS },
  es: { and: "y", spellings: PLAIN_LETTERS, kept: "Ñ" },
};

/** Spaces, hyphens, punctuation and invisible characters, none of which takes a cell. */
const SILENT = /[\s\p{Pd}\p{Cf}\p{Pi}\p{Pf}'"`´′‚„.,!?…¡¿·™®©׳״،؟]/gu;
/** Nor does a modifier letter, such as an ʻokina. Japanese signs of length and repetition are beats. */
const MODIFIER = /(?![ー々ゝゞヽヾ\uff70\uff9e\uff9f])\p{Lm}/gu;
/** Greek capitals bear no accents. Other scripts keep what is part of a letter: Й is not И. */
const LOSES_MARKS = /[\p{Script=Greek}ЀЍ]/u;
const LATIN = /\p{Script=Latin}/u;

/** A keyboard has no Cyrillic vowels with stress marks, so people type Latin ones. */
const LATIN_TWINS = "AEOY";
const CYRILLIC_TWINS = "АЕОУ";

/**
 * The capitals that `text` has in a grid: `Löwe` is LOWE in English and LOEWE in German. Digits
 * and symbols are kept, for `isLetters` to find.
 */
export function wordKey(text: string, language: Language, letters?: Letters): string {
  if (/^[A-Za-z]*$/.test(text)) return text.toUpperCase();
  if (isPlainPhrase(text)) return text.replace(/[ -]/g, "").toUpperCase();
  // In capitals, ß would become two letters before it could be kept.
  const typed = spelt(withAnd(text, language)).replaceAll("ß", "ẞ");
  const capitals = withoutTwins(typed.toUpperCase().normalize("NFC"));
  return capitals.replace(/\P{ASCII}/gu, (capital) => folded(capital, language, letters));
}

/** English letters with a space or a hyphen between words. Most of any list is so, and is quick to read. */
export function isPlainPhrase(text: string): boolean {
  return /^[A-Za-z]+(?:[ -][A-Za-z]+)*$/.test(text);
}

/** Each letter of `text` that a grid spells otherwise, with what stands for it: `ñ` and `N`. */
export function changedLetters(
  text: string,
  language: Language,
  letters?: Letters,
): [typed: string, cells: string][] {
  if (/^[ -%'-~]*$/.test(text)) return [];
  const typed = spelt(text).match(/&|\p{L}\p{M}*/gu) ?? [];
  return typed
    .map((letter): [string, string] => [letter.toLowerCase(), wordKey(letter, language, letters)])
    .filter(([letter, cells]) => cells.toLowerCase() !== letter && !/^[ςı]$/.test(letter));
}

export function isLetters(key: string): boolean {
  return /^\p{L}+$/u.test(key);
}

/** The lengths of a phrase's words, such as `3,5` or `3-5`. A single word has none. */
export function enumerationOf(
  text: string,
  language: Language,
  letters?: Letters,
): string | undefined {
  let enumeration = "";
  if (!/[\s\p{Pd}&＆]/u.test(text)) return undefined;
  for (const [, gap, part] of withAnd(text, language).matchAll(/([\s\p{Pd}]*)([^\s\p{Pd}]+|$)/gu)) {
    const length = [...wordKey(part, language, letters)].length;
    if (length === 0) continue;
    if (enumeration !== "") enumeration += /\s/.test(gap) ? "," : "-";
    enumeration += length;
  }
  return /[,-]/.test(enumeration) ? enumeration : undefined;
}

function customOf(language: Language): Custom {
  return CUSTOMS[baseOf(language)];
}

/** Among letters of another script, the book's word for "and" would be no better than the sign. */
function withAnd(text: string, language: Language): string {
  if (!/[&＆]/.test(text) || /(?!\p{Script=Latin})[\p{Lu}\p{Ll}\p{Lo}]/u.test(text)) return text;
  return text.replace(/[&＆]/g, ` ${customOf(language).and} `);
}

/** What is left to take cells, with ligatures and full-width forms as ordinary letters. */
function spelt(text: string): string {
  return text.replace(SILENT, "").replace(MODIFIER, "").normalize("NFKC").replace(SILENT, "");
}

function withoutTwins(capitals: string): string {
  if (!/\p{Script=Cyrillic}/u.test(capitals)) return capitals;
  return capitals.replace(
    /[ÁÉÓÝ]/g,
    (vowel) => CYRILLIC_TWINS[LATIN_TWINS.indexOf(vowel.normalize("NFD")[0])],
  );
}

/** A mark that is still loose is a stress or a vowel point, and takes no cell. */
function folded(capital: string, language: Language, letters?: Letters): string {
  if (/\p{M}/u.test(capital)) return "";
  // Many fonts lack the capital ẞ.
  if (capital === "ẞ") return letters === "keep" ? "ß" : "SS";
  const base = (): string => capital.normalize("NFD").replace(/\p{M}/gu, "");
  if (LOSES_MARKS.test(capital)) return base();
  if (!LATIN.test(capital)) return (letters === "fold" && MERGED_LETTERS[capital]) || capital;
  const { spellings, kept = "" } = customOf(language);
  if (letters === "keep" || (letters === undefined && kept.includes(capital))) return capital;
  return spellings[capital] ?? base();
}
