/** A message takes the first spare cells. Words must break it up, or it could be read at a glance. */

import { lengthOf } from "../model/spelling.ts";
import type { Board } from "./board.ts";

/** So many letters of a message may stand side by side. */
export const LONGEST_STRETCH = 3;
/** Worth more than chance or a crossing. */
const LURE = 2;

/** The spare cells that the message would take now, in stretches that stand side by side. */
export function stretchesOf(secret: readonly string[], { grid, runs }: Board): number[][] {
  const stretches: number[][] = [];
  for (const cell of grid.spareCells(runs).slice(0, lengthOf(secret.join("")))) {
    const last = stretches.at(-1);
    if (last?.at(-1) === cell - 1) last.push(cell);
    else stretches.push([cell]);
  }
  return stretches;
}

/** Draws the next word to the first cell that makes each stretch too long, or to the one before it. */
export function lureFor(secret: readonly string[], board: Board): Float32Array | undefined {
  if (secret.length === 0) return undefined;
  const lure = new Float32Array(board.grid.letters.length);
  for (const stretch of stretchesOf(secret, board)) {
    if (stretch.length <= LONGEST_STRETCH) continue;
    lure[stretch[LONGEST_STRETCH]] = LURE;
    lure[stretch[LONGEST_STRETCH - 1]] = LURE / 2;
  }
  return lure;
}
