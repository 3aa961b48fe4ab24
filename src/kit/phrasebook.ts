/** Printed text as data: one file of phrases for each language, with English to fall back on. */

import { baseOf, type Language, type Locale, type Phrase, type Replacements } from "./language.ts";
import { typographic, unspaced } from "./typography.ts";

export type { Phrase };

export type Values = Readonly<Record<string, string | number>>;
/** Typed as a method, so that a phrasebook with known keys also passes for a plain `Phrasebook`. */
export type Say<Key extends string> = { say(key: Key, values?: Values): string }["say"];

/** The type of a file for another language. What it leaves out is printed in English. */
export type Translation<English> = { readonly [Key in keyof English]?: Phrase };

/** `en-GB` holds only what differs from `en`, and `de-du` only what differs from `de`. */
type FileName = Language | "de-du";

export interface Phrasebook<Key extends string = string> {
  /** The family's name, or `book`. In a config's `text` it stands before each key. */
  readonly name: string;
  readonly files: { readonly en: Readonly<Record<Key, Phrase>> } & {
    readonly [Other in FileName]?: { readonly [Each in Key]?: Phrase };
  };
  /** Phrases that are part of a puzzle. An owner may reword them, but may leave nothing out. */
  readonly essential: readonly Key[];
  /** Gives typographic text, which is empty where the owner has left the phrase out. */
  in(locale: Locale): Say<Key>;
  /**
   * For readers: the values in `printed`, if it is the owner's wording of this phrase or, where
   * there is none, ours in any language. Spaces and quotes may differ.
   */
  read(
    key: Key,
    printed: string,
    replacements?: Replacements,
  ): Readonly<Record<string, string>> | undefined;
}

const PLACEHOLDER = /\{(\w+)\}/g;

export function phrasebook<Key extends string>(
  name: string,
  files: Phrasebook<Key>["files"],
  essential: readonly NoInfer<Key>[] = [],
): Phrasebook<Key> {
  const book: Phrasebook<Key> = {
    name,
    files,
    essential,
    in:
      (locale) =>
      (key, values = {}) => {
        const form = formFor(phraseOf(book, key, locale), locale.language, values);
        return typographic(form, locale.language).replace(PLACEHOLDER, (_, value) => {
          if (value in values) return String(values[value]);
          throw new Error(`The phrase ${name}.${key} needs a value for {${value}}.`);
        });
      },
    read(key, printed, replacements) {
      const own = replacements?.[`${name}.${key}`];
      const forms = own === undefined ? everyFormOf(book, key) : formsOf(own);
      const text = unspaced(printed);
      const matches = forms.flatMap((form) => {
        const match = patternOf(form).exec(text);
        return match ? [{ ...match.groups }] : [];
      });
      return matches.sort(byTightness).at(0);
    },
  };
  return book;
}

/** As it is written, with its placeholders. */
export function phraseOf<Key extends string>(
  { name, files }: Phrasebook<Key>,
  key: Key,
  { language, address, replacements }: Locale,
): Phrase {
  const isInformal = language === "de" && address === "du";
  return (
    replacements?.[`${name}.${key}`] ??
    (isInformal ? files["de-du"]?.[key] : undefined) ??
    files[language]?.[key] ??
    files[baseOf(language)]?.[key] ??
    files.en[key]
  );
}

/** In all of its languages. */
export function everyFormOf<Key extends string>({ files }: Phrasebook<Key>, key: Key): string[] {
  const phrases: (Phrase | undefined)[] = Object.values(files).map((file) => file[key]);
  return phrases.filter((phrase) => phrase !== undefined).flatMap(formsOf);
}

/** The keys that a language other than English would print in English. */
export function untranslated({ files }: Phrasebook, language: Language): string[] {
  return Object.keys(files.en).filter(
    (key) => (files[language]?.[key] ?? files[baseOf(language)]?.[key]) === undefined,
  );
}

/** One text of several sentences, some of which may be left out. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

export function formsOf(phrase: Phrase): string[] {
  return typeof phrase === "string" ? [phrase] : [phrase.one, phrase.other];
}

export function placeholdersIn(form: string): string[] {
  return Array.from(form.matchAll(PLACEHOLDER), ([, name]) => name);
}

const pluralRules = new Map<Language, Intl.PluralRules>();

function formFor(phrase: Phrase, language: Language, { count }: Values): string {
  if (typeof phrase === "string") return phrase;
  const rules = pluralRules.get(language) ?? new Intl.PluralRules(language);
  pluralRules.set(language, rules);
  return rules.select(Number(count)) === "one" ? phrase.one : phrase.other;
}

/** Without spaces, "columns 4 to 5" also fits "column {n}". The right reading has the shortest values. */
export function byTightness(one: Values, other: Values): number {
  return Object.values(one).join("").length - Object.values(other).join("").length;
}

const patterns = new Map<string, RegExp>();

function patternOf(form: string): RegExp {
  const pattern = patterns.get(form) ?? newPattern(form);
  patterns.set(form, pattern);
  return pattern;
}

function newPattern(form: string): RegExp {
  const seen = new Set<string>();
  const parts = unspaced(form)
    .split(PLACEHOLDER)
    .map((part, at) => {
      if (at % 2 === 0) return part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      if (seen.has(part)) return `\\k<${part}>`;
      seen.add(part);
      return `(?<${part}>.+?)`;
    });
  return new RegExp(`^${parts.join("")}$`);
}
