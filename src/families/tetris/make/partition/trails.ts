/** The false trails of a reader of Buckets who has no ideas, only a habit. */

import { sum } from "../../model/reduction.ts";
import { type Group, type Packing, ungrouped } from "./packings.ts";
import { holds, isInStock, restock, stockOf, triplesOf } from "./triples.ts";

/** A reader follows a guess for at most this many buckets. It keeps large puzzles quick to score. */
const TRAIL_BUCKETS = 4;

export interface Trails {
  /** Before the answer turns up. */
  readonly before: number;
  /** In all, to make sure of it. */
  readonly all: number;
}

/** Whether a reader always completes the tallest strip that is left, or the shortest. */
export type Habit = "tallest" | "shortest";

/** The wrong buckets that a reader with this habit fills. */
export function falseTrails(answer: Packing, habit: Habit): Trails {
  const heights = ungrouped(answer);
  const [stock, ways] = [stockOf(heights), triplesOf(heights, sum(answer[0]))];
  const order = habit === "tallest" ? stock.heights : stock.heights.toReversed();
  if (habit === "shortest") ways.reverse();
  const isRight = (way: Group): boolean =>
    answer.some((known) => Math.max(...known) === way[0] && Math.min(...known) === way[2]);
  let [before, all] = [0, 0];
  const follow = (depth: number, isOnTrack: boolean): void => {
    if (isOnTrack) before = all;
    const height = order.find((each) => stock.left[each] > 0);
    if (height === undefined || depth === TRAIL_BUCKETS) return;
    let hasBeenRight = false;
    for (const way of ways) {
      if (!holds(way, height) || !isInStock(stock, way)) continue;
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
