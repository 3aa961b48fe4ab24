/** What the board and the strips of a Buckets page share: one scale, one floor and one look. */

import type { Placed } from "../../../../kit/compose.ts";
import type { Frame, Shape, Size } from "../../../../kit/drawing.ts";
import type { Role } from "../../../../kit/ink.ts";
import type { Dimensions } from "../../model/reduction.ts";
import { EMPTY, STACK } from "../../model/tiles.ts";
import { type Look, pensFor } from "../tiles.ts";
import type { Folding } from "./panels.ts";

export interface Scale extends Folding {
  readonly size: Dimensions;
  readonly cell: Size;
  readonly frame: Frame;
  /** The type size of the heights under the strips. */
  readonly figureSize: number;
  /** 2 where the strips stand so close that every second height goes a line lower. */
  readonly figureLines: number;
}

/** The ends of a strip are dark, so that strips can be told apart in a full bucket. */
const PIECE_INKS: Readonly<Record<string, Role>> = {
  L: "solid-piece",
  I: "solid-piece",
  T: "solid-piece",
  O: "piece",
  J: "shaded-piece",
};
/** Under this row height in points, lines between the pieces would hide them. */
const LEAST_SEAMED_ROW = 3;

/** For tiles that are numbered by their place in `pieces`. */
export function piecesLook(pieces: string, cell: Size, frame: Frame): Look {
  const { thin } = pensFor(frame);
  return {
    inkOf: (tile) => (tile === STACK ? "stack" : (PIECE_INKS[pieces[tile - 1]] ?? "paper")),
    seam: (a, b) =>
      a <= EMPTY || b <= EMPTY || cell.height >= LEAST_SEAMED_ROW ? thin : undefined,
  };
}

/** The room under the floor for the names of the buckets and the heights of the strips. */
export function captionHeight(frame: Frame, lines: number): number {
  return frame.typeSize * (0.6 + lines);
}

/** The room over the panels, into which the topmost figure of a ruler reaches. */
export function headHeight(frame: Frame): number {
  return frame.typeSize * 0.4;
}

export function floorOf({ above, cell, frame }: Scale): number {
  return headHeight(frame) + above * cell.height;
}

export function baseOf(scale: Scale): number {
  return floorOf(scale) + scale.below * scale.cell.height;
}

export function caption(text: string, x: number, scale: Scale, line = 0): Shape {
  const y = baseOf(scale) + (1.25 + line) * scale.frame.typeSize;
  return { type: "text", text, x, y, size: scale.figureSize, bold: true, align: "centre" };
}

export function sheet(width: number, shapes: readonly Shape[], scale: Scale): Placed {
  const height = baseOf(scale) + captionHeight(scale.frame, scale.figureLines);
  return { drawing: { width, height, shapes }, x: 0, y: 0 };
}
