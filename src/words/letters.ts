/** How a word as people write it becomes letters in a grid. */

import type { Language } from "../kit/language.ts";

/** Capitals that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS = { Æ: "AE", Œ: "OE", ẞ: "SS", Þ: "TH", Ø: "O", Ł: "L", Đ: "D", Ð: "D" };

type Spellings = Readonly<Record<string, string>>;

/** For the languages that spell more letters out. */
const SPELLINGS: Partial<Record<Language, Spellings>> = {
  de: { ...PLAIN_LETTERS, Ä: "AE", Ö: "OE", Ü: "UE" },
};

/** Spaces, hyphens, punctuation and invisible characters, none of which takes a cell. */
const SILENT = /[\s\p{Pd}\p{Cf}\p{Pi}\p{Pf}'"`´ʼ‚„.,!?…]/gu;

/** Other scripts keep their marks: Й is a letter of its own, not И with an accent. */
const ACCENTED = /([\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu;

/**
 * The capitals that `text` has in a grid: `Löwe` is LOWE in English and LOEWE in German. Digits
 * and symbols are kept, for `isLetters` to find.
 */
export function wordKey(text: string, language: Language): string {
  if (/^[A-Za-z]*$/.test(text)) return text.toUpperCase();
  const spellings: Spellings = SPELLINGS[language] ?? PLAIN_LETTERS;
  return text
    .replace(SILENT, "")
    .normalize("NFKC")
    .toUpperCase()
    .replace(/\P{ASCII}/gu, (letter) => spellings[letter] ?? letter)
    .normalize("NFD")
    .replace(ACCENTED, "$1")
    .normalize("NFC");
}

export function isLetters(key: string): boolean {
  return /^\p{L}+$/u.test(key);
}

/** The lengths of a phrase's words, such as `3,5` or `3-5`. A single word has none. */
export function enumerationOf(text: string, language: Language): string | undefined {
  let enumeration = "";
  if (!/[\s\p{Pd}]/u.test(text)) return undefined;
  for (const [, gap, part] of text.matchAll(/([\s\p{Pd}]*)([^\s\p{Pd}]+|$)/gu)) {
    const length = [...wordKey(part, language)].length;
    if (length === 0) continue;
    if (enumeration !== "") enumeration += /\s/.test(gap) ? "," : "-";
    enumeration += length;
  }
  return /[,-]/.test(enumeration) ? enumeration : undefined;
}
