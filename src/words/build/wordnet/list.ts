/**
 * Run by the build: writes the `wordnet` list, whose clues are derived from definitions. Too many are
 * wrong for a grid to be filled from them. They serve a theme word that has no other clue.
 */

import { writeFile } from "node:fs/promises";
import { formatLexicon, lexiconPath, noticeFile } from "../../lists/lexicon-file.ts";
import { englishScreen } from "../screen.ts";
import { wordNetNotice } from "../sources.ts";
import { deriveClue } from "./clues.ts";
import { isDecent } from "./decency.ts";
import { readEnglish } from "./grammar.ts";

const SCORES = { direct: 55, indirect: 45 };

const [english, screen] = [readEnglish(), englishScreen()];
const words = [...english.vocabulary.keys()].filter((word) => word.length > 2 && screen(word));
const lines = words.sort().flatMap((answer) => {
  const clue = deriveClue(answer, english, (text, sense) => screen(text) && isDecent(text, sense));
  if (!clue) return [];
  return { answer, score: SCORES[clue.isDirect ? "direct" : "indirect"], levels: [[clue.text]] };
});
await writeFile(lexiconPath("wordnet"), formatLexicon(lines));
await writeFile(noticeFile("wordnet"), wordNetNotice());
