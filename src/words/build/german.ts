/** Puts the `german` lexicon together. All its words are everyday ones, so they score alike. */

import type { LexiconLine } from "../lists/lexicon-file.ts";
import type { WrittenEntry } from "./clue-files.ts";
import { distinct, trimmed } from "./lines.ts";
import type { Screen } from "./screen.ts";

const SCORES = { word: 75, filler: 30 };

export function germanLines(written: readonly WrittenEntry[], screen: Screen): LexiconLine[] {
  const lines = written
    .filter(({ answer }) => screen(answer))
    .flatMap(({ answer, isFiller, levels }) =>
      trimmed({
        answer,
        score: isFiller ? SCORES.filler : SCORES.word,
        levels: levels.map((clues) => clues.map(({ text }) => text).filter(screen)),
      }),
    );
  return distinct(lines, "de");
}
