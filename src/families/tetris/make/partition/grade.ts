/** How hard a Buckets puzzle is: the ideas that it needs, and the work that it takes. */

import type { Budget } from "../../../../kit/budget.ts";
import type { Rating } from "../../../../kit/kind.ts";
import { GRADES, type Grade } from "../../../../proof/record.ts";
import { sum } from "../../model/reduction.ts";
import type { PartitionPuzzle, PartitionSolution } from "../../schema.ts";
import { onlyTriples } from "./decide.ts";
import { deduce, type Idea, type Step } from "./deduce.ts";
import type { Group, Packing } from "./packings.ts";
import { isInStock, restock, stockOf, triplesOf } from "./triples.ts";

/** How much each idea adds to the tier. */
const DEPTHS: Readonly<Record<Idea, number>> = { "only-way": 0, parity: 1, rivals: 1, trial: 2 };

/** 0 where only-ways finish it, 1 where it takes parity or rivals once, and 2 for more or a trial. */
function tierOf(steps: readonly Step[]): number {
  return Math.min(2, sum(steps.map(({ idea }) => DEPTHS[idea])));
}

/** The tier of a grade. Three buckets hardly ever need an idea, and four hardly ever need two. */
export function tierFor(grade: Grade, buckets: number): number {
  return Math.min(GRADES.indexOf(grade), Math.max(0, buckets - 3));
}

/** A reader follows a guess for at most this many buckets. It keeps large puzzles quick to score. */
const TRAIL_BUCKETS = 4;

interface Trails {
  /** Before the answer turns up. */
  readonly before: number;
  /** In all, to make sure of it. */
  readonly all: number;
}

/** The wrong buckets that a reader fills who always completes the next strip of `order`. */
function falseTrails(answer: Packing, ways: readonly Group[], order: readonly number[]): Trails {
  const stock = stockOf(answer.flat());
  const isRight = (way: Group): boolean =>
    answer.some((known) => Math.max(...known) === way[0] && Math.min(...known) === way[2]);
  let [before, all] = [0, 0];
  const follow = (depth: number, isOnTrack: boolean): void => {
    if (isOnTrack) before = all;
    const height = order.find((each) => stock.get(each));
    if (height === undefined || depth === TRAIL_BUCKETS) return;
    for (const way of ways) {
      if (!way.includes(height) || !isInStock(stock, way)) continue;
      const stays = isOnTrack && isRight(way);
      if (!stays) all++;
      restock(stock, way, -1);
      follow(depth + 1, stays);
      restock(stock, way, 1);
    }
  };
  follow(0, true);
  return { before, all };
}

/** For a reader who starts from the tallest strip, and one who starts from the shortest. */
function trailsOfHabits(answer: Packing): Trails[] {
  const heights = answer.flat().sort((a, b) => b - a);
  const ways = triplesOf(heights, sum(answer[0]));
  return [
    falseTrails(answer, ways, heights),
    falseTrails(answer, ways.toReversed(), heights.toReversed()),
  ];
}

/** For how many of the two habits the first way to hand is right every time. */
export function luckyHabits(answer: Packing): number {
  return trailsOfHabits(answer).filter(({ before }) => before === 0).length;
}

/** How hard the next move is to find: the heights to look through, for each move on offer. */
function searching(steps: readonly Step[]): number {
  return sum(steps.map(({ idea, heights, offers }) => ((1 + DEPTHS[idea]) * heights) / offers));
}

/** A false trail takes sums, writing and rubbing out, where a look at a height is a glance. */
const LOOKS_PER_TRAIL = 20;

function scoreOf(answer: Packing, steps: readonly Step[]): number {
  const [one, other] = trailsOfHabits(answer).map(({ before, all }) => 1 + before + all);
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
  { easy: [0, 55], medium: [75, 108], hard: [125, ANY] },
  { easy: [0, 90], medium: [140, 200], hard: [280, ANY] },
  { easy: [0, 140], medium: [220, 340], hard: [600, ANY] },
];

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
