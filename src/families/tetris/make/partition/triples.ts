/** The triples of heights that fill a bucket, and the packings that are made of them. */

import type { Budget } from "../../../../kit/budget.ts";
import { type Found, type Group, type Packing, tallestFirst, tally } from "./packings.ts";

/** Every different triple that adds up to `capacity`. */
export function triplesOf(heights: readonly number[], capacity: number): Group[] {
  const sorted = tallestFirst(heights);
  const triples: Group[] = [];
  for (let first = 0; first < sorted.length; first++) {
    if (first > 0 && sorted[first] === sorted[first - 1]) continue;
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

export interface Stock {
  /** The different heights, tallest first. */
  readonly heights: readonly number[];
  /** By height, how many are left. */
  readonly left: number[];
}

export function stockOf(all: readonly number[]): Stock {
  const { values, counts } = tally(all);
  const left: number[] = Array(values[0] + 1).fill(0);
  for (let at = 0; at < values.length; at++) left[values[at]] = counts[at];
  return { heights: values, left };
}

export function restock({ left }: Stock, triple: Group, change: number): void {
  for (let at = 0; at < 3; at++) left[triple[at]] += change;
}

export function isInStock({ left }: Stock, triple: Group): boolean {
  for (let at = 0, needed = 0; at < 3; at++) {
    needed = at > 0 && triple[at] === triple[at - 1] ? needed + 1 : 1;
    if (left[triple[at]] < needed) return false;
  }
  return true;
}

/** Quicker than `includes`, in loops that ask it millions of times. */
export function holds(triple: Group, height: number): boolean {
  return triple[0] === height || triple[1] === height || triple[2] === height;
}

/** A height, and the triples that it can still be part of. */
export interface Choice {
  readonly height: number;
  readonly options: readonly Group[];
}

/** One for each height left, tallest first. */
export function choicesIn(stock: Stock, triples: readonly Group[]): Choice[] {
  const choices: Choice[] = [];
  for (const height of stock.heights) {
    if (stock.left[height] === 0) continue;
    const options: Group[] = [];
    for (const triple of triples) if (holds(triple, height)) options.push(triple);
    choices.push({ height, options });
  }
  return choices;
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
      if (packings.length >= most || !budget.spend(allowed.length + stock.heights.length)) return;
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
