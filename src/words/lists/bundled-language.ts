import { existsSync } from "node:fs";
import { baseOf, type Language } from "../../kit/language.ts";

/** A language whose lists are not there yet takes the English ones, as it does the English text. */
export function ownOrEnglish(language: Language, pathFor: (base: Language) => string): Language {
  const base = baseOf(language);
  return existsSync(pathFor(base)) ? base : "en";
}
