/** What each style of grid demands, and what its editors like. The costs were set by eye. */

import { bitCount, lowestBit } from "../../../../kit/bits.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Looks } from "./looks.ts";
import {
  blocksOfRow,
  firstRun,
  isBlock,
  type Pattern,
  setCell,
  setPair,
  startsOfRuns,
} from "./pattern.ts";

export type DenseStyle = "american" | "british";

export interface Style {
  readonly looks: Looks;
  /** Makes a small change. */
  alter(pattern: Pattern, random: Random): void;
  /** The most entries that an editor would like in so many cells. */
  entriesIn(area: number): number;
  /** Of one entry. */
  lengthCost(length: number): number;
  /** How far each pattern's own taste for a length may differ, where few patterns would else win. */
  readonly whim?: number;
  /** Of everything else but its walls. Infinite if a rule is broken. */
  shapeCost(pattern: Pattern): number;
}

/** By length, from 0. The last holds for all longer ones. */
function byLength(costs: readonly number[]): (length: number) => number {
  return (length) => costs[Math.min(length, costs.length - 1)];
}

/** A cheater is a block that ends no extra word; a clump is a square of four blocks. */
const AMERICAN_COST = { block: 1, cheater: 3, clump: 4 };

/** How many cells a change clears. A finger of blocks from the edge can only be moved with a whole patch. */
const CLEARINGS = [0, 3, 30];

const american: Style = {
  looks: { forcedIn: () => 0, blackShare: 0.2, clump: [3, 2] },

  alter(pattern, random) {
    const centre = random.below(pattern.width * pattern.height);
    for (let count = random.pick(CLEARINGS); count > 0; count--)
      setNear(pattern, centre, count > 3 ? 2 : 1, false, random);
    for (let count = random.below(3); count > 0; count--) setNear(pattern, centre, 2, true, random);
    blockShortRuns(pattern);
  },

  // Newspapers allow 78 in a 15 x 15 grid and 140 in a 21 x 21.
  entriesIn: (area) => Math.round(0.3 * area + 0.7 * Math.sqrt(area)),

  lengthCost: byLength([0, 0, 0, 1.1, 0.1, 0, 0, 0, 0, -0.5, -0.5, 0, 1, 2]),

  shapeCost(pattern) {
    const edges = 1 | (1 << (pattern.width - 1));
    let cost = 0;
    for (let y = 0; y < pattern.height; y++) {
      const above = blocksOfRow(pattern, y - 1);
      const here = blocksOfRow(pattern, y);
      const beside = (here << 1) | (here >> 1) | edges;
      const cheaters = here & beside & (above | blocksOfRow(pattern, y + 1));
      const clumps = y > 0 ? startsOfRuns(here & above, 2) : 0;
      cost +=
        AMERICAN_COST.block * bitCount(here) +
        AMERICAN_COST.cheater * bitCount(cheaters) +
        AMERICAN_COST.clump * bitCount(clumps);
    }
    return cost;
  },
};

function setNear(
  pattern: Pattern,
  centre: number,
  reach: number,
  isBlack: boolean,
  random: Random,
): void {
  const { width, height } = pattern;
  const x = centre % width;
  const y = (centre - x) / width;
  const nearX = Math.min(width - 1, Math.max(0, x + random.between(-reach, reach)));
  const nearY = y + random.between(-reach, reach);
  if (nearY >= 0 && nearY < height) setPair(pattern, nearX, nearY, isBlack);
  else setPair(pattern, x, y, isBlack);
}

/** Blackens runs of one or two cells, and then those that this has cut short. */
function blockShortRuns(pattern: Pattern): void {
  const { height, lines } = pattern;
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (let at = 0; at < lines.length; at++) {
      for (let short = shortRuns(lines[at]); short !== 0; short &= short - 1) {
        if (at < height) setCell(pattern, lowestBit(short), at, true);
        else setCell(pattern, at - height, lowestBit(short), true);
        isSettled = false;
      }
    }
  }
}

function shortRuns(line: number): number {
  const starts = line & (line >> 1) & (line >> 2);
  return line & ~(starts | (starts << 1) | (starts << 2));
}

/**
 * A junction is a block where two lines of the lattice would cross. An entry is thin if fewer than
 * half of its letters are checked, which the rules only just allow.
 */
const BRITISH_COST = { block: 0.5, junction: 2.5, thin: 1.2 };

/** The second cell of a line, the fourth, and so on. */
const ODD_CELLS = 0x2aaaaaaa;

const british: Style = {
  looks: { forcedIn: (y) => (y & 1 ? ODD_CELLS : 0), blackShare: 0.32, clump: [2, 2] },

  alter(pattern, random) {
    const { width, height, rows } = pattern;
    for (let count = random.between(1, 3); count > 0; count--) {
      const cell = random.below(width * height);
      const x = cell % width;
      const y = (cell - x) / width;
      if ((x & y & 1) === 0) setPair(pattern, x, y, !isBlock(pattern, x, y));
    }
    for (let y = 0; y < height; y++) {
      const joined = (rows[y] << 1) | (rows[y] >> 1) | crossedIn(rows, y);
      for (let lone = rows[y] & ~joined; lone !== 0; lone &= lone - 1)
        setCell(pattern, lowestBit(lone), y, true);
    }
  },

  entriesIn: (area) => Math.round(0.11 * area + 0.5 * Math.sqrt(area)),

  whim: 0.9,

  lengthCost: byLength([0, 0, 0, 1.8, 0.2, -0.3, -0.4, -0.5, -0.5, -0.4, 0, 0.8, 2, 3]),

  shapeCost(pattern) {
    let cost = checkingCost(pattern.rows) + checkingCost(pattern.columns);
    for (let y = 0; y < pattern.height; y++) {
      const blocks = blocksOfRow(pattern, y);
      const junctions = y & 1 ? 0 : blocks & ~ODD_CELLS;
      cost += BRITISH_COST.junction * bitCount(junctions);
      cost += BRITISH_COST.block * bitCount(blocks & ~junctions);
    }
    return cost;
  },
};

/** The cells of a row that are in an entry down, or those of a column that are in one across. */
function crossedIn(lines: Int32Array, at: number): number {
  return lines[at] & ((at > 0 ? lines[at - 1] : 0) | (at + 1 < lines.length ? lines[at + 1] : 0));
}

/** Of the entries of all rows, or of all columns. */
function checkingCost(lines: Int32Array): number {
  let cost = 0;
  for (let at = 0; at < lines.length; at++) {
    const short = shortRuns(lines[at]);
    const checked = crossedIn(lines, at);
    const isBroken = startsOfRuns(short, 2) !== 0 || startsOfRuns(lines[at] & ~checked, 2) !== 0;
    if (isBroken) return Number.POSITIVE_INFINITY;
    for (let rest = lines[at] & ~short; rest !== 0; ) {
      const entry = firstRun(rest);
      if (2 * bitCount(entry & checked) < bitCount(entry)) cost += BRITISH_COST.thin;
      rest &= ~entry;
    }
  }
  return cost;
}

export const STYLES: Readonly<Record<DenseStyle, Style>> = { american, british };
