/**
 * A crossword's grade is the share of its answers that are long or uncommon. It says nothing of how
 * devious the clues are, which no program here can measure.
 */

import type { WordEntry } from "../../../../kit/supplies.ts";
import type { Grade, Measures } from "../../../../proof/record.ts";
import { lengthOf, rounded } from "../../model/slots.ts";

export const LONG_ANSWER = 8;
/** The bundled lexicon scores everyday words this or more, and a list without scores gives 50. */
const EVERYDAY_SCORE = 45;
/** The shares above which a puzzle is medium and hard. Left alone, an American grid has about 0.1. */
const THRESHOLDS = { medium: 0.15, hard: 0.3 };
/** What a puzzle aims for, where its words can be chosen. */
export const AIMS: Readonly<Record<Grade, number>> = { easy: 0.05, medium: 0.23, hard: 0.42 };

/** Below this score a word is obscure rather than uncommon, and is never sought out. */
const FAIR_SCORE = 30;
/** Above this score words count alike, or the few very best would be in every grid of a book. */
const GOOD_SCORE = 75;

/** One setting of how hard an American or British grid is steered towards demanding answers. */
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

export function isDemanding({ word, score }: WordEntry): boolean {
  return lengthOf(word) >= LONG_ANSWER || score < EVERYDAY_SCORE;
}

export function graded(answers: readonly WordEntry[]): { grade: Grade; measures: Measures } {
  const demanding = answers.filter(isDemanding).length / answers.length;
  const meanScore = answers.reduce((sum, { score }) => sum + score, 0) / answers.length;
  const grade =
    demanding > THRESHOLDS.hard ? "hard" : demanding > THRESHOLDS.medium ? "medium" : "easy";
  return {
    grade,
    measures: {
      words: answers.length,
      demanding: rounded(demanding),
      meanScore: rounded(meanScore),
    },
  };
}

/** The entries, rescored for a filler that prefers high scores. */
export function slanted(entries: readonly WordEntry[], { sought }: Slant): readonly WordEntry[] {
  if (!sought) return entries.map((it) => ({ ...it, score: Math.min(it.score, GOOD_SCORE) }));
  return entries.map((entry, index) => {
    const isFair = entry.score >= FAIR_SCORE && entry.score < EVERYDAY_SCORE;
    const isSought = isFair && index % sought.oneIn === 0;
    return { ...entry, score: isSought ? sought.score : Math.min(entry.score, sought.ceiling) };
  });
}
