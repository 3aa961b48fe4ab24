/** How a refuted game is shown: rival packings and plays as lines of text, a bad move on its board. */

import { type EvidenceViews, gridView, type Panel, textView } from "../../../kit/evidence.ts";
import type { Cell } from "../../../proof/grid.ts";
import type { Evidence } from "../../../proof/verdict.ts";
import type { PartitionSolution, PlaySolution } from "../schema.ts";

/** Rows of a tall board kept above and below the piece at fault. */
const ROWS_AROUND = 6;

export const partitionEvidence: EvidenceViews<"tetris-partition"> = {
  solution({ numbers }, shown, rival) {
    const others = bucketLines(numbers, rival);
    return textView(bucketLines(numbers, shown), (line) => !others.includes(line));
  },
  cells: ({ puzzle }, marked) => gridView(puzzle.board, marked),
  move: movePanel,
};

/** Its solutions have `rows`, so they need no view of their own. */
export const clearEvidence: EvidenceViews<"tetris-clear"> = { move: movePanel };

export const playEvidence: EvidenceViews<"tetris-play"> = {
  solution({ pieces }, shown, rival) {
    const others = playLines(pieces, rival);
    return textView(playLines(pieces, shown), (line, at) => line !== others[at]);
  },
  move: movePanel,
};

function bucketLines(numbers: readonly number[], { buckets }: PartitionSolution): string[] {
  return [...new Set(buckets)]
    .map((bucket) => numbers.filter((_, at) => buckets[at] === bucket).sort((a, b) => b - a))
    .sort((a, b) => b[0] - a[0])
    .map((contents) => contents.join(" + "));
}

function playLines(pieces: string, { placements, moves }: PlaySolution): string[] {
  const steps =
    placements?.map((squares) => squares.map((square) => `(${square})`).join(" ")) ?? moves ?? [];
  return steps.map((step, at) => `${at + 1}. ${pieces[at]} ${step}`);
}

function movePanel({ piece, board, squares }: Extract<Evidence, { type: "move" }>): Panel {
  const heights = squares.length > 0 ? squares.map(([, row]) => row) : [board.length];
  // A stated square can be anywhere at all, so the window is anchored on the board.
  const highest = Math.min(Math.max(...heights), board.length + 4 * ROWS_AROUND);
  const top = Math.max(1, highest, Math.min(board.length, highest + ROWS_AROUND));
  const bottom = Math.max(
    1,
    Math.min(top, Math.max(Math.min(...heights), top - 4 * ROWS_AROUND)) - ROWS_AROUND,
  );
  const rows = Array.from(
    { length: top - bottom + 1 },
    (_, y) => board[board.length - (top - y)] ?? ".".repeat(board[0].length),
  );
  const marked = squares.map(([column, row]): Cell => [column - 1, top - row]);
  return { title: `Piece ${piece}, in rows ${bottom} to ${top}`, ...gridView(rows, marked) };
}
