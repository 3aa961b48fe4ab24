/** What makes each word hard to find: the way it runs, the words that cross it, and near misses. */

import type { Direction, WordSearchPuzzle, WordSearchSolution } from "../schema.ts";
import { opposite } from "./directions.ts";
import { Grid } from "./grid.ts";
import { strays, trieOf } from "./sightings.ts";
import { lengthOf, reversed } from "./spelling.ts";

/** By how far each is from the way that people read. Set by judgement, and not tried on solvers. */
// biome-ignore format: one line
export const DIRECTION_POINTS: Readonly<Record<Direction, number>> = {
  E: 0, S: 1, SE: 2, NE: 3, W: 3, N: 3, SW: 4, NW: 4,
};
const CROSSING = { points: 0.5, most: 4 };
const NEAR_MISS = { points: 1, most: 4 };
/** A near miss is so many first letters of a longer word, where the word is not. */
export const NEAR_MISS_LETTERS = 3;

export interface Snags {
  readonly word: string;
  /** How many of its letters another word uses too. */
  readonly crossings: number;
  readonly nearMisses: number;
  readonly points: number;
}

/** In the order of the placements. */
export function snagsOf(puzzle: WordSearchPuzzle, { placements }: WordSearchSolution): Snags[] {
  const grid = new Grid(puzzle.rows);
  const runs = placements.map((placement) => grid.runOf(placement));
  const users = new Uint8Array(grid.letters.length);
  for (const { cells } of runs) for (const cell of cells) users[cell]++;
  const openingOf = (word: string): string => [...word].slice(0, NEAR_MISS_LETTERS).join("");
  const openings = puzzle.words.filter((word) => lengthOf(word) > NEAR_MISS_LETTERS).map(openingOf);
  const misses = new Map<string, number>();
  for (const { word } of strays(grid, trieOf(openings), runs, puzzle.directions)) {
    misses.set(word, (misses.get(word) ?? 0) + 1);
  }
  return runs.map(({ word, direction, cells }) => {
    const readings = word === reversed(word) ? [direction, opposite(direction)] : [direction];
    const crossings = cells.filter((cell) => users[cell] > 1).length;
    const nearMisses = misses.get(openingOf(word)) ?? 0;
    const points =
      Math.min(...readings.map((reading) => DIRECTION_POINTS[reading])) +
      CROSSING.points * Math.min(CROSSING.most, crossings) +
      NEAR_MISS.points * Math.min(NEAR_MISS.most, nearMisses);
    return { word, crossings, nearMisses, points };
  });
}
