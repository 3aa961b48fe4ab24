/** The pieces of Clean Sweep in the order that they fall, each after its number. */

import { centredText, column, row } from "../../../kit/compose.ts";
import type { Drawing, Frame } from "../../../kit/drawing.ts";
import { MODELS } from "../model/pieces.ts";
import { EMPTY, tilesWith } from "../model/tiles.ts";
import type { Square } from "../schema.ts";
import { asRegion, drawTiles, type Look, pensFor } from "./tiles.ts";

/** In ems: between a number and its piece, and before the next number. */
const NUMBER_GAP = 0.2;
const PIECE_GAP = 0.7;
/** The side of a piece's square, in ems. Under the least, the queue takes another line. */
const SQUARE = { least: 0.55, most: 0.85 };

/** Ruled into its four squares, in two rows. */
function drawPiece(piece: string, number: number, square: number, frame: Frame): Drawing {
  const { thin } = pensFor(frame);
  const { cells, width } = MODELS.srs.states[piece][0];
  const cell = { width: square, height: square };
  const squares = cells.map(([x, y]): Square[] => [[x + 1, y + 1]]);
  const look: Look = {
    inkOf: (tile) => (tile === EMPTY ? "paper" : "waiting-piece"),
    seam: () => thin,
  };
  const shape = drawTiles(tilesWith(Array(2).fill(".".repeat(width)), squares), cell, look);
  const style = { size: frame.typeSize, bold: true };
  const box = { x: 0, y: 0, width: frame.measure(String(number), style), height: style.size };
  const label = { ...box, shapes: [centredText(String(number), box, style)] };
  const parts = [asRegion(label, "number", cell), asRegion(shape, "piece", cell)];
  return row(parts, NUMBER_GAP * style.size, "bottom");
}

/** On as few lines as keep the pieces legible. */
export function drawQueue(pieces: string, frame: Frame): Drawing {
  const em = frame.typeSize;
  const numbered = Array.from(pieces, (piece, at) => ({ piece, number: at + 1 }));
  const drawLine = (line: typeof numbered, square: number): Drawing =>
    row(
      line.map(({ piece, number }) => drawPiece(piece, number, square, frame)),
      PIECE_GAP * em,
    );
  const squareFor = (line: typeof numbered): number => {
    const bare = drawLine(line, 0).width;
    return (frame.width - bare) / (drawLine(line, 1).width - bare);
  };
  for (let count = 1; ; count++) {
    const length = Math.ceil(pieces.length / count);
    const lines = Array.from({ length: Math.ceil(pieces.length / length) }, (_, at) =>
      numbered.slice(at * length, (at + 1) * length),
    );
    const square = Math.min(SQUARE.most * em, ...lines.map(squareFor));
    if (square < SQUARE.least * em && length > 1) continue;
    return column(
      lines.map((line) => drawLine(line, square)),
      em / 2,
    );
  }
}
