/**
 * How hard a crossword is: the mean of what each answer asks of the solver, from 0 to 100. Where its
 * list tells clues apart by level, that counts most. Otherwise the score is the share of answers that
 * are long, uncommon or clued by a pun.
 */

import type { Rating } from "../../../../kit/kind.ts";
import type { WordEntry } from "../../../../kit/supplies.ts";
import type { Grade } from "../../../../proof/record.ts";
import type { ClueLevel } from "../../../../words/clue-choice.ts";
import { diagramOf, lengthOf, rounded } from "../../model/slots.ts";
import type { Clue, CrosswordPuzzle } from "../../schema.ts";

export const LONG_ANSWER = 8;
/** The bundled lexicons score everyday words this or more, and a list without scores gives 50. */
export const EVERYDAY_SCORE = 45;
/** The scores above which a puzzle is medium and hard. */
const THRESHOLDS = { medium: 15, hard: 30 };
/** Set so that clues all of one level give its grade, whatever the answers are. */
const POINTS = { level: { 1: 4, 2: 24, 3: 52 }, demanding: 6 };
/** The share of demanding answers to aim for, where clues have no levels. */
export const AIMS: Readonly<Record<Grade, number>> = { easy: 0.05, medium: 0.23, hard: 0.42 };
export const LEVELS: Readonly<Record<Grade, ClueLevel>> = { easy: 1, medium: 2, hard: 3 };

/** A few words and a question mark, by the custom of the trade, unless they really ask something. */
const PUN = /^(?!wh|how\b|w[aeio]\p{L}*\s|qu|combien|comment|¿)(?:\S+\s){0,4}\S+\?$/iu;

/** What the score goes by, for one answer. */
export interface Asked extends Pick<Clue, "clue" | "level" | "isRare"> {
  readonly length: number;
}

export function askedBy({ word, score, clue = "" }: WordEntry): Asked {
  return { clue, length: lengthOf(word), isRare: score < EVERYDAY_SCORE };
}

export function isDemanding({ clue, level, isRare, length }: Asked): boolean {
  return length >= LONG_ANSWER || Boolean(isRare) || (!level && PUN.test(clue));
}

export function ratingOf(answers: readonly Asked[]): Rating {
  const total = answers.reduce((sum, asked) => {
    const demand = Number(isDemanding(asked));
    return (
      sum + (asked.level ? POINTS.level[asked.level] + demand * POINTS.demanding : 100 * demand)
    );
  }, 0);
  const score = rounded(total / Math.max(1, answers.length));
  const grade = score > THRESHOLDS.hard ? "hard" : score > THRESHOLDS.medium ? "medium" : "easy";
  return { grade, score };
}

export function rateCrossword(puzzle: CrosswordPuzzle): Rating {
  const { slots } = diagramOf(puzzle.rows, puzzle.bars);
  return ratingOf(
    slots.map(({ number, direction, cells }) => ({
      clue: "",
      ...puzzle[direction].find((clue) => clue.number === number),
      length: cells.length,
    })),
  );
}
