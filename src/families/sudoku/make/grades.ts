/** What a generated puzzle of each grade is like, beyond the techniques that it needs. */

import type { Random } from "../../../kit/random.ts";
import { GRADES, type Grade } from "../../../proof/record.ts";
import type { Size } from "./settings.ts";

interface Limits {
  /** Thinning stops at a number of givens in this range for easy, and at `medium` for medium. */
  readonly easy: readonly [least: number, most: number];
  readonly medium: number;
  /** The scores at which medium and hard begin, so that a ramp rises across grades too. */
  readonly scores: readonly [medium: number, hard: number];
}

/** Each score lies about where the puzzles of two grades overlap least. */
const LIMITS: Record<Size, Limits> = {
  4: { easy: [4, 9], medium: 0, scores: [Infinity, Infinity] },
  6: { easy: [11, 16], medium: 8, scores: [65, 160] },
  9: { easy: [26, 34], medium: 24, scores: [240, 560] },
  12: { easy: [56, 68], medium: 54, scores: [650, 1600] },
  16: { easy: [110, 128], medium: 106, scores: [1600, 4600] },
};

export function fewestGivens(size: Size, grade: Grade, random: Random): number {
  if (grade === "easy") return random.between(...LIMITS[size].easy);
  return grade === "medium" ? LIMITS[size].medium : 0;
}

export function gradeOfScore(size: Size, score: number): Grade {
  return GRADES[LIMITS[size].scores.filter((least) => score >= least).length];
}
