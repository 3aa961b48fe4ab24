/** The words that the filler is offered for one grid, scored by how welcome each is at this place in the book. */

import type { WordEntry } from "../../../../kit/supplies.ts";
import { CLUE_COSTS, costOf, optionsOf } from "../../../../words/clue-choice.ts";
import { packed } from "../../../../words/packed-list.ts";
import { relativesAmong } from "../../../../words/roots.ts";
import { derivedStore } from "../../../../words/vocabulary.ts";
import { lengthOf } from "../../model/slots.ts";
import type { IndexedWords } from "../dense/grids.ts";
import { lexiconOf } from "../dense/lexicon.ts";
import { EVERYDAY_SCORE } from "./grade.ts";
import { type History, MEMORABLE_LENGTH, mostUses } from "./history.ts";
import type { Pool } from "./pool.ts";

/** Above this score words count alike, or the few very best would be in every grid of a book. */
const GOOD_SCORE = 75;
/** Below this score a word is filler rather than uncommon, and is never sought out. */
const FAIR_SCORE = 35;
/** What an uncommon word scores in a grid of each level, where the clues make the grade. */
const UNCOMMON_SCORES = { 1: 40, 2: 56, 3: 70 };
/** In points of score. Six of them halve a word's chance. */
const PENALTIES = { eachUse: 3, clueCost: 8, longOfSeries: 20, britishPlural: 24 };
/** What is left to a word that the book has used up, once there is no doing without such words. */
const SPENT_SCORE = 10;

/** An answer of this length or more is one of a grid's showpieces. */
export const SHOWPIECE_LENGTH = 10;
/** With so many long phrases to choose from, a list's long single words are not needed. */
const AMPLE_PHRASES = 200;

/** One setting of how hard a grid is steered towards demanding answers, where clues have no levels. */
export interface Slant {
  /** What a long entry costs in a pattern, on top of its style's taste. */
  readonly longCost: number;
  /** One in so many uncommon words gets this score, and no other word scores above `ceiling`. */
  readonly sought?: { readonly oneIn: number; readonly score: number; readonly ceiling: number };
}

/** From gentlest to steepest. What each yields depends on the grid, so a miss moves one along. */
export const SLANTS: readonly Slant[] = [
  { longCost: 2 },
  { longCost: 0 },
  { longCost: 0, sought: { oneIn: 5, score: 88, ceiling: 100 } },
  { longCost: -0.5, sought: { oneIn: 2, score: 100, ceiling: 90 } },
  { longCost: -1, sought: { oneIn: 1, score: 85, ceiling: 70 } },
  { longCost: -2, sought: { oneIn: 1, score: 100, ceiling: 60 } },
];

/** The slant that most often gives each grade at once. */
export const FIRST_SLANT = {
  american: { any: 1, easy: 1, medium: 3, hard: 5 },
  british: { any: 1, easy: 0, medium: 2, hard: 3 },
} as const;

export interface Terms {
  readonly slant: Slant;
  /** Whether words that the book has used up are offered too, as a last resort. */
  readonly mayRepeat: boolean;
}

/** By its ending alone, so LENS counts too. */
export function endsInS(word: string): boolean {
  return /[^SUI]S$|(?:MENU|TAXI|SKI|EMU|GNU|GURU)S$/.test(word);
}

export function isOverused(word: string, { uses }: History): boolean {
  return (uses.get(word) ?? 0) >= mostUses(word);
}

const phraseCounts = derivedStore<number>();

export function hasShowpieces({ main }: Pool): boolean {
  const isLongPhrase = ({ word, enumeration }: WordEntry): boolean =>
    enumeration !== undefined && lengthOf(word) >= SHOWPIECE_LENGTH;
  return (
    phraseCounts(main, "", () => [...main.values()].filter(isLongPhrase).length) >= AMPLE_PHRASES
  );
}

const relatives = derivedStore<IndexedWords["kinOf"]>();

function relativesIn({ main, settings }: Pool): IndexedWords["kinOf"] {
  return relatives(main, "", () => relativesAmong([...main.values()], settings.language));
}

export function offeredWords(pool: Pool, history: History, terms: Terms): IndexedWords {
  const { main, level, settings } = pool;
  const isPhrasesOnly = hasShowpieces(pool);
  const shunsPlurals = settings.style === "british" && settings.language !== "de";
  const offered: WordEntry[] = [];
  for (const entry of main.values()) {
    const { word, enumeration } = entry;
    if (pool.theme.has(word)) continue;
    if (isPhrasesOnly && word.length >= SHOWPIECE_LENGTH && !enumeration) continue;
    let clueCost = Number.POSITIVE_INFINITY;
    for (const option of optionsOf(entry))
      clueCost = Math.min(
        clueCost,
        costOf(option, pool.hasLevels ? level : option.level, history.spent),
      );
    const uses = history.uses.get(word) ?? 0;
    if (clueCost >= CLUE_COSTS.inBook || (uses > 0 && isOverused(word, history))) {
      if (terms.mayRepeat) offered.push({ word, score: Math.max(0, SPENT_SCORE - uses) });
      continue;
    }
    const isFamiliar = word.length >= MEMORABLE_LENGTH && history.answersOfSeries.has(word);
    const penalty =
      PENALTIES.eachUse * uses +
      PENALTIES.clueCost * clueCost +
      (isFamiliar ? PENALTIES.longOfSeries : 0) +
      (shunsPlurals && endsInS(word) ? PENALTIES.britishPlural : 0);
    const score = Math.round(meritOf(entry, offered.length, pool, terms.slant) - penalty);
    offered.push({ word, score: Math.max(SPENT_SCORE + 1, score) });
  }
  return {
    lexicon: lexiconOf(packed(offered), pool.supplies.kernel("crossword")),
    kinOf: relativesIn(pool),
  };
}

function meritOf({ score }: WordEntry, index: number, pool: Pool, { sought }: Slant): number {
  const isUncommon = score >= FAIR_SCORE && score < EVERYDAY_SCORE;
  if (pool.hasLevels && isUncommon) return UNCOMMON_SCORES[pool.level];
  if (!sought) return Math.min(score, GOOD_SCORE);
  return isUncommon && index % sought.oneIn === 0 ? sought.score : Math.min(score, sought.ceiling);
}
