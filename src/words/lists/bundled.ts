/** The lists that go by a name: lexicons, themes, and the pictures. */

import { didYouMean, UserError } from "../../kit/errors.ts";
import type { Language, Letters } from "../../kit/language.ts";
import type { WordEntry, WordList } from "../../kit/supplies.ts";
import { isLexicon, LEXICONS } from "../lexicons.ts";
import { basicThemes, bundledName, bundledThemes } from "./bundled-themes.ts";
import { loadLexicon } from "./lexicon-file.ts";
import { pictureCredits, picturesText } from "./pictures.ts";
import { readWordList } from "./word-list.ts";

export async function loadBundled(
  typed: string,
  language: Language,
  letters?: Letters,
): Promise<WordList> {
  const name = bundledName(typed);
  if (isLexicon(name)) return loadLexicon(name, language, letters);
  const byWord = new Map<string, WordEntry>();
  for (const text of textsOf(name, typed, language)) {
    const { entries } = await readWordList(Buffer.from(text), language, letters);
    for (const entry of entries) if (!byWord.has(entry.word)) byWord.set(entry.word, entry);
  }
  const entries = [...byWord.values()];
  return { entries, credits: pictureCredits(entries) };
}

function textsOf(name: string, typed: string, language: Language): string[] {
  if (name === "pictures") return [picturesText(language)];
  if (name === "general") return basicThemes(language).map(({ text }) => text);
  const themes = bundledThemes(language);
  const theme = themes.find((it) => it.name === name);
  if (theme) return [theme.text];
  if (bundledThemes("en").some((it) => it.name === name)) {
    throw new UserError(`"${typed}" is bundled in English and German only. Name a file.`);
  }
  const names = [...themes.map((it) => it.name), "general", "pictures", ...LEXICONS];
  const advice = didYouMean(name, names);
  throw new UserError(`"${typed}" is neither a file nor a bundled word list. ${advice}`);
}
