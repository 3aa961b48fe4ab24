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
import { falseTrails, trailsByHabit } from "./false-trails.ts";
import { flawCounter } from "./flaws.ts";

/** Moves for each word, which give some dozens of layouts. */
const SAMPLING = 500;
/** Each grade's part of the chance layouts, from the least misleading at 0 to the most at 1. */
const PARTS = { easy: 0.1, mediumFrom: 0.2, mediumTo: 0.55, hard: 0.8 };
/** In doublings, over the most that a medium puzzle aims at. */
const HARD_LEAD = 0.7;

/** Makes a measure of how far a puzzle of these words lies outside its grade's part, in doublings. */
export function aimAt(
  grade: Grade,
  words: readonly string[],
  box: Extent,
): (puzzle: KrissKrossPuzzle) => number {
  const samples = chanceTrails(words, box);
  const ranges = samples[0]?.map((_, habit) => {
    const sorted = samples.map((trails) => trails[habit]).sort((a, b) => a - b);
    const at = (share: number): number => sorted[Math.floor(share * sorted.length)];
    if (grade === "easy") return { least: 0, most: at(PARTS.easy) };
    // To need a look ahead is to have written one wrong word at least, which is one doubling.
    const most = Math.max(1, at(PARTS.mediumTo));
    if (grade === "medium") return { least: at(PARTS.mediumFrom), most };
    return { least: Math.max(most + HARD_LEAD, at(PARTS.hard)), most: Number.POSITIVE_INFINITY };
  });
  return (puzzle) => {
    const trails = trailsOf(puzzle);
    return (ranges ?? []).reduce(
      (miss, { least, most }, habit) =>
        miss + Math.max(0, least - trails[habit], trails[habit] - most),
      0,
    );
  };
}

/** The seed is fixed, so that all puzzles of the same words are held against the same layouts. */
function chanceTrails(words: readonly string[], box: Extent): number[][] {
  const samples: number[][] = [];
  const preferences = {
    flaws: flawCounter,
    accept: (rows: Rows) => void samples.push(trailsOf({ rows: blanked(rows), words: [...words] })),
  };
  searchLayout(words, box, preferences, seededRandom("chance"), stepBudget(SAMPLING * words.length));
  return samples;
}

/** In doublings. */
function trailsOf({ rows, words }: KrissKrossPuzzle): number[] {
  const start = started(diagramOf(rows), words);
  return [falseTrails(start), ...trailsByHabit(start)].map((wrong) => Math.log2(1 + wrong));
}
