/** What each style of grid demands, and what its editors like. The costs were set by eye. */

import type { Random } from "../../../../kit/random.ts";
import type { Looks } from "./looks.ts";
import { measureRuns, type Pattern, SHORTEST_ENTRY, setPair, wallBlocks } from "./pattern.ts";

export type DenseStyle = "american" | "british";

export interface Style {
  readonly looks: Looks;
  begin(pattern: Pattern): void;
  /** Makes a small change, and measures the runs. */
  alter(pattern: Pattern, random: Random): void;
  /** The most entries that an editor would like in so many cells. */
  entriesIn(area: number): number;
  /** Of one entry. */
  lengthCost(length: number): number;
  /** How far each pattern's own taste for a length may differ, where few patterns would else win. */
  readonly whim?: number;
  /** Of everything else. Infinite if a rule is broken. */
  shapeCost(pattern: Pattern): number;
}

/** By length, from 0. The last holds for all longer ones. */
function byLength(costs: readonly number[]): (length: number) => number {
  return (length) => costs[Math.min(length, costs.length - 1)];
}

function blockAt({ width, height, blocks }: Pattern, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? 1 : blocks[y * width + x];
}

/** The longest line of blocks that is free, and the cost of each block beyond. */
export const WALL = { longest: 4, cost: 0.8 };

/** A cheater is a block that ends no extra word; a clump is a square of four blocks. */
const AMERICAN_COST = { block: 1, cheater: 3, clump: 4 };

const american: Style = {
  looks: { isForced: () => false, blackShare: 0.2, clump: [3, 2] },

  begin: () => {},

  alter(pattern, random) {
    const { width, blocks, across, down } = pattern;
    const centre = random.below(blocks.length);
    const near = (reach: number): number => {
      const x = Math.min(width - 1, Math.max(0, (centre % width) + random.between(-reach, reach)));
      const cell = centre - (centre % width) + x + width * random.between(-reach, reach);
      return cell >= 0 && cell < blocks.length ? cell : centre;
    };
    // A finger of blocks from the edge can only be moved whole, so a patch is cleared at a time.
    for (let count = random.pick([0, 3, 30]); count > 0; count--)
      setPair(pattern, near(count > 3 ? 2 : 1), 0);
    for (let count = random.below(3); count > 0; count--) setPair(pattern, near(2), 1);
    for (let isSettled = false; !isSettled; ) {
      measureRuns(pattern);
      isSettled = true;
      for (let cell = 0; cell < blocks.length; cell++) {
        if (blocks[cell] || Math.min(across[cell], down[cell]) >= SHORTEST_ENTRY) continue;
        blocks[cell] = 1;
        isSettled = false;
      }
    }
  },

  // Newspapers allow 78 in a 15 x 15 grid and 140 in a 21 x 21.
  entriesIn: (area) => Math.round(0.3 * area + 0.7 * Math.sqrt(area)),

  lengthCost: byLength([0, 0, 0, 1.1, 0.1, 0, 0, 0, 0, -0.5, -0.5, 0, 1, 2]),

  shapeCost(pattern) {
    const { width, blocks } = pattern;
    let cost = WALL.cost * wallBlocks(pattern, WALL.longest);
    for (let cell = 0; cell < blocks.length; cell++) {
      if (!blocks[cell]) continue;
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const beside = blockAt(pattern, x - 1, y) | blockAt(pattern, x + 1, y);
      const above = blockAt(pattern, x, y - 1) | blockAt(pattern, x, y + 1);
      const isClump =
        x > 0 && y > 0 && blocks[cell - 1] & blocks[cell - width] & blocks[cell - width - 1];
      cost += AMERICAN_COST.block + (beside & above) * AMERICAN_COST.cheater;
      if (isClump) cost += AMERICAN_COST.clump;
    }
    return cost;
  },
};

/**
 * A junction is a block where two lines of the lattice would cross. An entry is thin if fewer than
 * half of its letters are checked, which the rules only just allow.
 */
const BRITISH_COST = { block: 0.5, junction: 2.5, thin: 1.2 };

const british: Style = {
  looks: { isForced: (x, y) => (x & y & 1) === 1, blackShare: 0.32, clump: [2, 2] },

  begin({ width, blocks }) {
    for (const cell of blocks.keys()) blocks[cell] = (cell % width) & Math.floor(cell / width) & 1;
  },

  alter(pattern, random) {
    const { width, blocks, across, down } = pattern;
    for (let count = random.between(1, 3); count > 0; count--) {
      const cell = random.below(blocks.length);
      const isLattice = (cell % width) & Math.floor(cell / width) & 1;
      if (!isLattice) setPair(pattern, cell, 1 - blocks[cell]);
    }
    measureRuns(pattern);
    for (const cell of blocks.keys()) if (across[cell] === 1 && down[cell] === 1) blocks[cell] = 1;
    measureRuns(pattern);
  },

  entriesIn: (area) => Math.round(0.11 * area + 0.5 * Math.sqrt(area)),

  whim: 0.9,

  lengthCost: byLength([0, 0, 0, 1.8, 0.2, -0.3, -0.4, -0.5, -0.5, -0.4, 0, 0.8, 2, 3]),

  shapeCost(pattern) {
    const { width, blocks, across, down } = pattern;
    let cost = WALL.cost * wallBlocks(pattern, WALL.longest);
    for (let cell = 0; cell < blocks.length; cell++) {
      const isJunction = (((cell % width) | Math.floor(cell / width)) & 1) === 0;
      if (blocks[cell]) cost += isJunction ? BRITISH_COST.junction : BRITISH_COST.block;
      else if (across[cell] === 2 || down[cell] === 2) return Number.POSITIVE_INFINITY;
      if (across[cell] > 1 && (cell % width === 0 || blocks[cell - 1])) {
        cost += checkingCost(down, cell, 1, across[cell]);
      }
      if (down[cell] > 1 && (cell < width || blocks[cell - width])) {
        cost += checkingCost(across, cell, width, down[cell]);
      }
    }
    return cost;
  },
};

function checkingCost(crossing: Uint8Array, first: number, step: number, length: number): number {
  let checked = 0;
  for (let at = 0; at < length; at++) {
    const cell = first + at * step;
    if (crossing[cell] > 1) checked++;
    else if (at > 0 && crossing[cell - step] < 2) return Number.POSITIVE_INFINITY;
  }
  return 2 * checked < length ? BRITISH_COST.thin : 0;
}

export const STYLES: Readonly<Record<DenseStyle, Style>> = { american, british };
