/** What `crossword compose` says. It is plain text for a terminal, where a book's is typographic. */

import { de } from "./de.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";

const TRANSLATIONS: Partial<Record<string, typeof en>> = { de, fr, es };

export function phrase(
  { language }: { readonly language: string },
  key: keyof typeof en,
  values: Readonly<Record<string, string | number>> = {},
): string {
  const text = (TRANSLATIONS[language] ?? en)[key];
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}
