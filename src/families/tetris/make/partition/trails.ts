/** The false trails of a reader of Buckets who has no ideas, only a habit. */

import { sum } from "../../model/reduction.ts";
import type { Group, Packing } from "./packings.ts";
import { isInStock, restock, stockOf, triplesOf } from "./triples.ts";

/** A reader follows a guess for at most this many buckets. It keeps large puzzles quick to score. */
const TRAIL_BUCKETS = 4;

export interface Trails {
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
    let hasBeenRight = false;
    for (const way of ways) {
      if (!way.includes(height) || !isInStock(stock, way)) continue;
      // A twin has a second right way, which only leads to the same answer again.
      const stays: boolean = isOnTrack && !hasBeenRight && isRight(way);
      hasBeenRight ||= stays;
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
export function trailsOfHabits(answer: Packing): Trails[] {
  const heights = answer.flat().sort((a, b) => b - a);
  const ways = triplesOf(heights, sum(answer[0]));
  return [
    falseTrails(answer, ways, heights),
    falseTrails(answer, ways.toReversed(), heights.toReversed()),
  ];
}
