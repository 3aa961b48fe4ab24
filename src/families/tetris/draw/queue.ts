/** The pieces of Clean Sweep in the order that they fall, each after its number. */

import { centredText, column, row } from "../../../kit/compose.ts";
import type { Drawing, Frame, TextStyle } from "../../../kit/drawing.ts";
import { MODELS } from "../model/pieces.ts";
import { sum } from "../model/reduction.ts";
import { EMPTY, tilesWith } from "../model/tiles.ts";
import type { Square } from "../schema.ts";
import { asRegion, drawTiles, type Look, pensFor } from "./tiles.ts";

/** In ems: between a number and its piece, and before the next number. */
const NUMBER_GAP = 0.2;
const PIECE_GAP = 0.7;
/** The side of a piece's square, in ems. Under the least, the queue takes another line. */
const SQUARE = { least: 0.55, most: 0.85 };

/** Every piece is drawn lying down, in so many rows. */
const PIECE_ROWS = 2;
/** In ems. */
const LINE_GAP = 0.5;

interface Numbered {
  readonly piece: string;
  readonly number: number;
}

interface Layout {
  readonly lines: readonly (readonly Numbered[])[];
  readonly square: number;
}

function numberStyle({ typeSize }: Frame): TextStyle {
  return { size: typeSize, bold: true };
}

/** The square with which a line would just fill the frame. */
function squareFor(line: readonly Numbered[], frame: Frame): number {
  const gaps = (line.length * (NUMBER_GAP + PIECE_GAP) - PIECE_GAP) * frame.typeSize;
  const numbers = sum(line.map(({ number }) => frame.measure(String(number), numberStyle(frame))));
  const columns = sum(line.map(({ piece }) => MODELS.srs.states[piece][0].width));
  return (frame.width - gaps - numbers) / columns;
}

/** On as few lines as keep the pieces legible. */
function layoutOf(pieces: string, frame: Frame): Layout {
  const em = frame.typeSize;
  const numbered = Array.from(pieces, (piece, at) => ({ piece, number: at + 1 }));
  for (let count = 1; ; count++) {
    const length = Math.ceil(pieces.length / count);
    const lines = Array.from({ length: Math.ceil(pieces.length / length) }, (_, at) =>
      numbered.slice(at * length, (at + 1) * length),
    );
    const square = Math.min(SQUARE.most * em, ...lines.map((line) => squareFor(line, frame)));
    if (square >= SQUARE.least * em || length === 1) return { lines, square };
  }
}

export function queueHeight(pieces: string, frame: Frame): number {
  const { lines, square } = layoutOf(pieces, frame);
  const gap = LINE_GAP * frame.typeSize;
  return lines.length * (Math.max(frame.typeSize, PIECE_ROWS * square) + gap) - gap;
}

/** Ruled into its four squares. */
function drawPiece({ piece, number }: Numbered, square: number, frame: Frame): Drawing {
  const { thin } = pensFor(frame);
  const { cells, width } = MODELS.srs.states[piece][0];
  const cell = { width: square, height: square };
  const squares = cells.map(([x, y]): Square[] => [[x + 1, y + 1]]);
  const look: Look = {
    inkOf: (tile) => (tile === EMPTY ? "paper" : "waiting-piece"),
    seam: () => thin,
  };
  const shape = drawTiles(
    tilesWith(Array(PIECE_ROWS).fill(".".repeat(width)), squares),
    cell,
    look,
  );
  const style = numberStyle(frame);
  const box = { x: 0, y: 0, width: frame.measure(String(number), style), height: style.size };
  const label = { ...box, shapes: [centredText(String(number), box, style)] };
  const parts = [asRegion(label, "number", cell), asRegion(shape, "piece", cell)];
  return row(parts, NUMBER_GAP * style.size, "bottom");
}

export function drawQueue(pieces: string, frame: Frame): Drawing {
  const { lines, square } = layoutOf(pieces, frame);
  const drawLine = (line: readonly Numbered[]): Drawing =>
    row(
      line.map((numbered) => drawPiece(numbered, square, frame)),
      PIECE_GAP * frame.typeSize,
    );
  return column(lines.map(drawLine), LINE_GAP * frame.typeSize);
}
