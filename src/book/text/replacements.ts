/** The config's `text`: the owner's words in place of ours. */

import { closest } from "fastest-levenshtein";
import { z } from "zod";
import type { Locate } from "../../io/validate.ts";
import { UserError } from "../../kit/errors.ts";
import type { Kind } from "../../kit/kind.ts";
import type { Locale, Phrase, Replacements } from "../../kit/language.ts";
import { everyFormOf, formsOf, type Phrasebook, placeholdersIn } from "../../kit/phrasebook.ts";
import { typographic } from "../../kit/typography.ts";
import { BOOK_TEXT } from "./index.ts";

const MOST_CHARACTERS = 5000;

const wordsSchema = z
  .string()
  .normalize("NFC")
  .trim()
  .max(MOST_CHARACTERS, `must be at most ${MOST_CHARACTERS} characters`);

/** A key with nothing after it is as empty as `""`. */
const formSchema = z.preprocess(
  (value) => (typeof value === "number" ? String(value) : (value ?? "")),
  wordsSchema,
);

const phraseSchema = z.union([formSchema, z.object({ one: wordsSchema, other: wordsSchema })], {
  error:
    'must be text in quotes after a whole key, as in `book.grade.easy: "Gentle"`, or { one, other }',
});

export const replacementsSchema = z.record(
  z.string(),
  phraseSchema,
  'must be pairs such as `book.grade.easy: "Gentle"`',
);

/** The book's own, and each of the kinds' once. */
export function phrasebooksOf(kinds: Iterable<Kind>): Phrasebook[] {
  const all = [BOOK_TEXT, ...Array.from(kinds, ({ page }) => page.text)];
  return [...new Map(all.map((book): [string, Phrasebook] => [book.name, book])).values()];
}

/** Throws a `UserError` for an unknown key, or for a text that could not stand in for ours. */
export function checkReplacements(
  replacements: Replacements,
  books: readonly Phrasebook[],
  locate: Locate,
): void {
  const known = new Map(
    books.flatMap((book) =>
      Object.keys(book.files.en).map((key) => [`${book.name}.${key}`, { book, key }]),
    ),
  );
  for (const [name, phrase] of Object.entries(replacements)) {
    const ours = known.get(name);
    const fault = ours ? faultOf(phrase, ours.book, ours.key) : unknown(name, [...known.keys()]);
    if (fault) throw new UserError(fault, locate([name]));
  }
}

/** As they will be printed, by their places in the config. */
export function replacedTexts({ replacements = {}, language }: Locale): Record<string, string> {
  return Object.fromEntries(
    Object.entries(replacements).map(([name, phrase]) => [
      `text["${name}"]`,
      typographic(
        formsOf(phrase)
          .join(" ")
          .replace(/\{\w+\}/g, ""),
        language,
      ),
    ]),
  );
}

function unknown(typed: string, keys: readonly string[]): string {
  const wanted = typed.slice(0, 100).toLowerCase();
  const nearest = keys.find((key) => key.endsWith(`.${wanted}`)) ?? closest(wanted, keys);
  return `there is no such phrase. Did you mean "${nearest}"? \`puzzlepress text\` lists them all.`;
}

function faultOf(phrase: Phrase, book: Phrasebook, key: string): string | undefined {
  const english = book.files.en[key];
  const isCounted = typeof english !== "string";
  const offered = new Set(everyFormOf(book, key).flatMap(placeholdersIn));
  if (isCounted) offered.add("count");
  if (typeof phrase !== "string" && !offered.has("count")) {
    return "this phrase counts nothing, so it has one form. Give it one text.";
  }
  const names = [...offered].map((name) => `{${name}}`);
  for (const form of formsOf(phrase)) {
    const stray = form.match(/\{[^{}]*\}/g)?.find((name) => !names.includes(name));
    if (stray) {
      return `${stray} has no value here. ${names.length ? `Use ${names.join(", ")}` : "Remove it"}.`;
    }
    if (!book.essential.includes(key)) continue;
    if (form === "") return "a puzzle needs this phrase. Reword it, or remove the key.";
    const lost = formsOf(english)
      .flatMap(placeholdersIn)
      .find((name) => !form.includes(`{${name}}`));
    if (lost) return `a puzzle needs the value {${lost}}. Put it back.`;
  }
  return undefined;
}
