import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { digest } from "./hash.ts";

/** The only source of chance: the same seed gives the same stream on every machine. */
export interface Random {
  /** From 0 up to but not including `bound`. */
  below(bound: number): number;
  /** From `least` to `most`, both included. */
  between(least: number, most: number): number;
  /** From 0 up to but not including 1. */
  fraction(): number;
  chance(probability: number): boolean;
  /** 32 random bits, as a signed integer. */
  bits(): number;
  pick<Item>(items: ArrayLike<Item>): Item;
  /** Reorders an array or typed array in place, and returns it. */
  shuffle<Items extends { [index: number]: unknown; readonly length: number }>(items: Items): Items;
}

export function seededRandom(seed: string): Random {
  const hash = digest(seed);
  const stream = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => hash.readInt32LE(at)));
  const bits = (): number => stream.next() | 0;
  const fraction = (): number => (stream.next() >>> 0) / 2 ** 32;
  // Scaling 32 bits favours some values by at most bound / 2^32, far below what any puzzle shows.
  const below = (bound: number): number => Math.floor(fraction() * bound);
  return {
    below,
    fraction,
    bits,
    between: (least, most) => least + below(most - least + 1),
    chance: (probability) => fraction() < probability,
    pick: (items) => items[below(items.length)],
    shuffle(items) {
      for (let last = items.length - 1; last > 0; last--) {
        const other = below(last + 1);
        const item = items[last];
        items[last] = items[other];
        items[other] = item;
      }
      return items;
    },
  };
}
