/** Which objects a field guide asks for, and whether soups can give any. */

import { z } from "zod";
import { gradeParam } from "../../../kit/grade-param.ts";
import { choice, wholeNumber } from "../../../kit/params.ts";
import type { Bounds } from "../../../proof/demands.ts";
import { GRADES, type Grade } from "../../../proof/record.ts";
import { LONGEST_PERIOD } from "../discovery/census.ts";
import type { Orbit } from "../discovery/orbit.ts";
import { SYMMETRIES } from "../engine/soup.ts";
import { type Cells, populationOf } from "../model/pattern.ts";
import { PATTERN_TYPES, type PatternType } from "../schema.ts";

/** What a filter sees of an object. */
export interface Summary {
  readonly type: PatternType;
  readonly period: number;
  /** Live cells in the smallest phase. */
  readonly cells: number;
  /** Live cells, summed over one period. */
  readonly work: number;
}

/** A grade starts at this much work. */
const LEAST_WORK = { easy: 0, medium: 13, hard: 25 };
/** Those of the commonest oscillators in published censuses. A job cannot wait for any other. */
const SOUP_PERIODS = [1, 2, 3, 4, 5, 6, 8, 14, 15, 30, 46];
/** The glider and the three standard ships. The same holds for any other. */
export const SOUP_SHIPS: readonly Summary[] = [
  { type: "spaceship", period: 4, cells: 5, work: 20 },
  { type: "spaceship", period: 4, cells: 9, work: 42 },
  { type: "spaceship", period: 4, cells: 11, work: 52 },
  { type: "spaceship", period: 4, cells: 13, work: 62 },
];

/** The blinker has so many, and nothing with fewer comes back. */
const FEWEST_CELLS = 3;

const cellsParam = wholeNumber(FEWEST_CELLS, 1000).optional();
export const params = z.strictObject({
  grade: gradeParam.describe("How much work it is to follow by hand: easy, medium or hard"),
  type: choice(PATTERN_TYPES).optional().describe("still-life, oscillator or spaceship"),
  period: wholeNumber(1, LONGEST_PERIOD).optional().describe("Only objects of this period"),
  minCells: cellsParam.describe("The fewest live cells, counted in the smallest phase"),
  maxCells: cellsParam.describe("The most live cells, counted in the smallest phase"),
  symmetry: choice(SYMMETRIES).optional().describe("The symmetry of the soups; left out, all"),
});
export type Filter = z.infer<typeof params>;

export function smallestPhase({ phases }: Orbit): Cells {
  return phases.reduce((smallest, phase) => (phase.length < smallest.length ? phase : smallest));
}

export function summaryOf(orbit: Orbit): Summary {
  const { type, period, phases } = orbit;
  const work = phases.reduce((sum, phase) => sum + populationOf(phase), 0);
  return { type, period, cells: populationOf(smallestPhase(orbit)), work };
}

export function passes({ type, period, cells, work }: Summary, filter: Filter): boolean {
  const { minCells = 0, maxCells = Infinity } = filter;
  return (
    type === (filter.type ?? type) &&
    period === (filter.period ?? period) &&
    (filter.grade === undefined || gradeOf(work) === filter.grade) &&
    cells >= minCells &&
    cells <= maxCells
  );
}

/** The live cells in the smallest phase of anything that passes. A still life's are its work. */
export function cellBounds(filter: Filter): Bounds {
  const { grade, type, period, minCells = FEWEST_CELLS, maxCells = Infinity } = filter;
  const isStill = type === "still-life" || period === 1;
  const nextGrade = grade && GRADES[GRADES.indexOf(grade) + 1];
  const mostWork = nextGrade ? LEAST_WORK[nextGrade] - 1 : Infinity;
  const least = Math.max(minCells, grade && isStill ? LEAST_WORK[grade] : 0);
  const most = Math.min(maxCells, Math.floor(mostWork / (period ?? 1)));
  return most === Infinity ? { least } : { least, most };
}

function gradeOf(work: number): Grade | undefined {
  return GRADES.findLast((grade) => work >= LEAST_WORK[grade]);
}

/** Why no search is worth starting, where the filter already shows it. */
export function whyHopeless(filter: Filter): string | undefined {
  const { type, period, minCells = 0, maxCells = Infinity } = filter;
  if (minCells > maxCells) return "minCells is more than maxCells. Lower it.";
  if (type === "still-life" && (period ?? 1) > 1) {
    return "a still life has period 1. Leave period out.";
  }
  if (type === "oscillator" && period === 1) return "an oscillator has a period of 2 or more.";
  if (type === "spaceship" && !SOUP_SHIPS.some((ship) => passes(ship, filter))) {
    return (
      "the spaceships that soups give have period 4, and 5 cells (medium) or 9, 11 or 13 (hard). " +
      "Change grade, period, minCells or maxCells."
    );
  }
  if (period !== undefined && !SOUP_PERIODS.includes(period)) {
    const periods = SOUP_PERIODS.join(", ");
    return `soups all but never give an object of period ${period}. Use one of ${periods}.`;
  }
  return whyNotOfGrade(filter);
}

function whyNotOfGrade({ grade, type, period, minCells, maxCells }: Filter): string | undefined {
  if (grade === undefined) return undefined;
  const shortestPeriod = period ?? (type === "oscillator" ? 2 : 1);
  const leastWork = shortestPeriod * (minCells ?? FEWEST_CELLS);
  if (leastWork > LEAST_WORK[grade] && gradeOf(leastWork) !== grade) {
    return `such an object is too much work to be ${grade}. Raise grade, or lower period or minCells.`;
  }
  const isStill = type === "still-life" || period === 1;
  if (isStill && (maxCells ?? Infinity) < LEAST_WORK[grade]) {
    return `a ${grade} still life has ${LEAST_WORK[grade]} cells or more. Raise maxCells.`;
  }
  return undefined;
}
