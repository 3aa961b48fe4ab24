/** What a theme is called where only a file or a bundled list names it. */

import type { Language } from "../../kit/language.ts";
import { plainLine } from "../lists/table.ts";

/** Model-written. A language with no lists of its own has the English ones, and their titles. */
const BUNDLED_TITLES: Partial<Record<Language, Readonly<Record<string, string>>>> = {
  de: {
    animals: "Tiere",
    food: "Essen und Trinken",
    general: "Bunt gemischt",
    home: "Zu Hause",
    music: "Musik",
    nature: "Natur",
    school: "Schule",
    sea: "Meer",
    space: "Weltraum",
    sport: "Sport",
    travel: "Reisen",
  },
};

export function bundledTitle(typed: string, language: Language): string {
  const name = typed.trim().toLowerCase();
  return BUNDLED_TITLES[language]?.[name] ?? titleOfFile(name);
}

/**
 * `03-farm_animals` is "Farm animals". A number that only orders the files is left out, but that of
 * `12 Days of Christmas` is not.
 */
export function titleOfFile(name: string): string {
  const bare = name.replace(/^(?:\d{1,3}\s*[-_.)]\s*|0\d{1,3}\s+)(?=\P{N})/u, "");
  const words = plainLine(bare.replace(/^[^\s_\p{Lu}]+$/u.test(bare) ? /-/g : /_/g, " ")) || name;
  return words.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}
