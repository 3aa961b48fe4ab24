/** How a puzzle of each grade is aimed at. Whether it is hit is measured afterwards. */

import type { Grade } from "../../../proof/record.ts";
import { FORWARDS } from "../model/directions.ts";
import { DIRECTIONS, type Direction } from "../schema.ts";

export interface Recipe {
  readonly directions: readonly Direction[];
  /** The least and the most that the directions of the words may average, in points. */
  readonly steepness: readonly [number, number];
  /** What a shared letter is worth when a place is chosen. Chance is worth up to 1. */
  readonly crossing: number;
  /** Near misses that are planted, for each word. */
  readonly decoys: number;
  /** Cells along a side, where the page has room. */
  readonly side: number;
  /** Letters of the words, for each cell. */
  readonly filling: number;
}

const RECIPES: Readonly<Record<Grade, Recipe>> = {
  easy: {
    directions: ["E", "S"],
    steepness: [0, 1.1],
    crossing: 0,
    decoys: 0,
    side: 12,
    filling: 0.5,
  },
  medium: {
    directions: FORWARDS,
    steepness: [0.5, 2.3],
    crossing: 0.35,
    decoys: 0.4,
    side: 15,
    filling: 0.5,
  },
  hard: {
    directions: DIRECTIONS,
    steepness: [1.5, 4],
    crossing: 1,
    decoys: 1.2,
    side: 17,
    filling: 0.52,
  },
};

export function recipeOf(grade: Grade = "medium"): Recipe {
  return RECIPES[grade];
}
