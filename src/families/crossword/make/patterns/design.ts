/**
 * Designs a symmetric pattern by simulated annealing.
 *
 * Invariant: the pattern in hand keeps every rule of its style, and is fit to be seen.
 * The cost weighs the style's taste against how hard the pattern would be to fill from the list at hand.
 */

import { bitCount, lowestBit } from "../../../../kit/bits.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import type { Extent } from "../freeform/layout.ts";
import { isUnsightly } from "./looks.ts";
import {
  blockCount,
  countLengths,
  firstRun,
  isOnePiece,
  openPattern,
  type Pattern,
  patternRows,
  setCell,
  wallBlocks,
} from "./pattern.ts";
import { type DenseStyle, STYLES, type Style } from "./styles.ts";

export const MOVES_PER_CELL = 50;
const TEMPERATURE = { first: 4, last: 0.4 };
/** Minus the logarithm of the chance that two letters of English or German agree. */
const CROSSING_TOLL = 2.8;
/** Patches of 3 x 3 cells with less freedom than this for each cell are slow to fill well. */
const AMPLE_FREEDOM = 0.32;
/** The longest line of blocks that is free, and the cost of each block beyond. */
const WALL = { longest: 4, cost: 0.8 };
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
  /** What each block of a wall costs, on top of the usual. */
  readonly wallCost?: number;
}

export interface Limits {
  readonly entries: number;
  readonly blocks: number;
}

export function designPattern(request: PatternRequest, random: Random): Rows {
  const style = STYLES[request.style];
  const pattern = barePattern(request, style);
  const { lines } = pattern;
  const costOf = costFunction(request, random);
  const kept = lines.slice();
  let keptCost = costOf(pattern, Number.POSITIVE_INFINITY);
  const moves = MOVES_PER_CELL * request.width * request.height;
  const cooling = (TEMPERATURE.last / TEMPERATURE.first) ** (1 / moves);
  for (let move = 0, heat = TEMPERATURE.first; move < moves; move++, heat *= cooling) {
    style.alter(pattern, random);
    if (areEqual(lines, kept)) continue;
    const ceiling = keptCost - heat * Math.log(1 - random.fraction());
    const cost = costOf(pattern, ceiling);
    if (cost < ceiling && isOnePiece(pattern) && !isUnsightly(pattern, style.looks)) {
      kept.set(lines);
      keptCost = cost;
    } else lines.set(kept);
  }
  return patternRows(pattern);
}

/** It has only the blocks that every pattern of the style has. */
function barePattern({ width, height }: Extent, { looks }: Style): Pattern {
  const pattern = openPattern(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) setCell(pattern, x, y, ((looks.forcedIn(y) >> x) & 1) === 1);
  }
  return pattern;
}

function areEqual(one: Int32Array, other: Int32Array): boolean {
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

/** A cost is worked out only until it is known to reach `ceiling`. */
type CostOf = (pattern: Pattern, ceiling: number) => number;

function costFunction(request: PatternRequest, random: Random): CostOf {
  const style = STYLES[request.style];
  const lengths = Array.from(
    { length: Math.max(request.width, request.height) + 1 },
    (_, at) => at,
  );
  const required = lengths.map((length) => request.lengths.filter((it) => it === length).length);
  const supply = lengths.map((length) => request.wordsOf(length) + required[length]);
  const whim = (): number => (style.whim ? style.whim * (2 * random.fraction() - 1) : 0);
  const each = Float64Array.from(lengths, (it) => style.lengthCost(it) + request.bias(it) + whim());
  const choice = Float64Array.from(lengths, (it) => (it < 2 ? 0 : Math.log(1 + supply[it]) / it));
  const counts = new Int32Array(lengths.length);
  const freedom = new Float64Array(request.width * request.height);
  const mostEntries = style.entriesIn(request.width * request.height);
  const { most, wallCost = 0 } = request;
  return (pattern, ceiling) => {
    let cost = style.shapeCost(pattern);
    if (cost === Number.POSITIVE_INFINITY) return cost;
    let entries = 0;
    countLengths(pattern, counts);
    for (let length = 0; length < counts.length; length++) {
      const count = counts[length];
      entries += count;
      cost += count * each[length];
      cost += COST.missingSlot * Math.max(0, required[length] - count);
      cost += COST.missingWord * Math.max(0, count - supply[length]);
    }
    cost += COST.extraEntry * Math.max(0, entries - mostEntries);
    cost += (WALL.cost + wallCost) * wallBlocks(pattern, WALL.longest);
    if (most) {
      cost += COST.excess * Math.max(0, entries - most.entries);
      cost += COST.excess * Math.max(0, blockCount(pattern) - most.blocks);
    }
    return cost < ceiling ? cost + COST.cramping * cramping(pattern, choice, freedom) : cost;
  };
}

/**
 * Each word brings a choice, shared among its cells, and each crossing takes a toll. Summed over a
 * patch, what remains is the logarithm of the number of ways to fill it. This adds up the lack.
 */
function cramping(pattern: Pattern, choice: Float64Array, freedom: Float64Array): number {
  const { width, height, rows, columns } = pattern;
  // The lower half mirrors the upper, so it need not be counted.
  const reach = Math.ceil(height / 2) + 1;
  freedom.fill(AMPLE_FREEDOM);
  for (let y = 0; y < reach; y++) {
    for (let rest = rows[y]; rest !== 0; ) {
      const run = firstRun(rest);
      const first = y * width + lowestBit(run);
      const length = bitCount(run);
      for (let cell = first; cell < first + length; cell++) freedom[cell] = choice[length];
      rest &= ~run;
    }
  }
  for (let x = 0; x < width; x++) {
    const across = (x > 0 ? columns[x - 1] : 0) | (x + 1 < width ? columns[x + 1] : 0);
    for (let rest = columns[x]; rest !== 0; ) {
      const run = firstRun(rest);
      const length = bitCount(run);
      const end = length > 1 ? Math.min(reach, lowestBit(run) + length) : 0;
      for (let y = lowestBit(run); y < end; y++) {
        freedom[y * width + x] += choice[length] - ((across >> y) & 1) * CROSSING_TOLL;
      }
      rest &= ~run;
    }
  }
  return lackIn(freedom, width, reach);
}

/** Summed over every patch of 3 x 3 cells in so many rows. */
function lackIn(freedom: Float64Array, width: number, height: number): number {
  let lack = 0;
  for (let y = 1; y + 1 < height; y++) {
    for (let x = 0, left = 0, middle = 0; x < width; x++) {
      const cell = y * width + x;
      const right = freedom[cell - width] + freedom[cell] + freedom[cell + width];
      if (x > 1) lack += Math.max(0, 9 * AMPLE_FREEDOM - left - middle - right);
      left = middle;
      middle = right;
    }
  }
  return lack / 9;
}
