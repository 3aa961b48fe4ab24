/** Clean Sweep: the queue, the board under it, and smaller copies of the board to try things on. */

import { column, row } from "../../../kit/compose.ts";
import { type Drawing, type Fitted, type Frame, POINTS_PER_MM } from "../../../kit/drawing.ts";
import type { Rows } from "../../../proof/grid.ts";
import { answerHistory } from "../model/answer-rows.ts";
import { tilesOf } from "../model/tiles.ts";
import type { ClearPuzzle, ClearSolution } from "../schema.ts";
import { drawBoard, drawHistory, drawSpareBoard } from "./board.ts";
import { drawQueue, queueHeight } from "./queue.ts";

/** The side of a square to write in, in millimetres. */
const SQUARE_MM = { least: 4.5, roomy: 6.5, most: 11 };
/** The side of a square of a spare board, which only takes outlines or small figures. */
const SPARE_MM = { least: 3.6, most: 6.5 };
/** Fewer pieces are tried in the head. */
const LEAST_PIECES_FOR_SPARES = 4;
const SPARES = { leastAcross: 2, mostAcross: 3, mostDown: 2 };

/** As many spare boards as the room holds, in rows. */
function drawSpares(board: Rows, height: number, gap: number, frame: Frame): Drawing[] {
  const [columns, rows] = [board[0].length, board.length];
  const least = SPARE_MM.least * POINTS_PER_MM;
  const across = Math.min(
    SPARES.mostAcross,
    Math.floor((frame.width + gap) / (columns * least + gap)),
  );
  const down = Math.min(SPARES.mostDown, Math.floor(height / (rows * least + gap)));
  if (across < SPARES.leastAcross || down < 1) return [];
  const square = Math.min(
    SPARE_MM.most * POINTS_PER_MM,
    ((frame.width + gap) / across - gap) / columns,
    (height / down - gap) / rows,
  );
  const spare = drawSpareBoard(tilesOf(board), square, frame);
  return Array(down).fill(row(Array(across).fill(spare), gap));
}

/** In ems, between the queue and the boards. */
const GAP = 0.8;

/** The height that the queue leaves to the boards, and the largest square that one board has there. */
function roomFor(
  { board, pieces }: ClearPuzzle,
  frame: Frame,
): { height: number; largest: number } {
  const height = frame.height - queueHeight(pieces, frame) - GAP * frame.typeSize;
  const fitting = Math.min(frame.width / board[0].length, height / board.length);
  return { height, largest: Math.min(SQUARE_MM.most * POINTS_PER_MM, fitting) };
}

/** Why the puzzle cannot be printed in this frame. */
export function clearMisfit(puzzle: ClearPuzzle, frame: Frame): string | undefined {
  const least = Math.max(SQUARE_MM.least * POINTS_PER_MM, 1.2 * frame.typeSize);
  if (roomFor(puzzle, frame).largest >= least) return undefined;
  const { board, pieces } = puzzle;
  return `a board of ${board[0].length} by ${board.length} with ${pieces.length} pieces leaves no room to write. Lower \`width\` or \`pieces\`.`;
}

export function drawClear(puzzle: ClearPuzzle, frame: Frame): Fitted {
  const reason = clearMisfit(puzzle, frame);
  if (reason) return { status: "too-large", reason };
  const { board, pieces } = puzzle;
  const [rows, gap] = [board.length, GAP * frame.typeSize];
  const { height, largest } = roomFor(puzzle, frame);
  const queue = drawQueue(pieces, frame);
  const roomy = Math.max(SQUARE_MM.roomy * POINTS_PER_MM, 1.6 * frame.typeSize);
  const wantsSpares = pieces.length >= LEAST_PIECES_FOR_SPARES;
  // The board gives way to spares, but only as far as it stays roomy.
  const shared = Math.min(largest, Math.max(roomy, (0.55 * height) / rows));
  const spares = wantsSpares ? drawSpares(board, height - rows * shared, gap, frame) : [];
  const square = spares.length > 0 ? shared : largest;
  const drawing = column([queue, drawBoard(tilesOf(board), square, frame), ...spares], gap);
  // The book takes the first region for the puzzle's grid, and draws a lesson's answer to its scale.
  const regions = drawing.regions?.toSorted(
    (a, b) => +(b.name === "board") - +(a.name === "board"),
  );
  return {
    status: "drawn",
    drawings: [{ ...drawing, regions }],
    isRoomy: square >= roomy && (spares.length > 0 || !wantsSpares),
  };
}

export function drawClearAnswer(
  { pieces }: ClearPuzzle,
  { rows }: ClearSolution,
  frame: Frame,
): Fitted {
  return drawHistory(answerHistory(rows), pieces.length, frame);
}
