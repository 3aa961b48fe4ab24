/** Printed text as data: one file of phrases for each language, with English to fall back on. */

import { LANGUAGES, type Language } from "./language.ts";

/** `{name}` stands for a value. Where a phrase has two forms, the value `count` chooses. */
export type Phrase = string | { readonly one: string; readonly other: string };

export type Values = Readonly<Record<string, string | number>>;
/** Typed as a method, so that a phrasebook with known keys also passes for a plain `Phrasebook`. */
export type Say<Key extends string> = { say(key: Key, values?: Values): string }["say"];

/** The type of a file for another language. What it leaves out is printed in English. */
export type Translation<English> = { readonly [Key in keyof English]?: Phrase };

export interface Phrasebook<Key extends string = string> {
  /** The family's name, or `book`. */
  readonly name: string;
  readonly files: { readonly en: Readonly<Record<Key, Phrase>> } & {
    readonly [Other in Language]?: { readonly [Each in Key]?: Phrase };
  };
  in(language: Language): Say<Key>;
  /** For readers: the values in `printed`, if it is this phrase in any language. Spaces may differ. */
  read(key: Key, printed: string): Readonly<Record<string, string>> | undefined;
}

const PLACEHOLDER = /\{(\w+)\}/g;

export function phrasebook<Key extends string>(
  name: string,
  files: Phrasebook<Key>["files"],
): Phrasebook<Key> {
  const phraseOf = (key: Key, language: Language): Phrase =>
    files[language]?.[key] ?? files.en[key];
  return {
    name,
    files,
    in:
      (language) =>
      (key, values = {}) =>
        formFor(phraseOf(key, language), language, values).replace(PLACEHOLDER, (_, value) => {
          if (value in values) return String(values[value]);
          throw new Error(`The phrase ${name}.${key} needs a value for {${value}}.`);
        }),
    read(key, printed) {
      const forms = LANGUAGES.flatMap((language) => formsOf(phraseOf(key, language)));
      const match = forms.map((form) => patternOf(form).exec(unspaced(printed))).find(Boolean);
      return match ? { ...match.groups } : undefined;
    },
  };
}

/** The keys that a language would print in English. */
export function untranslated({ files }: Phrasebook, language: Language): string[] {
  return Object.keys(files.en).filter((key) => files[language]?.[key] === undefined);
}

export function formsOf(phrase: Phrase): string[] {
  return typeof phrase === "string" ? [phrase] : [phrase.one, phrase.other];
}

export function placeholdersIn(form: string): string[] {
  return Array.from(form.matchAll(PLACEHOLDER), ([, name]) => name);
}

function formFor(phrase: Phrase, language: Language, { count }: Values): string {
  if (typeof phrase === "string") return phrase;
  return new Intl.PluralRules(language).select(Number(count)) === "one" ? phrase.one : phrase.other;
}

/** A line may have been broken at any space, or inside a long word. */
function unspaced(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, "");
}

function patternOf(form: string): RegExp {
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
