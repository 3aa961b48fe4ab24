/** Ways to share heights among buckets so that each is exactly full. */

import type { Budget } from "../../../../kit/budget.ts";

/** The heights in one bucket, tallest first. */
export type Group = readonly number[];
export type Packing = readonly Group[];

export interface Found {
  /** No two differ only by the order of the buckets or by swaps of equal heights. */
  readonly packings: readonly Packing[];
  /** False where the budget ran out first. */
  readonly isSettled: boolean;
}

/** By insertion: on a few dozen heights, that is several times as fast as a sort with a comparer. */
export function tallestFirst(heights: readonly number[]): number[] {
  const sorted = heights.slice();
  for (let next = 1; next < sorted.length; next++) {
    let at = next;
    for (; at > 0 && sorted[at - 1] < heights[next]; at--) sorted[at] = sorted[at - 1];
    sorted[at] = heights[next];
  }
  return sorted;
}

/** All the numbers of some groups. `flat` does the same at a tenth of the speed. */
export function ungrouped(groups: readonly Group[]): number[] {
  const all: number[] = [];
  for (const group of groups) for (const number of group) all.push(number);
  return all;
}

/** The different heights, tallest first, and how many there are of each. */
export function tally(heights: readonly number[]): { values: number[]; counts: number[] } {
  const values: number[] = [];
  const counts: number[] = [];
  for (const height of tallestFirst(heights)) {
    if (values.at(-1) === height) counts[counts.length - 1]++;
    else counts[values.push(height) - 1] = 1;
  }
  return { values, counts };
}

/**
 * Up to `most` packings, with any number of heights in a bucket.
 *
 * Invariant: a bucket starts with the tallest height left and is filled in falling order, and the
 * buckets are in falling dictionary order. So each packing is met exactly once.
 */
export function findPackings(
  heights: readonly number[],
  capacity: number,
  most: number,
  budget: Budget,
): Found {
  const { values, counts } = tally(heights);
  const packings: Packing[] = [];
  /** The heights placed so far, as places in `values`. */
  const placed: number[] = [];

  /** `last` is where the bucket before starts in `placed`, or -1. */
  const openBucket = (last: number): void => {
    if (placed.length === heights.length) {
      packings.push(grouped(placed, values, capacity));
    } else if (budget.spend(values.length)) {
      const bucket = { start: placed.length, sums: smallSums(values, counts) };
      const first = firstLeft(counts);
      fill(bucket, capacity, first, first, last);
    }
  };

  /** `tied` is the place in `placed` to compare with while this bucket repeats the last, or -1. */
  const fill = (bucket: Bucket, room: number, from: number, to: number, tied: number): void => {
    const floor = tied < 0 ? 0 : placed[tied];
    for (let at = Math.max(from, floor); at <= to && packings.length < most; at++) {
      const rest = room - values[at];
      if (counts[at] === 0 || rest < 0) continue;
      if (rest < SMALL && !((bucket.sums[at] >> rest) & 1)) continue;
      if (!budget.spend()) return;
      counts[at]--;
      placed.push(at);
      if (rest === 0) openBucket(bucket.start);
      else fill(bucket, rest, at, values.length - 1, tied >= 0 && at === floor ? tied + 1 : -1);
      placed.pop();
      counts[at]++;
    }
  };

  if (values[0] <= capacity) openBucket(-1);
  return { packings, isSettled: budget.left >= 0 };
}

interface Bucket {
  /** Where it starts among the heights placed. */
  readonly start: number;
  readonly sums: readonly number[];
}

/** Sums below this fit one word, a bit to each. */
const SMALL = 31;

/** For each height: the small sums that can be made of shorter ones, and of all but one of its own. */
function smallSums(values: readonly number[], counts: readonly number[]): number[] {
  const sums = counts.slice();
  for (let at = values.length - 1, made = 1; at >= 0; at--) {
    for (let copy = 0; copy < counts[at]; copy++) {
      sums[at] = made;
      if (values[at] < SMALL) made = (made | (made << values[at])) & (2 ** SMALL - 1);
    }
  }
  return sums;
}

function firstLeft(counts: readonly number[]): number {
  return counts.findIndex((count) => count > 0);
}

function grouped(placed: readonly number[], values: readonly number[], capacity: number): Packing {
  const groups: number[][] = [];
  let room = 0;
  for (const at of placed) {
    if (room === 0) groups.push([]);
    groups[groups.length - 1].push(values[at]);
    room = (room || capacity) - values[at];
  }
  return groups;
}

/** Each height's bucket. Of equal heights, the earlier goes into the earlier bucket. */
export function bucketsOf(heights: readonly number[], packing: Packing): number[] {
  const homes = new Map<number, number[]>(heights.map((height) => [height, []]));
  for (const [bucket, group] of packing.entries()) {
    for (const height of group) homes.get(height)?.push(bucket);
  }
  return heights.map((height) => homes.get(height)?.shift() ?? 0);
}
