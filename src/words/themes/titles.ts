/** What a theme is called where only a file or a bundled list names it. */

import type { Language } from "../../kit/language.ts";
import { oneLine } from "../../kit/user-text.ts";
import { bundledName, bundledThemes } from "../lists/bundled-themes.ts";

/** Of the lists that carry no title of their own. Model-written. */
const BUNDLED_TITLES: Partial<Record<Language, Readonly<Record<string, string>>>> = {
  de: {
    animals: "Tiere",
    food: "Essen und Trinken",
    general: "Bunt gemischt",
    home: "Zu Hause",
    music: "Musik",
    nature: "Natur",
    pictures: "Bilderrätsel",
    school: "Schule",
    sea: "Meer",
    space: "Weltraum",
    sport: "Sport",
    travel: "Reisen",
  },
  fr: {
    animals: "Les animaux",
    food: "À table",
    general: "Un peu de tout",
    home: "La maison",
    music: "La musique",
    nature: "La nature",
    pictures: "En images",
    school: "L'école",
    sea: "La mer",
    space: "L'espace",
    sport: "Le sport",
    travel: "En voyage",
  },
  es: {
    animals: "Animales",
    food: "Comida",
    general: "Un poco de todo",
    home: "La casa",
    music: "Música",
    nature: "Naturaleza",
    pictures: "Con dibujos",
    school: "La escuela",
    sea: "El mar",
    space: "El espacio",
    sport: "Deportes",
    travel: "Viajes",
  },
};

export function bundledTitle(typed: string, language: Language): string {
  const name = bundledName(typed);
  const own = bundledThemes(language).find((theme) => theme.name === name)?.title;
  return own ?? BUNDLED_TITLES[language]?.[name] ?? titleOfFile(name);
}

/**
 * `03-farm_animals` is "Farm animals". A number that only orders the files is left out, but that of
 * `12 Days of Christmas` is not.
 */
export function titleOfFile(name: string): string {
  const bare = name.replace(/^(?:\d{1,3}\s*[-_.)]\s*|0\d{1,3}\s+)(?=\P{N})/u, "");
  const words = oneLine(bare.replace(/^[^\s_\p{Lu}]+$/u.test(bare) ? /-/g : /_/g, " ")) || name;
  return words.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}
