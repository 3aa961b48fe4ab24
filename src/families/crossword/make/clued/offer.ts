/** The words that the filler is offered for one grid, scored by how welcome each is at this place in the book. */

import type { WordEntry } from "../../../../kit/supplies.ts";
import { CLUE_COSTS, type ClueOption, costOf, listOptions } from "../../../../words/clue-choice.ts";
import { derivedStore } from "../../../../words/derived-store.ts";
import {
  LEFT_OUT,
  type PackedWords,
  packedWords,
  withScores,
} from "../../../../words/packed-list.ts";
import { relativesAmong } from "../../../../words/roots.ts";
import { lengthOf } from "../../model/slots.ts";
import type { IndexedWords } from "../dense/grids.ts";
import { lexiconOf } from "../dense/lexicon.ts";
import { EVERYDAY_SCORE } from "./grade.ts";
import { type History, isOverused, MEMORABLE_LENGTH } from "./history.ts";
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

const phraseCounts = derivedStore<number>();

export function hasShowpieces({ main }: Pool): boolean {
  const isLongPhrase = ({ word, enumeration }: WordEntry): boolean =>
    enumeration !== undefined && lengthOf(word) >= SHOWPIECE_LENGTH;
  return (
    phraseCounts(main, "", () => [...main.values()].filter(isLongPhrase).length) >= AMPLE_PHRASES
  );
}

/** What is the same for every grid of a list. */
interface Range {
  readonly words: PackedWords;
  readonly items: readonly Item[];
  readonly kinOf: IndexedWords["kinOf"];
}

interface Item extends Pick<WordEntry, "word" | "score"> {
  readonly options: readonly ClueOption[];
  readonly isPlural: boolean;
}

const ranges = derivedStore<Range>();

function rangeOf(pool: Pool): Range {
  return ranges(pool.main, "", () => {
    const entries = [...pool.main.values()];
    const isPhrasesOnly = hasShowpieces(pool);
    const wanted = entries.filter(
      ({ word, enumeration }) => !isPhrasesOnly || word.length < SHOWPIECE_LENGTH || enumeration,
    );
    return {
      words: packedWords(wanted),
      items: wanted.map((entry) => ({
        word: entry.word,
        score: entry.score,
        options: listOptions(entry),
        isPlural: endsInS(entry.word),
      })),
      kinOf: relativesAmong(entries, pool.settings.language),
    };
  });
}

export function offeredWords(pool: Pool, history: History, terms: Terms): IndexedWords {
  const { words, items, kinOf } = rangeOf(pool);
  let offered = 0;
  const scores = items.map((item) => {
    const score = scoreOf(item, offered, pool, history, terms);
    if (score !== LEFT_OUT) offered++;
    return score;
  });
  return {
    lexicon: lexiconOf(withScores(words, scores), pool.supplies.kernel("crossword")),
    kinOf,
  };
}

/** `index` is the word's place among those that are offered. */
function scoreOf(item: Item, index: number, pool: Pool, history: History, terms: Terms): number {
  const { word, options, isPlural } = item;
  const { level, hasLevels, settings } = pool;
  if (pool.theme.has(word)) return LEFT_OUT;
  let clueCost = Number.POSITIVE_INFINITY;
  for (const option of options)
    clueCost = Math.min(clueCost, costOf(option, hasLevels ? level : option.level, history.spent));
  const uses = history.uses.get(word) ?? 0;
  if (clueCost >= CLUE_COSTS.inBook || (uses > 0 && isOverused(word, history))) {
    return terms.mayRepeat ? Math.max(0, SPENT_SCORE - uses) : LEFT_OUT;
  }
  const isFamiliar = word.length >= MEMORABLE_LENGTH && history.answersOfSeries.has(word);
  const isShunned = isPlural && settings.style === "british" && settings.language !== "de";
  const penalty =
    PENALTIES.eachUse * uses +
    PENALTIES.clueCost * clueCost +
    (isFamiliar ? PENALTIES.longOfSeries : 0) +
    (isShunned ? PENALTIES.britishPlural : 0);
  return Math.max(SPENT_SCORE + 1, Math.round(meritOf(item, index, pool, terms.slant) - penalty));
}

function meritOf({ score }: Item, index: number, pool: Pool, { sought }: Slant): number {
  const isUncommon = score >= FAIR_SCORE && score < EVERYDAY_SCORE;
  if (pool.hasLevels && isUncommon) return UNCOMMON_SCORES[pool.level];
  if (!sought) return Math.min(score, GOOD_SCORE);
  return isUncommon && index % sought.oneIn === 0 ? sought.score : Math.min(score, sought.ceiling);
}
