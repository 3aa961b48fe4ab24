/** Small boards with squares to write in. */

import { centredText } from "../../../kit/compose.ts";
import type { Drawing, Fitted, Frame, Points, Shape } from "../../../kit/drawing.ts";
import type { Role } from "../../../kit/ink.ts";
import { EMPTY, STACK, type Tiles } from "../model/tiles.ts";
import { asRegion, drawWell, pensFor, tileFills, tileSeams } from "./tiles.ts";

function gridLines(tiles: Tiles, square: number): Points[] {
  const [width, height] = [tiles[0].length * square, tiles.length * square];
  return [
    ...tiles.map((_, y) => [0, y * square, width, y * square]),
    ...tiles[0].map((_, x) => [x * square, 0, x * square, height]),
  ];
}

/** A board with a ruled grid, and each piece outlined. Pieces show their numbers in type of `size`. */
export function drawBoard(tiles: Tiles, square: number, frame: Frame, size?: number): Drawing {
  const { faint, side } = pensFor(frame);
  const cell = { width: square, height: square };
  const [width, height] = [tiles[0].length * square, tiles.length * square];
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
    { type: "lines", lines: gridLines(tiles, square), stroke: { ...faint, ink: "fine-grid" } },
    ...tileFills(tiles, cell, inkOf),
    ...tileSeams(tiles, cell, () => side),
    ...numbers,
  ];
  return asRegion(drawWell({ width, height, shapes }, frame), "board", cell);
}

/** The same board in fainter lines, so that it is not taken for the one that gets the answer. */
export function drawSpareBoard(tiles: Tiles, square: number, frame: Frame): Drawing {
  const { faint } = pensFor(frame);
  const cell = { width: square, height: square };
  const [width, height] = [tiles[0].length * square, tiles.length * square];
  const outline = { ...faint, ink: "guide" } as const;
  const shapes: Shape[] = [
    { type: "lines", lines: gridLines(tiles, square), stroke: faint },
    ...tileFills(tiles, cell, (tile) => (tile === STACK ? "stack" : "paper")),
    { type: "lines", lines: [[0, 0, 0, height, width, height, width, 0]], stroke: outline },
  ];
  return asRegion({ width, height, shapes }, "spare", cell);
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
