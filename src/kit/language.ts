export const LANGUAGES = ["en", "de"] as const;
export type Language = (typeof LANGUAGES)[number];

/** One value for each language that a book can be printed in. */
export type Localised<Value> = Readonly<Record<Language, Value>>;
