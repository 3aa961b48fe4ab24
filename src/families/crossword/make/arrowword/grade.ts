/**
 * How hard an arrowword is: the mean level of its clues, from 0 where all are plain definitions to
 * 100 where all are wordplay. Long answers add a little, which orders puzzles whose clues are alike.
 */

import type { Rating } from "../../../../kit/kind.ts";
import type { Grade } from "../../../../proof/record.ts";
import type { ClueLevel } from "../../../../words/clue-choice.ts";
import { diagramOf, rounded } from "../../model/slots.ts";
import type { ArrowwordPuzzle } from "../../schema.ts";
import { LONG_ANSWER } from "../clued/grade.ts";

const POINTS = { eachLevel: 50, longAnswer: 6 };
/** The scores above which a puzzle is medium and hard. */
const THRESHOLDS = { medium: 8, hard: 22 };

export interface Aim {
  /** The mean level that clues are chosen for, and the highest level that is asked for. */
  readonly mean: number;
  readonly most: ClueLevel;
  /** The mean levels between which the grade is safe. */
  readonly safe: readonly [number, number];
}

export const AIMS: Readonly<Record<Grade, Aim>> = {
  easy: { mean: 1, most: 1, safe: [1, 1.08] },
  medium: { mean: 1.3, most: 2, safe: [1.24, 1.36] },
  hard: { mean: 2.3, most: 3, safe: [1.55, 3] },
};

export function rateArrowword({ rows, clues }: ArrowwordPuzzle): Rating {
  const levels = clues.reduce((sum, { level = 1 }) => sum + level - 1, 0);
  const long = diagramOf(rows).slots.filter(({ cells }) => cells.length >= LONG_ANSWER).length;
  const score = rounded((POINTS.eachLevel * levels + POINTS.longAnswer * long) / clues.length);
  const grade = score > THRESHOLDS.hard ? "hard" : score > THRESHOLDS.medium ? "medium" : "easy";
  return { grade, score };
}
