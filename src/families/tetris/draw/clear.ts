import { row } from "../../../kit/compose.ts";
import { type Fitted, type Frame, POINTS_PER_MM } from "../../../kit/drawing.ts";
import { answerHistory } from "../model/answer-rows.ts";
import { tilesOf } from "../model/tiles.ts";
import type { ClearPuzzle, ClearSolution } from "../schema.ts";
import { drawBoard, drawHistory, drawQueue, QUEUE_PITCH, queueWidth } from "./board.ts";

/** The side of a square to write in, in millimetres. */
const SQUARE_MM = { least: 4.5, roomy: 7, most: 13 };
/** At this share of the board's squares, a queue is about as tall as its board. */
const QUEUE_SCALE = 0.36;

export function drawClear({ board, pieces }: ClearPuzzle, frame: Frame): Fitted {
  const [columns, rows] = [board[0].length, board.length];
  const gap = 1.2 * frame.typeSize;
  const square = Math.min(
    SQUARE_MM.most * POINTS_PER_MM,
    (frame.width - gap - queueWidth(pieces, 0, frame)) / (columns + 4 * QUEUE_SCALE),
    frame.height / rows,
    (frame.height - 0.35 * frame.typeSize) / ((QUEUE_PITCH * pieces.length - 1) * QUEUE_SCALE),
  );
  if (square < Math.max(SQUARE_MM.least * POINTS_PER_MM, 1.2 * frame.typeSize)) {
    const reason = `a board of ${columns} by ${rows} with ${pieces.length} pieces leaves no room to write. Lower \`width\` or \`pieces\`.`;
    return { status: "too-large", reason };
  }
  const parts = [
    drawBoard(tilesOf(board), square, frame),
    drawQueue(pieces, QUEUE_SCALE * square, frame),
  ];
  const isRoomy = square >= Math.max(SQUARE_MM.roomy * POINTS_PER_MM, 1.7 * frame.typeSize);
  return { status: "drawn", drawings: [row(parts, gap)], isRoomy };
}

export function drawClearAnswer(
  { pieces }: ClearPuzzle,
  { rows }: ClearSolution,
  frame: Frame,
): Fitted {
  return drawHistory(answerHistory(rows), pieces.length, frame);
}
