/** Words that are forms of one another, told by their endings alone. */

import type { WordEntry } from "../kit/supplies.ts";

/** Of English and German. Now and then they pair strangers, which only costs a grid some choice. */
const ENDINGS = ["S", "ES", "D", "ED", "ING", "R", "ER", "ERS", "EST", "LY", "N", "EN", "E"];
/** These are told on a stem of three letters too: CAT and CATS, but not CAR and CARD. */
const PLAIN_ENDINGS = new Set(["S", "ES", "ED", "ING"]);

/** What `word` might be a form of, itself included. */
export function stemsOf(word: string): string[] {
  const stems = [word];
  for (const ending of ENDINGS) {
    if (!word.endsWith(ending)) continue;
    const stem = word.slice(0, -ending.length);
    if (stem.length < (PLAIN_ENDINGS.has(ending) ? 2 : 4)) continue;
    if (["D", "R"].includes(ending) && !stem.endsWith("E")) continue;
    stems.push(stem);
    if (!/^(E.|ING)/.test(ending)) continue;
    stems.push(`${stem}E`);
    if (stem.at(-1) === stem.at(-2)) stems.push(stem.slice(0, -1));
    if (stem.endsWith("I")) stems.push(`${stem.slice(0, -1)}Y`);
  }
  return stems.filter((stem) => stem === word || stem.length > 2);
}

/** A clue that more words than this share is only a placeholder. */
const MOST_SYNONYMS = 20;

/** Makes a lookup of the words that should not share a grid with one: its forms, and those with its clue. */
export function kinAmong(entries: readonly WordEntry[]): (word: string) => readonly string[] {
  const clues = new Map(entries.map(({ word, clue }) => [word, clue]));
  const forms = new Map<string, string[]>();
  const synonyms = new Map<string, string[]>();
  const file = (groups: Map<string, string[]>, key: string, word: string): void => {
    if (!groups.get(key)?.push(word)) groups.set(key, [word]);
  };
  for (const { word, clue } of entries) {
    if (clue) file(synonyms, clue, word);
    for (const stem of stemsOf(word)) if (stem !== word && clues.has(stem)) file(forms, stem, word);
  }
  const found = new Map<string, readonly string[]>();
  return (word) => {
    let kin = found.get(word);
    if (!kin) {
      const alike = synonyms.get(clues.get(word) ?? "") ?? [];
      const family = stemsOf(word).flatMap((stem) => [stem, ...(forms.get(stem) ?? [])]);
      kin = [...new Set([...family, ...(alike.length > MOST_SYNONYMS ? [] : alike)])].filter(
        (other) => other !== word && clues.has(other),
      );
      found.set(word, kin);
    }
    return kin;
  };
}
