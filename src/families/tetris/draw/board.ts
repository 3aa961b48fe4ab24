/** Small boards with squares to write in, and the queue of pieces beside them. */

import { centredText, compose } from "../../../kit/compose.ts";
import type { Drawing, Fitted, Frame, Shape } from "../../../kit/drawing.ts";
import type { Role } from "../../../kit/ink.ts";
import { MODELS } from "../model/pieces.ts";
import { EMPTY, STACK, type Tiles, tilesWith } from "../model/tiles.ts";
import type { Square } from "../schema.ts";
import {
  asRegion,
  drawTiles,
  drawWell,
  type Look,
  pensFor,
  tileFills,
  tileSeams,
} from "./tiles.ts";

/** A board with a ruled grid, and each piece outlined. Pieces show their numbers in type of `size`. */
export function drawBoard(tiles: Tiles, square: number, frame: Frame, size?: number): Drawing {
  const { faint, side } = pensFor(frame);
  const cell = { width: square, height: square };
  const [width, height] = [tiles[0].length * square, tiles.length * square];
  const grid = [
    ...tiles.map((_, y) => [0, y * square, width, y * square]),
    ...tiles[0].map((_, x) => [x * square, 0, x * square, height]),
  ];
  const inkOf = (tile: number): Role =>
    tile === STACK ? "stack" : tile === EMPTY ? "paper" : "piece";
  const numbers = tiles.flatMap((row, y) =>
    row.flatMap((tile, x) =>
      size && tile > 0
        ? [centredText(String(tile), { x: x * square, y: y * square, ...cell }, { size })]
        : [],
    ),
  );
  const shapes: Shape[] = [
    { type: "lines", lines: grid, stroke: { ...faint, ink: "fine-grid" } },
    ...tileFills(tiles, cell, inkOf),
    ...tileSeams(tiles, cell, () => side),
    ...numbers,
  ];
  return asRegion(drawWell({ width, height, shapes }, frame), "board", cell);
}

/** From one piece of a queue to the next, in its squares: two rows and a gap. */
export const QUEUE_PITCH = 3;

export function queueWidth(pieces: string, square: number, frame: Frame): number {
  const size = frame.typeSize;
  return frame.measure(String(pieces.length), { size, bold: true }) + 0.6 * size + 4 * square;
}

/** The pieces from the top down, each after its number and ruled into its four squares. */
export function drawQueue(pieces: string, square: number, frame: Frame): Drawing {
  const { thin } = pensFor(frame);
  const cell = { width: square, height: square };
  const squares = [...pieces].flatMap((piece, at) =>
    MODELS.srs.states[piece][0].cells.map(([x, y]): Square[] => [
      [x + 1, QUEUE_PITCH * (pieces.length - 1 - at) + y + 1],
    ]),
  );
  const tiles = tilesWith(Array(QUEUE_PITCH * pieces.length - 1).fill("...."), squares);
  const look: Look = {
    inkOf: (tile) => (tile === EMPTY ? "paper" : "waiting-piece"),
    seam: () => thin,
  };
  const shapes = asRegion(drawTiles(tiles, cell, look), "queue", cell);
  const style = { size: frame.typeSize, bold: true };
  const width = queueWidth(pieces, 0, frame) - 0.6 * style.size;
  const numbers = Array.from(pieces, (piece, at) => {
    const y = (QUEUE_PITCH * at + (piece === "I" ? 0.5 : 0)) * square;
    return centredText(String(at + 1), { x: 0, y, width, height: 2 * square }, style);
  });
  // A number may be taller than the flat piece that ends a queue.
  const labels = { width, height: shapes.height + 0.35 * style.size, shapes: numbers };
  return compose([
    { drawing: asRegion(labels, "order", cell), x: 0, y: 0 },
    { drawing: shapes, x: queueWidth(pieces, 0, frame), y: 0 },
  ]);
}

/** A play's history with every piece numbered, as small as its figures allow. */
export function drawHistory(history: Tiles, pieces: number, frame: Frame): Fitted {
  const fit = Math.min(frame.width / history[0].length, frame.height / history.length);
  const square = Math.min(fit, 1.6 * frame.typeSize);
  const ems = Math.max(1.15, frame.measure(String(pieces), { size: 1 }) + 0.25);
  const size = Math.min(square / ems, frame.typeSize);
  if (size < frame.leastType) {
    const reason = `the answer's ${history[0].length} by ${history.length} squares are too small for their numbers. Use a smaller board or fewer \`pieces\`.`;
    return { status: "too-large", reason };
  }
  return { status: "drawn", drawings: [drawBoard(history, square, frame, size)], isRoomy: true };
}
