/** Any game at all, with a score to reach. Such records come from users and from `tetris solve`. */

import { column, paragraph } from "../../../kit/compose.ts";
import type { Fitted, Frame } from "../../../kit/drawing.ts";
import { placementsOf } from "../model/game.ts";
import { historyOf } from "../model/history.ts";
import { tilesOf } from "../model/tiles.ts";
import type { PlayPuzzle, PlaySolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { drawBoard, drawHistory } from "./board.ts";
import { asRegion } from "./tiles.ts";

/** The side of a square, in points. */
const SQUARE = { least: 3, roomy: 12, most: 24 };

export function drawPlay(puzzle: PlayPuzzle, frame: Frame): Fitted {
  const { board, pieces } = puzzle;
  const say = TEXT.in(frame);
  const size = frame.typeSize;
  const terms = [
    say(`play.goal.${puzzle.objective}`, { score: puzzle.score }),
    say("play.headroom", { rows: puzzle.headroom }),
    say(`play.rotation.${puzzle.rotation}`),
    puzzle.agility === "limited" ? say("play.limited-agility") : "",
  ];
  const queue = paragraph([...pieces].join(" "), frame, { size, bold: true, align: "centre" });
  const goal = paragraph(terms.join(" "), frame, { size, align: "centre" });
  const room = frame.height - queue.height - goal.height - size;
  const square = Math.min(SQUARE.most, frame.width / board[0].length, room / board.length);
  if (square < SQUARE.least) {
    const reason = `a board of ${board[0].length} by ${board.length} with ${pieces.length} pieces is too large to print. Leave this record out.`;
    return { status: "too-large", reason };
  }
  const parts = [
    drawBoard(tilesOf(board), square, frame),
    asRegion(queue, "pieces", { width: size, height: size }),
    asRegion(goal, "terms", { width: size, height: size }),
  ];
  return { status: "drawn", drawings: [column(parts, size / 2)], isRoomy: square >= SQUARE.roomy };
}

export function drawPlayAnswer(puzzle: PlayPuzzle, solution: PlaySolution, frame: Frame): Fitted {
  const placements = placementsOf(puzzle, solution);
  return drawHistory(historyOf(puzzle.board, placements), placements.length, frame);
}
