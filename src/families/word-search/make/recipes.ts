/** How a puzzle of each grade is aimed at. Whether it is hit is measured afterwards. */

import type { Grade } from "../../../proof/record.ts";
import { DIRECTIONS, type Direction } from "../schema.ts";

export interface Recipe {
  readonly directions: readonly Direction[];
  /** The most that the directions of the words may average, in points. */
  readonly steepest: number;
  /** What a shared letter is worth when a place is chosen. Chance is worth up to 1. */
  readonly crossing: number;
  /** Near misses that are planted, for each word. */
  readonly decoys: number;
  /** Cells along a side, where the page has room. */
  readonly side: number;
  /** Letters of the words, for each cell. */
  readonly filling: number;
}

export const FORWARDS: readonly Direction[] = ["E", "SE", "S", "NE"];

export const RECIPES: Readonly<Record<Grade, Recipe>> = {
  easy: {
    directions: ["E", "S"],
    steepest: 1.1,
    crossing: -0.1,
    decoys: 0,
    side: 12,
    filling: 0.52,
  },
  medium: {
    directions: FORWARDS,
    steepest: 2.3,
    crossing: 0.2,
    decoys: 0.4,
    side: 15,
    filling: 0.54,
  },
  hard: { directions: DIRECTIONS, steepest: 4, crossing: 1, decoys: 1.2, side: 17, filling: 0.58 },
};

export function recipeOf(grade: Grade = "medium"): Recipe {
  return RECIPES[grade];
}
