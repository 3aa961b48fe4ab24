import type { Language } from "../../kit/language.ts";
import { phrasebook, type Say } from "../../kit/phrasebook.ts";
import { de, deCustoms } from "./de.ts";
import { en, enCustoms } from "./en.ts";
import { es, esCustoms } from "./es.ts";
import { fr, frCustoms } from "./fr.ts";

export const BOOK_TEXT = phrasebook("book", { en, de, fr, es });
export type BookWords = Say<keyof typeof en>;

const CUSTOMS: Partial<Record<Language, typeof enCustoms>> = {
  de: deCustoms,
  fr: frCustoms,
  es: esCustoms,
};

export function customsOf(language: Language): typeof enCustoms {
  return CUSTOMS[language] ?? enCustoms;
}
