/** Finds a word list by its path or its bundled name, and the notices that go with it. */

import { readFile, stat } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { MEGABYTE, readUserFile } from "../../io/files.ts";
import { didYouMean, UserError } from "../../kit/errors.ts";
import type { Language, Letters } from "../../kit/language.ts";
import type { WordEntry, WordList } from "../../kit/supplies.ts";
import { isLexicon, LEXICONS } from "../lexicons.ts";
import { basicThemes, bundledName, bundledThemes } from "./bundled-themes.ts";
import { CREDITS, loadLexicon, noticeFile } from "./lexicon-file.ts";
import { pictureCredits, picturesText } from "./pictures.ts";
import { readWordList } from "./word-list.ts";

/** Room for 500,000 entries with clues, even in UTF-16. */
export const MOST_LIST_BYTES = 64 * MEGABYTE;

export interface LoadedList {
  readonly list: WordList;
  /** Each entry that was merged or skipped, as `file:line: what happened`. There may be thousands. */
  readonly notes: string[];
}

interface Context {
  readonly folder: string;
  readonly language: Language;
  readonly letters?: Letters;
}

/** `source` is a path from `folder` or, where no such file exists, the name of a bundled list. */
export async function loadWordList(source: string, context: Context): Promise<LoadedList> {
  const { folder, letters } = context;
  const file = isAbsolute(source) || source === "-" ? source : join(folder, source);
  const found = await stat(file).catch(() => undefined);
  const isName = /^[\p{L} -]{2,}$/u.test(source) && (!found || found.isDirectory());
  const { list, notes } = isName
    ? { list: await loadBundled(source, context), notes: [] }
    : await loadFile(file, source, context);
  return { list: letters ? { ...list, letters } : list, notes };
}

/** The notices that a book must print for the word data named in its records' `credits`. */
export async function loadNotices(credits: readonly string[]): Promise<string[]> {
  const known = CREDITS.filter((credit) => credits.includes(credit));
  return Promise.all(known.map((credit) => readFile(noticeFile(credit), "utf8")));
}

async function loadFile(file: string, name: string, context: Context): Promise<LoadedList> {
  return readUserFile(file, MOST_LIST_BYTES, async (bytes) => {
    const { entries, notes } = await readWordList(bytes, context.language, context.letters);
    if (entries.length === 0) {
      const cause = notes[0]?.line ? ` (line ${notes[0].line}: ${notes[0].text.slice(0, -1)})` : "";
      throw new UserError(`it holds no words${cause}. Write one word on each line.`);
    }
    return {
      list: { entries, credits: pictureCredits(entries) },
      notes: notes.map(({ line, text }) => `${name}${line ? `:${line}` : ""}: ${text}`),
    };
  });
}

async function loadBundled(typed: string, { language, letters }: Context): Promise<WordList> {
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
