/** How an entry is printed in a list: in capitals, with its spaces and accents. */

import type { Language, Letters } from "../kit/language.ts";
import type { WordEntry } from "../kit/supplies.ts";
import { isPlainPhrase, wordKey } from "./letters.ts";

export function spellingOf({ word, enumeration, spelling }: WordEntry): string {
  if (spelling !== undefined || enumeration === undefined) return spelling ?? word;
  const letters = [...word];
  return enumeration
    .replace(/\d+/g, (length) => letters.splice(0, Number(length)).join(""))
    .replaceAll(",", " ");
}

/**
 * The entry with the spelling of `typed`, unless its word and enumeration already give that. Each
 * letter stands for one cell, so one that a grid spells out, as German does Ö, is listed as OE.
 */
export function spelt(
  entry: WordEntry,
  typed: string,
  language: Language,
  letters?: Letters,
): WordEntry {
  if (/^[A-Za-z]*$/.test(typed) || (entry.enumeration && isPlainPhrase(typed))) return entry;
  const spelling = typed
    .normalize("NFC")
    .replaceAll("&", " & ")
    .replace(/['`´ʼ‘]/g, "’")
    .replace(/\p{Pd}/gu, "-")
    .replace(/[^\s’.-]/gu, (character) => listed(character, language, letters))
    .replace(/\s+/g, " ")
    .replace(/^\P{L}+|\P{L}+$/gu, "");
  const isNew =
    spelling !== spellingOf(entry) && wordKey(spelling, language, letters) === entry.word;
  return isNew ? { ...entry, spelling } : entry;
}

function listed(character: string, language: Language, letters?: Letters): string {
  const [capital, cells] = [
    character.toUpperCase().normalize("NFC"),
    wordKey(character, language, letters),
  ];
  return capital.length === 1 && capital.normalize("NFD")[0] === cells ? capital : cells;
}
