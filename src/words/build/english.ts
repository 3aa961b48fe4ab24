/** Puts the English lexicons together for one region: their words, clues and scores. */

import { wordKey } from "../letters.ts";
import type { LexiconLine } from "../lists/lexicon-file.ts";
import type { WrittenEntry } from "./clue-files.ts";
import { givesAway } from "./giveaway.ts";
import { distinct, trimmed } from "./lines.ts";
import type { Spelling } from "./regions.ts";
import type { Screen } from "./screen.ts";
import type { Level } from "./sources.ts";

/** By commonness. A score under 45 means an uncommon word. */
const SCORES: Readonly<Record<Level, { clued: number; unclued: number }>> = {
  10: { clued: 90, unclued: 50 },
  20: { clued: 85, unclued: 46 },
  35: { clued: 75, unclued: 35 },
  40: { clued: 70, unclued: 25 },
  50: { clued: 44, unclued: 20 },
};
/** For what SCOWL's levels do not cover. */
const OTHER_SCORES = { phrase: 80, name: 60, rare: 40, filler: 30 };
const SHORTEST_ANSWER = 3;

/** Every word of the region's vocabulary, with the clues and the further answers that we have. */
export function englishLines(
  written: readonly WrittenEntry[],
  spelling: Spelling,
  screen: Screen,
): LexiconLine[] {
  const foreign = new Set(
    written.filter((entry) => !isAtHome(entry, spelling)).map(({ answer }) => answer),
  );
  const unclued = [...spelling.vocabulary]
    .filter(([word]) => word.length >= SHORTEST_ANSWER && !foreign.has(word) && screen(word))
    .map(([answer, level]) => ({ answer, score: SCORES[level].unclued, levels: [] }));
  return distinct([...cluedLines(written, spelling, screen), ...unclued], "en");
}

export function cluedLines(
  written: readonly WrittenEntry[],
  spelling: Spelling,
  screen: Screen,
): LexiconLine[] {
  return written.flatMap((entry) => {
    const { answer } = entry;
    const word = wordKey(answer, "en").toLowerCase();
    if (word.length < SHORTEST_ANSWER || !isAtHome(entry, spelling)) return [];
    if (!screen(answer)) return [];
    const levels = entry.levels.map((clues) =>
      clues
        .filter(({ region = spelling.region }) => region === spelling.region)
        .map(({ text }) => spelling.respelt(text))
        .filter((text) => screen(text) && !spelling.isForeign(text) && !givesAway(text, [word])),
    );
    return trimmed({ answer, score: scoreOf(entry, spelling), levels });
  });
}

function isAtHome({ answer, region }: WrittenEntry, spelling: Spelling): boolean {
  if (region) return region === spelling.region;
  return /^\p{Lu}/u.test(answer) || !spelling.isForeign(answer);
}

function scoreOf({ answer, isFiller }: WrittenEntry, { vocabulary }: Spelling): number {
  if (isFiller) return OTHER_SCORES.filler;
  if (/[ -]/.test(answer)) return OTHER_SCORES.phrase;
  if (/^\p{Lu}/u.test(answer)) return OTHER_SCORES.name;
  const level = vocabulary.get(wordKey(answer, "en").toLowerCase());
  return level ? SCORES[level].clued : OTHER_SCORES.rare;
}
