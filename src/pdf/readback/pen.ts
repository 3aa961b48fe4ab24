/** The graphics state of a PDF page, and the marks that its painting operators leave. */

import { type Bounds, boundsOfAll, type Glyph, type GlyphShape, type Painted } from "./marks.ts";
import { IDENTITY, type Matrix, multiply, outlinesOf, scaleOf } from "./outlines.ts";

export interface Pen {
  matrix: Matrix;
  clip: Bounds;
  fillInk: number;
  strokeInk: number;
  fillOpacity: number;
  strokeOpacity: number;
  lineWidth: number;
  lineCap: number;
  dash: readonly number[];
  /** The name that pdf.js knows it by. */
  font: string;
  fontSize: number;
  textMatrix: Matrix;
  lineMatrix: Matrix;
  leading: number;
  letterSpacing: number;
  wordSpacing: number;
  isTextHidden: boolean;
}

export function newPen(matrix: Matrix, width: number, height: number): Pen {
  return {
    matrix,
    clip: { left: 0, top: 0, right: width, bottom: height },
    fillInk: 1,
    strokeInk: 1,
    fillOpacity: 1,
    strokeOpacity: 1,
    lineWidth: 1,
    lineCap: 0,
    dash: [],
    font: "",
    fontSize: 0,
    textMatrix: IDENTITY,
    lineMatrix: IDENTITY,
    leading: 0,
    letterSpacing: 0,
    wordSpacing: 0,
    isTextHidden: false,
  };
}

/** A clipping path is taken as its bounding box. */
export function clipTo(pen: Pen, path: ArrayLike<number>): void {
  const { left, top, right, bottom } = boundsOfAll(outlinesOf(path, pen.matrix));
  pen.clip = {
    left: Math.max(left, pen.clip.left),
    top: Math.max(top, pen.clip.top),
    right: Math.min(right, pen.clip.right),
    bottom: Math.min(bottom, pen.clip.bottom),
  };
}

export function filled(
  pen: Pen,
  path: ArrayLike<number>,
  order: number,
  isEvenOdd = false,
): Painted {
  const outlines = outlinesOf(path, pen.matrix);
  const ink = pen.fillInk * pen.fillOpacity;
  return { order, ink, outlines, clip: pen.clip, style: { type: "fill", isEvenOdd } };
}

const CAPS = ["butt", "round", "square"] as const;

export function stroked(pen: Pen, path: ArrayLike<number>, order: number): Painted {
  const scale = scaleOf(pen.matrix);
  return {
    order,
    ink: pen.strokeInk * pen.strokeOpacity,
    outlines: outlinesOf(path, pen.matrix),
    clip: pen.clip,
    style: {
      type: "stroke",
      width: pen.lineWidth * scale,
      cap: CAPS[pen.lineCap] ?? "butt",
      dash: pen.dash.map((length) => length * scale),
    },
  };
}

export function startLine(pen: Pen, x: number, y: number): void {
  pen.lineMatrix = multiply(pen.lineMatrix, [1, 0, 0, 1, x, y]);
  pen.textMatrix = pen.lineMatrix;
}

/** A glyph, or a shift to the left in thousandths of the type size. */
export type TextPiece = number | Character;

export interface Character {
  readonly unicode: string;
  /** Names its outline within its font. */
  readonly fontChar: string;
  readonly width: number;
  readonly isSpace: boolean;
}

export type ShapeOf = (font: string, character: Character) => GlyphShape | undefined;

/** Sets a row of glyphs and moves the pen past them. */
export function written(
  pen: Pen,
  pieces: readonly TextPiece[],
  order: number,
  shapeOf: ShapeOf,
): Glyph[] {
  const { fontSize, clip } = pen;
  const matrix = multiply(pen.matrix, pen.textMatrix);
  const [size, ink] = [fontSize * scaleOf(matrix), pen.fillInk * pen.fillOpacity];
  const glyphs: Glyph[] = [];
  let advance = 0;
  for (const piece of pieces) {
    if (typeof piece === "number") {
      advance -= (piece * fontSize) / 1000;
      continue;
    }
    const width = (piece.width * fontSize) / 1000;
    const left = matrix[4] + matrix[0] * advance;
    const baseline = matrix[5] + matrix[1] * advance;
    const right = left + matrix[0] * width;
    const shape = shapeOf(pen.font, piece);
    glyphs.push({ order, ink, text: piece.unicode, size, left, right, baseline, clip, shape });
    advance += width + pen.letterSpacing + (piece.isSpace ? pen.wordSpacing : 0);
  }
  pen.textMatrix = multiply(pen.textMatrix, [1, 0, 0, 1, advance, 0]);
  return pen.isTextHidden ? [] : glyphs;
}
