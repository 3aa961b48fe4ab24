/**
 * What speaks against a pattern of clue cells. It is asked of a hundred thousand patterns for each
 * puzzle, so a row is the bits of one integer, set where a letter goes, the leftmost lowest.
 */

import { bitCount, lowestBit } from "../../../../kit/bits.ts";

export interface Bitboard {
  readonly width: number;
  readonly height: number;
  readonly rows: Int32Array;
  /** The same cells, a column to an integer. */
  readonly columns: Int32Array;
  /** By length, how many more entries are wanted than there are. */
  readonly lacking: Int32Array;
}

export interface Taste {
  /** By an entry's length. */
  readonly lengthCosts: readonly number[];
  /** There must be an entry for each of these. */
  readonly wantedLengths: readonly number[];
  /** For a letter that is in one entry only. The higher it is, the harder the grid is to fill. */
  readonly uncrossed: number;
  /** For a cell that holds two clues, both of which must be short. */
  readonly shared: number;
}

/** The cost of anything that makes a pattern unusable. */
export const FAULT = 14;

/** Set by eye and by how often patterns fill. */
const COSTS = {
  /** Two uncrossed letters in a row give the solver no help with either. */
  uncrossedPair: 3,
  /** Two clue cells side by side, and more so three in a line or a corner. */
  touching: 0.9,
  clump: 3,
  /** Three by three letters, all crossed: the hardest thing to fill from a short list. */
  solid: 0.5,
};

/** Adds the entries of a row or column to the board's count, or takes them off, and gives the cost of that. */
export function countLine({ lacking }: Bitboard, line: number, sign: 1 | -1, taste: Taste): number {
  let cost = 0;
  for (let rest = line; rest !== 0; ) {
    rest >>>= lowestBit(rest);
    const length = lowestBit(~rest);
    rest >>>= length;
    const before = Math.max(0, lacking[length]);
    lacking[length] -= sign;
    cost += sign * taste.lengthCosts[length] + 2 * FAULT * (Math.max(0, lacking[length]) - before);
  }
  return cost;
}

/** What depends on a row's neighbours too: two above it, and two below. */
export function rowCost(board: Bitboard, y: number, taste: Taste): number {
  const [above, here, below] = [rowAt(board, y - 1), rowAt(board, y), rowAt(board, y + 1)];
  const across = here & ((here << 1) | (here >> 1));
  const down = here & (above | below);
  const [onlyAcross, onlyDown] = [across & ~down, down & ~across];
  const onlyDownBelow = below & ~((below << 1) | (below >> 1));
  const all = (1 << board.width) - 1;
  const clues = all & ~here;
  const cluesBelow = y + 1 < board.height ? all & ~below : 0;
  const [beside, stacked] = [clues & (clues >> 1), clues & cluesBelow];
  const corners = stacked & (((clues | cluesBelow) << 1) | ((clues | cluesBelow) >> 1));
  const lines = (beside & (beside >> 1)) | (y > 0 ? stacked & ~above : 0);
  const three = above & here & below;
  return (
    FAULT * bitCount(here & ~across & ~down) +
    taste.uncrossed * bitCount(onlyAcross | onlyDown) +
    COSTS.uncrossedPair *
      (bitCount(onlyAcross & (onlyAcross >> 1)) + bitCount(onlyDown & onlyDownBelow)) +
    COSTS.touching * (bitCount(beside) + bitCount(stacked)) +
    COSTS.clump * (bitCount(corners) + bitCount(lines)) +
    COSTS.solid * bitCount(three & (three >> 1) & (three >> 2)) +
    loadCost(board, y, clues, taste)
  );
}

/**
 * Each clue cell needs one or two clues, whose arrows leave it by different sides. An entry has its
 * clue just before it. At the edge there is no such cell, and it takes the nearer to the corner of
 * the two beside its start.
 */
function loadCost(board: Bitboard, y: number, clues: number, taste: Taste): number {
  const [here, below] = [rowAt(board, y), rowAt(board, y + 1)];
  const rightwards = clues & (here >> 1) & (here >> 2);
  const downwards = clues & below & rowAt(board, y + 2);

  const fromTop = y === 0 ? here & below : 0;
  const rightAndDown = clues & (fromTop >> 1);
  const leftAndDown = clues & ((fromTop & ~(clues << 1)) << 1);
  const downAndRight = clues & Number((below & 3) === 3);
  const upAndRight = clues & Number(needsClueBelow(board, y - 1));

  const cluelessOnTop = fromTop & ~(clues << 1) & ~(clues >> 1);
  const isCluelessAtLeft =
    needsClueBelow(board, y) && (y + 1 === board.height || (below & 1) === 1);
  const [right, bottom] = [rightwards | rightAndDown, downwards | downAndRight];
  const backwards = leftAndDown | upAndRight;
  const sameSide = (rightwards & rightAndDown) | (downwards & downAndRight);
  const overfull = sameSide | (right & bottom & backwards);
  const empty = clues & ~(right | bottom | backwards);
  const shared = (right & bottom) | (backwards & (right | bottom));
  const faults = bitCount(empty | overfull) + bitCount(cluelessOnTop) + Number(isCluelessAtLeft);
  return FAULT * faults + taste.shared * bitCount(shared);
}

/** Whether an entry runs across from the left edge in this row, with no clue cell above its start. */
function needsClueBelow(board: Bitboard, y: number): boolean {
  return (rowAt(board, y) & 3) === 3 && (y === 0 || (rowAt(board, y - 1) & 1) === 1);
}

function rowAt({ rows, height }: Bitboard, y: number): number {
  return y >= 0 && y < height ? rows[y] : 0;
}
