import { readFileSync } from "node:fs";
import type { Language, Letters } from "../../src/kit/language.ts";
import { readWordList } from "../../src/words/lists/word-list.ts";

export const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/word-lists/${name}`, import.meta.url));

/** A list's words, its clues, and its notes as one text. */
export async function read(file: string | Buffer, language: Language = "en", letters?: Letters) {
  const { entries, notes } = await readWordList(Buffer.from(file), language, letters);
  return {
    entries,
    words: entries.map(({ word }) => word).join(" "),
    clues: entries.map(({ clue }) => clue),
    notes: notes.map(({ line, text }) => `${line ?? "-"}: ${text}`).join("\n"),
  };
}
