/** Which way a puzzle runs. Its rows are stored in the order of reading, whichever that is. */

import { isRightToLeft } from "../../../kit/scripts.ts";
import type { CrosswordPuzzle, KrissKrossPuzzle } from "../schema.ts";

type Clues = Pick<CrosswordPuzzle, "across" | "down" | "direction">;
type Puzzle = Clues | Pick<KrissKrossPuzzle, "words">;

/** Of the words or the clues. */
export function isListFromRight(puzzle: Puzzle): boolean {
  const texts =
    "words" in puzzle ? puzzle.words : [...puzzle.across, ...puzzle.down].map((it) => it.clue);
  return isRightToLeft(texts.join(" "));
}

export function isGridFromRight(puzzle: Puzzle): boolean {
  return "direction" in puzzle && puzzle.direction
    ? puzzle.direction === "rtl"
    : isListFromRight(puzzle);
}

/** Nothing is stated where both the grid and the clues run from the left. */
export function statedDirection(isFromRight: boolean, clues: Clues): Clues["direction"] {
  if (isFromRight) return "rtl";
  return isListFromRight(clues) ? "ltr" : undefined;
}
