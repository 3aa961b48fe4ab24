/** The triples of heights that fill a bucket, and the packings that are made of them. */

import type { Budget } from "../../../../kit/budget.ts";
import { type Found, type Group, type Packing, tally } from "./packings.ts";

/** Every different triple that adds up to `capacity`. */
export function triplesOf(heights: readonly number[], capacity: number): Group[] {
  const sorted = heights.toSorted((a, b) => b - a);
  const triples: Group[] = [];
  for (let first = 0; first < sorted.length; first++) {
    if (sorted[first] === sorted[first - 1]) continue;
    for (let second = first + 1, third = sorted.length - 1; second < third; ) {
      const over = sorted[first] + sorted[second] + sorted[third] - capacity;
      const isRepeat = second > first + 1 && sorted[second] === sorted[second - 1];
      if (over === 0 && !isRepeat) triples.push([sorted[first], sorted[second], sorted[third]]);
      if (over >= 0) second++;
      else third--;
    }
  }
  return triples;
}

/** How many of each height are left. */
export type Stock = Map<number, number>;

export function stockOf(heights: readonly number[]): Stock {
  const { values, counts } = tally(heights);
  return new Map(values.map((value, at) => [value, counts[at]]));
}

export function restock(stock: Stock, triple: Group, change: number): void {
  for (const height of triple) stock.set(height, (stock.get(height) ?? 0) + change);
}

export function isInStock(stock: Stock, [a, b, c]: Group): boolean {
  const has = (height: number, count: number): boolean => (stock.get(height) ?? 0) >= count;
  if (a === c) return has(a, 3);
  return has(a, a === b ? 2 : 1) && has(b, b === c ? 2 : 1) && has(c, 1);
}

/** A height, and the triples that it can still be part of. */
export interface Choice {
  readonly height: number;
  readonly options: readonly Group[];
}

/** One for each height left, tallest first. */
export function choicesIn(stock: Stock, triples: readonly Group[]): Choice[] {
  const options = new Map<number, Group[]>();
  for (const [height, count] of stock) if (count > 0) options.set(height, []);
  for (const triple of triples) {
    for (const [at, height] of triple.entries()) {
      if (height !== triple[at - 1]) options.get(height)?.push(triple);
    }
  }
  return Array.from(options, ([height, open]) => ({ height, options: open }));
}

export function narrowest(choices: readonly Choice[]): Choice {
  return choices.reduce((best, next) => (next.options.length < best.options.length ? next : best));
}

/**
 * Up to `most` packings with three heights in every bucket, by exact cover.
 *
 * Invariant: once a triple has been tried for a height, the later branches go without it. So each
 * packing is met exactly once.
 */
export function findTriplePackings(
  heights: readonly number[],
  capacity: number,
  most: number,
  budget: Budget,
): Found {
  const stock = stockOf(heights);
  const packings: Packing[] = [];
  const taken: Group[] = [];
  const cover = (allowed: readonly Group[]): void => {
    if (3 * taken.length === heights.length) {
      packings.push([...taken]);
      return;
    }
    let open = allowed.filter((triple) => isInStock(stock, triple));
    for (const triple of narrowest(choicesIn(stock, open)).options) {
      if (packings.length >= most || !budget.spend(allowed.length + stock.size)) return;
      restock(stock, triple, -1);
      taken.push(triple);
      cover(open);
      taken.pop();
      restock(stock, triple, 1);
      open = open.filter((other) => other !== triple);
    }
  };
  cover(triplesOf(heights, capacity));
  return { packings, isSettled: budget.left >= 0 };
}
