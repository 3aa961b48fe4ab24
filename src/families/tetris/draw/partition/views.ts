/** Buckets is compact unless its record asks for the whole board, or only that can be folded to fit. */

import type { Fitted, Frame } from "../../../../kit/drawing.ts";
import type { Dimensions } from "../../model/reduction.ts";
import type { PartitionPuzzle, PartitionSolution, View } from "../../schema.ts";
import { compactFits, drawCompact } from "./compact.ts";
import { drawCompactAnswer } from "./compact-answer.ts";
import { drawWholeBoard, wholeBoardMisfit } from "./whole.ts";
import { drawWholeAnswer } from "./whole-answer.ts";

export function drawPartition(puzzle: PartitionPuzzle, frame: Frame): Fitted {
  const compact = puzzle.view === "board" ? undefined : drawCompact(puzzle, frame);
  if (compact) return compact;
  const whole = drawWholeBoard(puzzle, frame);
  // Given more room, it may yet be compact.
  return whole.status === "drawn" && puzzle.view !== "board" ? { ...whole, isRoomy: false } : whole;
}

export function drawPartitionAnswer(
  puzzle: PartitionPuzzle,
  solution: PartitionSolution,
  frame: Frame,
): Fitted {
  const compact = puzzle.view === "board" ? undefined : drawCompactAnswer(puzzle, solution, frame);
  return compact ?? drawWholeAnswer(puzzle, solution, frame);
}

/** Why puzzles of this size cannot be printed. */
export function partitionMisfit(size: Dimensions, view: View, page: Frame): string | undefined {
  return view === "compact" && compactFits(size, page) ? undefined : wholeBoardMisfit(size, page);
}
