/**
 * The lexicons as the build writes them and jobs read them. A line has the answer as it is written in
 * prose, its score and each level of its clues, with tabs between them.
 */

import { readFile } from "node:fs/promises";
import { packagePath } from "../../io/package-path.ts";
import type { Language, Letters } from "../../kit/language.ts";
import type { WordEntry, WordList } from "../../kit/supplies.ts";
import { enumerationOf, wordKey } from "../letters.ts";
import type { LexiconName } from "../lexicons.ts";
import { spelt } from "../spelling.ts";

export interface LexiconLine {
  readonly answer: string;
  readonly score: number;
  readonly levels: readonly (readonly string[])[];
}

export type LexiconFile = "german" | "wordnet" | `${"english" | "children"}-${"us" | "gb"}`;

/** The word data that records may name. */
export const CREDITS = ["scowl", "wordnet"] as const;

const BETWEEN_CLUES = " / ";

export function noticeFile(credit: (typeof CREDITS)[number]): string {
  return packagePath(`dist/assets/${credit}-notice.txt`);
}

/** The notices that a book must print for the word data named in its records' `credits`. */
export async function loadNotices(credits: readonly string[]): Promise<string[]> {
  const known = CREDITS.filter((credit) => credits.includes(credit));
  return Promise.all(known.map((credit) => readFile(noticeFile(credit), "utf8")));
}

export function lexiconPath(file: LexiconFile): string {
  return packagePath(`dist/assets/${file}.tsv`);
}

export function formatLexicon(lines: readonly LexiconLine[]): string {
  return lines
    .map(({ answer, score, levels }) =>
      [answer, score, ...levels.map((clues) => clues.join(BETWEEN_CLUES))].join("\t"),
    )
    .join("\n");
}

/** A lexicon's words are folded by the custom of its own language, whatever the book's is. */
export async function loadLexicon(
  name: LexiconName,
  language: Language,
  letters?: Letters,
): Promise<WordList> {
  const file = fileFor(name, language);
  const lines = (await readFile(lexiconPath(file), "utf8")).match(/.+/g) ?? [];
  const entries = lines.map((line) =>
    name === "german" ? entryOf(line, "de", letters) : entryOf(line, "en"),
  );
  if (name === "wordnet") return { entries, credits: CREDITS };
  return { entries, credits: file.startsWith("english") ? ["scowl"] : [] };
}

function fileFor(name: LexiconName, language: Language): LexiconFile {
  if (name === "german" || name === "wordnet") return name;
  if (name === "british") return "english-gb";
  return `${name}-${language === "en-GB" ? "gb" : "us"}`;
}

/** Its keys keep their order, since a job's seeds follow from the list as JSON. */
function entryOf(line: string, language: Language, letters?: Letters): WordEntry {
  const fields = line.split("\t");
  const answer = fields[0];
  const entry: { -readonly [Key in keyof WordEntry]: WordEntry[Key] } = {
    word: wordKey(answer, language, letters),
    score: Number(fields[1]),
  };
  if (fields.length > 2) {
    const clues = fields.slice(2).map((level) => (level === "" ? [] : level.split(BETWEEN_CLUES)));
    entry.clue = clues[0][0];
    if (clues.length > 1 || clues[0].length > 1) entry.clues = clues;
  }
  const enumeration = enumerationOf(answer, language, letters);
  if (enumeration) entry.enumeration = enumeration;
  return spelt(entry, answer, language, letters);
}
