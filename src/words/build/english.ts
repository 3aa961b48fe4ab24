/** Puts the `english` list together: which words it has, their clues and their scores. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../io/package-path.ts";
import type { WordEntry } from "../../kit/supplies.ts";
import { readWordList } from "../lists/word-list.ts";
import { deriveClue } from "./clues.ts";
import { familyScreen } from "./family-safe.ts";
import { type English, readingsOf } from "./grammar.ts";
import { type Level, readVocabulary } from "./sources.ts";
import { readWordNet } from "./wordnet.ts";

/**
 * By commonness and by how far the clue can be trusted. Crosswords take a score under 45 to mean an
 * uncommon word, and the harder grades seek out those from 30 up. About one in eight of the derived
 * clues for such words is wrong, so only our own stand in that range.
 */
const SCORES: Readonly<Record<Level, Record<"own" | "direct" | "indirect" | "none", number>>> = {
  10: { own: 90, direct: 60, indirect: 48, none: 45 },
  20: { own: 85, direct: 55, indirect: 46, none: 40 },
  35: { own: 75, direct: 45, indirect: 28, none: 26 },
  40: { own: 70, direct: 29, indirect: 25, none: 22 },
  50: { own: 44, direct: 27, indirect: 20, none: 15 },
};
/** The level given to names, such as OSLO, which come only from our own clues. */
const NAME_LEVEL = 40;

export function readEnglish(): English {
  const vocabulary = readVocabulary();
  const wordNet = readWordNet(vocabulary);
  return { vocabulary, wordNet, readings: readingsOf(vocabulary, wordNet) };
}

export async function englishEntries(): Promise<WordEntry[]> {
  const english = readEnglish();
  const screen = familyScreen(english);
  const own = await ownClues();
  const words = [...new Set([...english.vocabulary.keys(), ...own.keys()])].sort();
  return words
    .filter((word) => word.length >= 3 && screen.isSafeAnswer(word))
    .map((word) => {
      const scores = SCORES[english.vocabulary.get(word) ?? NAME_LEVEL];
      if (own.has(word))
        return { word: word.toUpperCase(), score: scores.own, clue: own.get(word) };
      const derived = deriveClue(word, english, screen.isSafeClue);
      const score = derived ? scores[derived.isDirect ? "direct" : "indirect"] : scores.none;
      return { word: word.toUpperCase(), score, clue: derived?.text };
    });
}

async function ownClues(): Promise<Map<string, string>> {
  const folder = packagePath("wordlists/clues");
  const clues = new Map<string, string>();
  for (const name of readdirSync(folder).sort()) {
    const { entries } = await readWordList(readFileSync(join(folder, name)), "en");
    for (const { word, clue } of entries) if (clue) clues.set(word.toLowerCase(), clue);
  }
  return clues;
}
