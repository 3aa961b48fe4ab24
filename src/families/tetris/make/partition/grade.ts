/** How hard a Buckets puzzle is: the ideas that it needs, and the work that it takes. */

import type { Budget } from "../../../../kit/budget.ts";
import type { Rating } from "../../../../kit/kind.ts";
import { GRADES, type Grade } from "../../../../proof/record.ts";
import { sum } from "../../model/reduction.ts";
import type { PartitionPuzzle, PartitionSolution } from "../../schema.ts";
import { onlyTriples } from "./decide.ts";
import { deduce, type Idea, type Step } from "./deduce.ts";
import type { Packing } from "./packings.ts";
import { falseTrails, type Trails } from "./trails.ts";

/** How much each idea adds to the tier. */
const DEPTHS: Readonly<Record<Idea, number>> = { "only-way": 0, parity: 1, rivals: 1, trial: 2 };

/** 0 where only-ways finish it, 1 where it takes parity or rivals once, and 2 for more or a trial. */
export function tierOf(steps: readonly Step[]): number {
  return Math.min(2, sum(steps.map(({ idea }) => DEPTHS[idea])));
}

/** The tier of a grade. Three buckets hardly ever need an idea, and four hardly ever need two. */
export function tierFor(grade: Grade, buckets: number): number {
  return Math.min(GRADES.indexOf(grade), Math.max(0, buckets - 3));
}

/** How hard the next move is to find: the heights to look through, for each move on offer. */
function searching(steps: readonly Step[]): number {
  return sum(steps.map(({ idea, heights, offers }) => ((1 + DEPTHS[idea]) * heights) / offers));
}

/** A false trail takes sums, writing and rubbing out, where a look at a height is a glance. */
const LOOKS_PER_TRAIL = 20;

export function scoreOf(answer: Packing, steps: readonly Step[]): number {
  const [one, other] = (["tallest", "shortest"] as const).map((habit) => {
    const { before, all } = falseTrails(answer, habit);
    return 1 + before + all;
  });
  // The geometric mean is high only where neither habit is a short cut.
  const trails = Math.sqrt(one * other);
  return Math.round(LOOKS_PER_TRAIL * trails + searching(steps));
}

type Band = readonly [least: number, most: number];
const ANY = Number.POSITIVE_INFINITY;

/**
 * By buckets, from 3: the scores that puzzles are made with. The gaps between them are as wide as
 * leaves each grade enough puzzles.
 */
const BANDS: readonly Readonly<Record<Grade, Band>>[] = [
  { easy: [0, 44], medium: [45, ANY], hard: [ANY, ANY] },
  { easy: [0, 70], medium: [80, 130], hard: [140, ANY] },
  { easy: [0, 110], medium: [140, 200], hard: [280, ANY] },
  { easy: [0, 170], medium: [220, 340], hard: [600, ANY] },
];

type TrailBands = Readonly<Record<keyof Trails, Band>>;

/**
 * By buckets: the false trails that puzzles are made with, for the commonest habit, which is to start
 * from the tallest strip. A score blends both habits, so it alone does not keep the grades apart.
 */
const TRAIL_BANDS: Readonly<Record<number, Readonly<Record<Grade, TrailBands>>>> = {
  4: {
    easy: { before: [0, 1], all: [0, 2] },
    medium: { before: [1, 2], all: [2, 4] },
    hard: { before: [2, ANY], all: [4, ANY] },
  },
  5: {
    easy: { before: [0, 1], all: [0, 3] },
    medium: { before: [1, 3], all: [4, 6] },
    hard: { before: [4, ANY], all: [7, ANY] },
  },
  6: {
    easy: { before: [0, 2], all: [0, 5] },
    medium: { before: [2, 7], all: [6, 13] },
    hard: { before: [8, ANY], all: [14, ANY] },
  },
};

/** How many false trails too few or too many there are for the grade. */
export function trailsAmiss(answer: Packing, grade: Grade): number {
  const bands = TRAIL_BANDS[answer.length]?.[grade];
  if (!bands) return 0;
  const { before, all } = falseTrails(answer, "tallest");
  const amiss = (count: number, [least, most]: Band): number =>
    Math.max(0, least - count, count - most);
  return amiss(before, bands.before) + amiss(all, bands.all);
}

/** Past the table, a grade keeps the last least score and has no greatest. */
export function bandOf(grade: Grade, buckets: number): Band {
  return BANDS[Math.max(buckets - 3, 0)]?.[grade] ?? [BANDS[BANDS.length - 1][grade][0], ANY];
}

/** The highest grade whose tier and score are both reached. */
function gradeOf(tier: number, score: number, buckets: number): Grade {
  const isReached = (grade: Grade): boolean =>
    tier >= tierFor(grade, buckets) && score >= bandOf(grade, buckets)[0];
  return GRADES.findLast(isReached) ?? "easy";
}

export type Assessment = Rating & { readonly tier: number; readonly steps: readonly Step[] };

/** For the only answer of a puzzle, with three heights in every bucket. */
export function assess(answer: Packing): Assessment {
  const steps = deduce(answer);
  const [tier, score] = [tierOf(steps), scoreOf(answer, steps)];
  return { grade: gradeOf(tier, score, answer.length), score, tier, steps };
}

/** Nothing for a puzzle with a second answer, or with a bucket of more or fewer than three strips. */
export function ratePartition(
  { numbers }: PartitionPuzzle,
  _solution: PartitionSolution,
  budget: Budget,
): Rating | undefined {
  const answer = onlyTriples(numbers, budget);
  if (!answer) return undefined;
  const { grade, score } = assess(answer);
  return { grade, score };
}
