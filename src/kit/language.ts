export const LANGUAGES = ["en", "en-GB", "de", "fr", "es"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Whether accented letters keep a cell of their own, where a language's custom is not to decide. */
export const LETTERS = ["keep", "fold"] as const;
export type Letters = (typeof LETTERS)[number];

/** How a German book speaks to its reader. */
export const ADDRESSES = ["Sie", "du"] as const;
export type Address = (typeof ADDRESSES)[number];

/** A word in the parts between which a line may break with a hyphen. */
export type Syllables = (word: string, language: Language) => readonly string[];

/** `{name}` stands for a value. Where a phrase has two forms, the value `count` chooses. */
export type Phrase = string | { readonly one: string; readonly other: string };

/** The owner's own words, by keys such as `book.grade.easy`. */
export type Replacements = Readonly<Record<string, Phrase>>;

/** All that decides a book's wording. A `Frame` is one too. */
export interface Locale {
  readonly language: Language;
  /** Default: Sie. */
  readonly address?: Address;
  readonly replacements?: Replacements;
  readonly letters?: Letters;
}

export function localeOf({ language, address, replacements, letters }: Locale): Locale {
  return { language, address, replacements, letters };
}

/** The language without its region: `en` for `en-GB`. */
export function baseOf(language: Language): Language {
  return language.split("-")[0] as Language;
}
