/** What `crossword compose` says. It is plain text for a terminal, where a book's is typographic. */

import type { Language, Locale } from "../../../../kit/language.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";

const TRANSLATIONS: Partial<Record<Language, typeof en>> = { de, fr, es };

export function phrase(
  { language }: Locale,
  key: keyof typeof en,
  values: Readonly<Record<string, string | number>> = {},
): string {
  const text = (TRANSLATIONS[language] ?? en)[key];
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}
