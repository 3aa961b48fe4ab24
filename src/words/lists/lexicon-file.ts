/** The `english` list as the build writes it and jobs read it: word, score and clue, with tabs. */

import { packagePath } from "../../io/package-path.ts";
import type { WordEntry } from "../../kit/supplies.ts";

export const LEXICON_FILE = packagePath("dist/assets/english.tsv");

/** The word data that the lexicon is derived from. Records carry these names. */
export const LEXICON_CREDITS = ["scowl", "wordnet"] as const;

export function noticeFile(credit: (typeof LEXICON_CREDITS)[number]): string {
  return packagePath(`dist/assets/${credit}-notice.txt`);
}

export function formatLexicon(entries: readonly WordEntry[]): string {
  return entries.map(({ word, score, clue }) => `${word}\t${score}\t${clue ?? ""}`).join("\n");
}

export function parseLexicon(text: string): WordEntry[] {
  return text.split("\n").map((line) => {
    const [word, score, clue] = line.split("\t");
    return clue ? { word, score: Number(score), clue } : { word, score: Number(score) };
  });
}
