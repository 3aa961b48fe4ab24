/**
 * Designs a symmetric pattern by simulated annealing.
 *
 * Invariant: the pattern in hand keeps every rule of its style, and is fit to be seen.
 * The cost weighs the style's taste
 * against how hard the pattern would be to fill from the list at hand.
 */

import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import type { Extent } from "../freeform/layout.ts";
import { isUnsightly } from "./looks.ts";
import {
  isOnePiece,
  lengthCounts,
  measureRuns,
  openPattern,
  type Pattern,
  patternRows,
  wallBlocks,
} from "./pattern.ts";
import { type DenseStyle, STYLES, WALL } from "./styles.ts";

export const MOVES_PER_CELL = 50;
const TEMPERATURE = { first: 4, last: 0.4 };
/** Minus the logarithm of the chance that two letters of English or German agree. */
const CROSSING_TOLL = 2.8;
/** Patches of 3 x 3 cells with less freedom than this for each cell are slow to fill well. */
const AMPLE_FREEDOM = 0.32;
const COST = { missingSlot: 25, missingWord: 40, cramping: 15, extraEntry: 2, excess: 8 };

export interface PatternRequest extends Extent {
  readonly style: DenseStyle;
  /** How many words the list has of a length. */
  wordsOf(length: number): number;
  /** Lengths for which there must be slots, each as often as it is listed. */
  readonly lengths: readonly number[];
  /** The cost of each entry of a length, on top of the style's. */
  bias(length: number): number;
  /** What the pattern must not exceed. It may all the same, but seldom does. */
  readonly most?: Limits;
  /** What each block of a wall costs, on top of the style's taste. */
  readonly wallCost?: number;
}

export interface Limits {
  readonly entries: number;
  readonly blocks: number;
}

export function designPattern(request: PatternRequest, random: Random): Rows {
  const style = STYLES[request.style];
  const pattern = openPattern(request.width, request.height);
  const costOf = costFunction(request, random);
  style.begin(pattern);
  measureRuns(pattern);
  const kept = pattern.blocks.slice();
  let keptCost = costOf(pattern);
  const moves = MOVES_PER_CELL * kept.length;
  for (let move = 0; move < moves; move++) {
    const heat = TEMPERATURE.first * (TEMPERATURE.last / TEMPERATURE.first) ** (move / moves);
    style.alter(pattern, random);
    if (pattern.blocks.every((block, cell) => block === kept[cell])) continue;
    const cost = costOf(pattern);
    const isWanted = cost < keptCost - heat * Math.log(1 - random.fraction());
    if (isWanted && isOnePiece(pattern) && !isUnsightly(pattern, style.looks)) {
      kept.set(pattern.blocks);
      keptCost = cost;
    } else pattern.blocks.set(kept);
  }
  return patternRows(pattern);
}

function costFunction(request: PatternRequest, random: Random): (pattern: Pattern) => number {
  const style = STYLES[request.style];
  const lengths = Array.from(
    { length: Math.max(request.width, request.height) + 1 },
    (_, at) => at,
  );
  const required = lengths.map((length) => request.lengths.filter((it) => it === length).length);
  const supply = lengths.map((length) => request.wordsOf(length) + required[length]);
  const whim = (): number => (style.whim ? style.whim * (2 * random.fraction() - 1) : 0);
  const each = lengths.map((length) => style.lengthCost(length) + request.bias(length) + whim());
  const choice = Float64Array.from(lengths, (it) => (it < 2 ? 0 : Math.log(1 + supply[it]) / it));
  const freedom = new Float64Array(request.width * request.height);
  const mostEntries = style.entriesIn(request.width * request.height);
  return (pattern) => {
    let cost = style.shapeCost(pattern);
    if (cost === Number.POSITIVE_INFINITY) return cost;
    let entries = 0;
    lengthCounts(pattern).forEach((count, length) => {
      entries += count;
      cost += count * each[length];
      cost += COST.missingSlot * Math.max(0, required[length] - count);
      cost += COST.missingWord * Math.max(0, count - supply[length]);
    });
    cost += COST.extraEntry * Math.max(0, entries - mostEntries);
    if (request.wallCost) cost += request.wallCost * wallBlocks(pattern, WALL.longest);
    if (request.most) {
      const blocks = pattern.blocks.reduce((sum, block) => sum + block, 0);
      cost += COST.excess * Math.max(0, entries - request.most.entries);
      cost += COST.excess * Math.max(0, blocks - request.most.blocks);
    }
    return cost + COST.cramping * cramping(pattern, choice, freedom);
  };
}

/**
 * Each word brings a choice, shared among its cells, and each crossing takes a toll. Summed over a
 * patch, what remains is the logarithm of the number of ways to fill it. This adds up the lack.
 */
function cramping(pattern: Pattern, choice: Float64Array, freedom: Float64Array): number {
  const { width, height, blocks, across, down } = pattern;
  for (let cell = 0; cell < blocks.length; cell++) {
    const toll = across[cell] > 1 && down[cell] > 1 ? CROSSING_TOLL : 0;
    freedom[cell] = blocks[cell] ? AMPLE_FREEDOM : choice[across[cell]] + choice[down[cell]] - toll;
  }
  let lack = 0;
  // The lower half mirrors the upper, so it need not be counted.
  for (let y = 1; 2 * y < height; y++) {
    for (let x = 1; x < width - 1; x++) {
      let sum = 0;
      for (let cell = (y - 1) * width + x; cell <= (y + 1) * width + x; cell += width) {
        sum += freedom[cell - 1] + freedom[cell] + freedom[cell + 1];
      }
      lack += Math.max(0, AMPLE_FREEDOM - sum / 9);
    }
  }
  return lack;
}
