/**
 * Keeps the grades of one list apart. Its words decide how much a grid can mislead, so each grade
 * aims at its own part of what chance layouts of those words do, for every habit of solving.
 */

import { stepBudget } from "../../../../kit/budget.ts";
import { seededRandom } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import type { Grade } from "../../../../proof/record.ts";
import { started } from "../../model/deduction.ts";
import { blanked, diagramOf } from "../../model/slots.ts";
import type { KrissKrossPuzzle } from "../../schema.ts";
import type { Extent } from "../freeform/layout.ts";
import { searchLayout } from "../freeform/search.ts";
import { HABITS, type Trails, trailsByHabit } from "./false-trails.ts";
import { flawCounter } from "./flaws.ts";

/** Moves for each word, which give some dozens of layouts. */
const SAMPLING = 500;
/** Each grade's part of the chance layouts, from the least misleading at 0 to the most at 1. */
const USUAL_PARTS = { easyTo: 0.1, mediumFrom: 0.2, mediumTo: 0.55, hardFrom: 0.8 };
/** An easy puzzle never misleads one who takes the surest slot, so a medium one need barely do so. */
const SUREST_PARTS = { ...USUAL_PARTS, easyTo: 0, mediumFrom: 0, mediumTo: 0 };
/** In doublings: the least room between the parts, and in the medium one. */
const ROOM = { aboveEasy: 0.4, medium: 0.4, belowHard: 0.8 };

/** One wide miss, which reaches another grade's part, is worse than several narrow ones. */
const STRAYING = 2;

/** Makes a measure of how far a puzzle of these words lies outside its grade's part, in doublings. */
export function aimAt(
  grade: Grade,
  words: readonly string[],
  box: Extent,
): (puzzle: KrissKrossPuzzle) => number {
  const samples = chanceTrails(words, box);
  if (samples.length === 0) return () => 0;
  const ranges = HABITS.map((habit) => {
    const sorted = samples.map((trails) => doublings(trails[habit])).sort((a, b) => a - b);
    return {
      habit,
      ...rangeOf(grade, sorted, habit === "surestFirst" ? SUREST_PARTS : USUAL_PARTS),
    };
  });
  return (puzzle) => {
    const trails = trailsOf(puzzle.rows, puzzle.words);
    return ranges.reduce((miss, { habit, least, most }) => {
      const value = doublings(trails[habit]);
      const outside = Math.max(0, least - value, value - most);
      return miss + outside + STRAYING * outside ** 2;
    }, 0);
  };
}

function rangeOf(
  grade: Grade,
  sorted: readonly number[],
  parts: typeof USUAL_PARTS,
): { least: number; most: number } {
  const at = (share: number): number => sorted[Math.floor(share * sorted.length)];
  if (grade === "easy") return { least: 0, most: at(parts.easyTo) };
  // A puzzle that needs a look ahead has at least one wrong word that fits.
  const least = Math.max(doublings(1), at(parts.easyTo) + ROOM.aboveEasy, at(parts.mediumFrom));
  const most = Math.max(least + ROOM.medium, at(parts.mediumTo));
  if (grade === "medium") return { least, most };
  return {
    least: Math.max(most + ROOM.belowHard, at(parts.hardFrom)),
    most: Number.POSITIVE_INFINITY,
  };
}

/** The seed is fixed, so that all puzzles of the same words are held against the same layouts. */
function chanceTrails(words: readonly string[], box: Extent): Trails[] {
  const samples: Trails[] = [];
  const preferences = {
    flaws: flawCounter,
    accept: (rows: Rows) => void samples.push(trailsOf(blanked(rows), words)),
  };
  searchLayout(
    words,
    box,
    preferences,
    seededRandom("chance"),
    stepBudget(SAMPLING * words.length),
  );
  return samples;
}

function trailsOf(rows: Rows, words: readonly string[]): Trails {
  return trailsByHabit(started(diagramOf(rows), words));
}

function doublings(wrongWords: number): number {
  return Math.log2(1 + wrongWords);
}
