/** The pattern of blocks for one try at an American or British crossword. */

import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { BLOCK, diagramOf } from "../../model/slots.ts";
import type { Lexicon } from "../dense/lexicon.ts";
import type { Extent } from "../freeform/layout.ts";
import { designPattern, type Limits } from "../patterns/design.ts";
import type { DenseStyle } from "../patterns/styles.ts";
import { LONG_ANSWER } from "./grade.ts";
import { SHOWPIECE_LENGTH } from "./offer.ts";

/** The limits of an American newspaper's daily grid. */
export const DAILY = { side: 15, entries: 78, blocks: 42 };
const LEAST_SHOWPIECE_SIDE = 11;
/** Long lines of blocks make a grid easy to fill, and a solver's way through it narrow. */
const WALL_COST = 5;

export interface Grid extends Extent {
  readonly style: DenseStyle;
}

export interface Wishes {
  /** Lengths for which there must be slots, each as often as it is listed. */
  readonly lengths: readonly number[];
  readonly longCost: number;
  /** Whether it must keep a newspaper's limits and taste, or need only fill. */
  readonly isStrict: boolean;
}

export function limitsOf({ style, width, height }: Grid): Limits | undefined {
  const isDaily = style === "american" && width === DAILY.side && height === DAILY.side;
  return isDaily ? DAILY : undefined;
}

export function blocksIn(rows: Rows): number {
  return rows.join("").split(BLOCK).length - 1;
}

/** The lengths of a pair of long phrases. The more phrases a length has left, the likelier it is. */
export function showpieceLengths(
  { width, height }: Extent,
  lexicon: Lexicon,
  random: Random,
): number[] {
  if (Math.min(width, height) < LEAST_SHOWPIECE_SIDE) return [];
  const lots: number[] = [];
  for (let length = SHOWPIECE_LENGTH; length <= Math.max(width, height); length++)
    lots.push(...Array<number>(lexicon.count(length)).fill(length));
  const length = random.pick(lots);
  return length ? [length, length] : [];
}

/** Nothing, if the design fell short of the wishes. */
export function wishedPattern(
  grid: Grid,
  { lengths, longCost, isStrict }: Wishes,
  lexicon: Lexicon,
  random: Random,
): Rows | undefined {
  const most = isStrict ? limitsOf(grid) : undefined;
  const bias = (length: number): number => (length >= LONG_ANSWER ? longCost : 0);
  const wallCost = isStrict ? WALL_COST : 0;
  const rows = designPattern(
    { ...grid, wordsOf: lexicon.count, lengths, bias, most, wallCost },
    random,
  );
  const held = diagramOf(rows).slots.map((slot) => slot.cells.length);
  if (most && (held.length > most.entries || blocksIn(rows) > most.blocks)) return undefined;
  const count = (all: readonly number[], length: number): number =>
    all.filter((it) => it === length).length;
  return lengths.every((it) => count(held, it) >= count(lengths, it)) ? rows : undefined;
}
