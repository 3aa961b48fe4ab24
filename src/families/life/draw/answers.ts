/** The answers to the three puzzles. Each has a fuller form, for where there is room. */

import { column } from "../../../kit/compose.ts";
import { type Drawing, type Fitted, type Frame, POINTS_PER_MM } from "../../../kit/drawing.ts";
import { historyOf } from "../model/grid.ts";
import type {
  ForwardPuzzle,
  ForwardSolution,
  LifeSolution,
  ReversePuzzle,
  StillPuzzle,
} from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { smallestNamedCell } from "./board.ts";
import { arrange, type Panel } from "./panels.ts";
import { MOST_WORKING_GRIDS, shapeOf, tooLarge } from "./puzzles.ts";
import { pictureCaption, secretCaption } from "./reveal.ts";

const CELL_MM = { smallest: 1.2, roomy: 2.2, largest: 6.4 };

export function drawReverseAnswer(
  { shows }: ReversePuzzle,
  { rows }: LifeSolution,
  frame: Frame,
): Fitted {
  return drawWithCoordinates({ rows }, pictureCaption(shows, frame), frame);
}

export function drawStillAnswer(puzzle: StillPuzzle, { rows }: LifeSolution, frame: Frame): Fitted {
  const board = { rows, shape: shapeOf(puzzle) };
  return drawWithCoordinates(board, pictureCaption(puzzle.shows, frame), frame);
}

/** Coordinates help to compare it with the puzzle, but are not worth more pages of answers. */
function drawWithCoordinates(board: Panel, caption: Drawing | undefined, frame: Frame): Fitted {
  const panel = { ...board, region: "board" };
  const smallest = Math.max(roomyCell(frame), smallestNamedCell(frame));
  const named = drawAnswer([{ ...panel, hasCoordinates: true }], caption, frame, smallest);
  return named.status === "drawn" ? named : drawAnswer([panel], caption, frame);
}

/** A reader whose last grid is wrong needs the ones before it to find the slip. */
export function drawForwardAnswer(
  puzzle: ForwardPuzzle,
  solution: ForwardSolution,
  frame: Frame,
): Fitted {
  const { edges, rows, generations, shows, secret } = puzzle;
  const caption = secret
    ? secretCaption(secret, solution.secret, frame)
    : pictureCaption(shows, frame);
  const last = { rows: solution.rows, region: "board" };
  const alone = drawAnswer([last], caption, frame);
  if (alone.status !== "drawn" || generations === 1 || generations > MOST_WORKING_GRIDS)
    return alone;
  const between = historyOf(rows, edges, generations - 1).slice(1);
  const panels = [...between.map((board) => ({ rows: board, region: "between" })), last].map(
    (panel, at) => ({ ...panel, label: TEXT.in(frame)("label.generation", { number: at + 1 }) }),
  );
  const small = { ...frame, typeSize: frame.leastType };
  const all = drawAnswer(panels, caption, small, roomyCell(frame));
  return all.status === "drawn" ? all : { ...alone, isRoomy: false };
}

function roomyCell({ leastType }: Frame): number {
  return Math.max(CELL_MM.roomy * POINTS_PER_MM, leastType * 0.7);
}

function drawAnswer(
  boards: readonly Panel[],
  caption: Drawing | undefined,
  frame: Frame,
  smallest = CELL_MM.smallest * POINTS_PER_MM,
): Fitted {
  const panels = boards.map((board) => ({ ...board, isPlain: true }));
  const gap = frame.leastType / 3;
  const room = { ...frame, height: frame.height - (caption ? caption.height + gap : 0) };
  const largest = Math.max(smallest, CELL_MM.largest * POINTS_PER_MM);
  const arranged = arrange(panels, room, smallest, largest);
  if (!arranged) return tooLarge(smallest, "width or height");
  const drawing = caption ? column([arranged.drawing, caption], gap) : arranged.drawing;
  return { status: "drawn", drawings: [drawing], isRoomy: arranged.cell >= roomyCell(frame) };
}
