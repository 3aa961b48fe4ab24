/**
 * Places the clue cells by simulated annealing, as Engel and others did by evolution ("Generating
 * Swedish-style crossword puzzle masks", 2009). Whether the result is usable is for its caller to see.
 */

import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { BLOCK, EMPTY } from "../../model/slots.ts";
import type { Extent } from "../freeform/layout.ts";
import { type Bitboard, countLine, rowCost, type Taste } from "./pattern-cost.ts";

const MOVES_PER_CELL = 400;
/** In units of cost. Faults still come and go at the first, and little moves at the last. */
const HEAT = { first: 4, last: 0.7 };
const FIRST_CLUE_SHARE = 0.22;
/** A cell bears on the cost of the rows this far from its own. */
const REACH = 2;

export function annealedPattern({ width, height }: Extent, taste: Taste, random: Random): Rows {
  const [rows, columns] = [new Int32Array(height), new Int32Array(width)];
  const lacking = new Int32Array(taste.lengthCosts.length);
  for (const length of taste.wantedLengths) lacking[length]++;
  const board = { width, height, rows, columns, lacking };
  // The corner stays a clue cell, as it is in every magazine.
  for (let cell = 1; cell < width * height; cell++) {
    if (!random.chance(FIRST_CLUE_SHARE))
      flip(board, cell % width, Math.floor(cell / width), taste);
  }
  const rowCosts = Float64Array.from(board.rows, (_, y) => rowCost(board, y, taste));
  const changed = new Float64Array(height);
  const moves = MOVES_PER_CELL * width * height;
  const cooling = (HEAT.last / HEAT.first) ** (1 / moves);
  for (let move = 0, heat = HEAT.first; move < moves; move++, heat *= cooling) {
    // One cell changes, or it changes places with one that it touches.
    const [x, y] = [random.below(width), random.below(height)];
    const [u, v] = [x + random.below(3) - 1, y + random.below(3) - 1];
    const isInside = u >= 0 && u < width && v >= 0 && v < height && u + v > 0;
    const isSwap = isInside && isLetter(board, x, y) !== isLetter(board, u, v);
    if (x + y === 0) continue;

    let rise = flip(board, x, y, taste) + (isSwap ? flip(board, u, v, taste) : 0);
    const from = Math.max(0, Math.min(y, isSwap ? v : y) - REACH);
    const to = Math.min(height - 1, Math.max(y, isSwap ? v : y) + REACH);
    for (let row = from; row <= to; row++) {
      changed[row] = rowCost(board, row, taste);
      rise += changed[row] - rowCosts[row];
    }
    if (rise <= 0 || random.fraction() < Math.exp(-rise / heat)) {
      for (let row = from; row <= to; row++) rowCosts[row] = changed[row];
    } else {
      flip(board, x, y, taste);
      if (isSwap) flip(board, u, v, taste);
    }
  }
  return Array.from(board.rows, (_, y) =>
    Array.from(board.columns, (_, x) => (isLetter(board, x, y) ? EMPTY : BLOCK)).join(""),
  );
}

function isLetter({ rows }: Bitboard, x: number, y: number): boolean {
  return ((rows[y] >> x) & 1) === 1;
}

/** Gives what it adds to the cost of the lengths in the cell's row and column. */
function flip(board: Bitboard, x: number, y: number, taste: Taste): number {
  const { rows, columns } = board;
  const gone = countLine(board, rows[y], -1, taste) + countLine(board, columns[x], -1, taste);
  rows[y] ^= 1 << x;
  columns[x] ^= 1 << y;
  return gone + countLine(board, rows[y], 1, taste) + countLine(board, columns[x], 1, taste);
}
