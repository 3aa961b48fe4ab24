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

/** The different heights, tallest first, and how many there are of each. */
export function tally(heights: readonly number[]): { values: number[]; counts: number[] } {
  const values: number[] = [];
  const counts: number[] = [];
  for (const height of heights.toSorted((a, b) => b - a)) {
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

  /** `tied` is the place in `placed` to compare with while this bucket repeats the last, or -1. */
  const fill = (start: number, room: number, from: number, tied: number): void => {
    const isNew = room === 0;
    if (isNew && placed.length === heights.length) {
      packings.push(grouped(placed, values, capacity));
      return;
    }
    if (isNew) [start, room, from, tied] = [placed.length, capacity, firstLeft(counts), start];
    const last = isNew ? from : values.length - 1;
    const floor = tied < 0 ? 0 : placed[tied];
    for (let at = Math.max(from, floor); at <= last && packings.length < most; at++) {
      if (counts[at] === 0 || values[at] > room) continue;
      if (!budget.spend()) return;
      counts[at]--;
      placed.push(at);
      fill(start, room - values[at], at, tied >= 0 && at === floor ? tied + 1 : -1);
      placed.pop();
      counts[at]++;
    }
  };

  if (values[0] <= capacity) fill(-1, 0, 0, -1);
  return { packings, isSettled: budget.left >= 0 };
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
