/** The letters of a grid, within a line that follows its shape. */

import { contoursOf } from "../../../art/contours.ts";
import { piecesOf } from "../../../art/silhouette.ts";
import { centredText } from "../../../kit/compose.ts";
import type { Drawing, Frame, Shape, Stroke, Text } from "../../../kit/drawing.ts";
import type { Cell, Rows } from "../../../proof/grid.ts";

/** In cells: the room round a grid for its outline, and how far out that lies. */
export const FRINGE = 0.35;
const OUTSET = 0.25;
/** A letter's size, as a share of its cell. */
const TYPE = 0.62;
/** A shape is traced on cells this many times finer, which rounds its steps but keeps its corners. */
const FINE = 1 / OUTSET;

export interface Dress {
  readonly type?: number;
  /** Painted beneath the letters, in points from the top left of the whole drawing. */
  readonly marks?: readonly Shape[];
  styleAt?(x: number, y: number): Pick<Text, "bold" | "ink">;
}

export function drawLetters(rows: Rows, cell: number, frame: Frame, dress: Dress = {}): Drawing {
  const symbols = rows.map((row) => [...row]);
  const inset = FRINGE * cell;
  const area = { x: inset, y: inset, width: symbols[0].length * cell, height: rows.length * cell };
  const size = Math.max(frame.leastType, (dress.type ?? TYPE) * cell);
  const letters = symbols.flatMap((row, y) =>
    row.flatMap((symbol, x) => {
      const box = { x: inset + x * cell, y: inset + y * cell, width: cell, height: cell };
      return symbol === "#" ? [] : [centredText(symbol, box, { size, ...dress.styleAt?.(x, y) })];
    }),
  );
  const stroke = { width: Math.max(frame.leastLine, cell / 18), cap: "round" } as const;
  return {
    width: area.width + 2 * inset,
    height: area.height + 2 * inset,
    shapes: [
      outline(symbols, cell, stroke),
      ...holeMarks(rows, cell),
      ...(dress.marks ?? []),
      ...letters,
    ],
    regions: [{ name: "grid", ...area, unit: [cell, cell] }],
  };
}

/** A dot in each cell of a hole that is too thin for an outline. It would look like lost letters. */
function holeMarks(rows: Rows, cell: number): Shape[] {
  const gaps = rows.map((row) => row.replace(/[^#]/gu, "."));
  const isInner = ([x, y]: Cell): boolean =>
    x > 0 && y > 0 && x < gaps[0].length - 1 && y < gaps.length - 1;
  const beginsSquare = ([x, y]: Cell): boolean =>
    [y, y + 1].every((line) => gaps[line].startsWith("##", x));
  return piecesOf({ rows: gaps })
    .filter((piece) => piece.every(isInner) && !piece.some(beginsSquare))
    .flat()
    .map((point) => {
      const [x, y] = point.map((at) => (FRINGE + at + 0.5) * cell);
      return { type: "circle", x, y, radius: cell / 5, fill: "mark" };
    });
}

function outline(symbols: readonly (readonly string[])[], cell: number, stroke: Stroke): Shape {
  const corner = (FRINGE - OUTSET) * cell;
  const [width, height] = [symbols[0].length, symbols.length].map((side) => FINE * side + 2);
  const scale = cell / FINE;
  if (!symbols.some((row) => row.includes("#"))) {
    const box = { x: corner, y: corner, width: width * scale, height: height * scale };
    return { type: "rect", ...box, radius: cell / 3, fill: "paper", stroke };
  }
  const fine = new Uint8Array(width * height);
  for (const [y, row] of symbols.entries()) {
    for (const [x, symbol] of row.entries()) {
      for (let line = 0; symbol !== "#" && line < FINE + 2; line++) {
        const start = (FINE * y + line) * width + FINE * x;
        fine.fill(1, start, start + FINE + 2);
      }
    }
  }
  const polygons = contoursOf(fine, { width, height }, 0.03).map((points) =>
    points.map((value) => corner + value * scale),
  );
  return { type: "polygons", polygons, fill: "paper", stroke };
}
