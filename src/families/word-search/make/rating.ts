import type { Rating } from "../../../kit/kind.ts";
import { GRADES, type Grade } from "../../../proof/record.ts";
import { type Snags, snagsOf } from "../model/snags.ts";
import { lengthOf } from "../model/spelling.ts";
import type { WordSearchPuzzle, WordSearchSolution } from "../schema.ts";

/** The mean points of a word at which each grade begins. */
export const LEAST_POINTS: Readonly<Record<Grade, number>> = { easy: 0, medium: 1.8, hard: 3.8 };
/** What it takes to find a word that has no snag at all. */
const BASE_POINTS = 2;

export interface Measured extends Rating {
  readonly points: number;
  readonly crossings: number;
  readonly nearMisses: number;
}

/** The grade says how well the words are hidden. The score also counts how much there is to search. */
export function rate(puzzle: WordSearchPuzzle, solution: WordSearchSolution): Measured {
  const snags = snagsOf(puzzle, solution);
  const total = (key: Exclude<keyof Snags, "word">): number =>
    snags.reduce((sum, snag) => sum + snag[key], 0);
  const points = Math.round((100 * total("points")) / snags.length) / 100;
  const side = Math.sqrt(lengthOf(puzzle.rows.join("").replaceAll("#", "")));
  return {
    grade: GRADES.findLast((grade) => points >= LEAST_POINTS[grade]) ?? "easy",
    score: Math.round(((BASE_POINTS * snags.length + total("points")) * side) / 10),
    points,
    crossings: Math.round(total("crossings") / 2),
    nearMisses: total("nearMisses"),
  };
}
