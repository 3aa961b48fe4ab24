/** Shapes that PDF, SVG and PNG all render. Lengths are points, from the top left, y downwards. */

import type { Gallery } from "./gallery.ts";
import type { Role } from "./ink.ts";
import type { Locale, Syllables } from "./language.ts";

export const POINTS_PER_MM = 72 / 25.4;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

export interface Stroke {
  readonly width: number;
  /** Default: `line`. */
  readonly ink?: Role;
  /** Default: `square`, with mitred joins. `round` rounds the joins too. */
  readonly cap?: "butt" | "round" | "square";
  /** Other shapes are fitted to this width, so a design leaves it as it is. */
  readonly isExact?: boolean;
  /** The lengths of a dash and of a gap. */
  readonly dash?: readonly [number, number];
}

export interface Paint {
  readonly fill?: Role;
  readonly stroke?: Stroke;
}

/** `x0, y0, x1, y1, ...` */
export type Points = readonly number[];

/** Clockwise, in radians from twelve o'clock. */
export interface Arc {
  readonly radius: number;
  readonly from: number;
  readonly to: number;
}

export interface TextStyle {
  readonly size: number;
  readonly bold?: boolean;
  /** Upright where the typeface has no italic, and in large print. */
  readonly italic?: boolean;
  /**
   * `display` is the design's face for titles, which has one weight. `compact` is Source Sans in
   * every design, for text that must fit a small space. Default: `text`.
   */
  readonly face?: "text" | "display" | "compact";
}

/** One line of text on the baseline `y`. */
export interface Text extends TextStyle {
  readonly type: "text";
  readonly x: number;
  readonly y: number;
  readonly text: string;
  /** Which part of the text lies at `x`. Default: `left`. */
  readonly align?: "left" | "centre" | "right";
  /** Default: `text`. */
  readonly ink?: Role;
}

export type Shape =
  | { readonly type: "lines"; readonly lines: readonly Points[]; readonly stroke: Stroke }
  /** Closed outlines, filled by the even-odd rule, or by the non-zero rule as letters are. */
  | ({
      readonly type: "polygons";
      readonly polygons: readonly Points[];
      readonly rule?: "nonzero";
    } & Paint)
  | ({ readonly type: "rect"; readonly radius?: number } & Box & Paint)
  | ({
      readonly type: "circle";
      readonly x: number;
      readonly y: number;
      readonly radius: number;
    } & Paint)
  | {
      readonly type: "arcs";
      readonly x: number;
      readonly y: number;
      readonly arcs: readonly Arc[];
      readonly stroke: Stroke;
    }
  | Text;

/** Where one part of a puzzle sits and how it is scaled, never what it holds. Read-back looks here. */
export interface Region extends Box {
  readonly name: string;
  /** Points per cell, across and down. */
  readonly unit: readonly [number, number];
}

/** Later shapes paint over earlier ones, and none reaches outside the drawing's size. */
export interface Drawing extends Size {
  readonly shapes: readonly Shape[];
  readonly regions?: readonly Region[];
}

/** The room for a drawing, and the edition's limits. */
export interface Frame extends Size, Locale {
  /** The size of body text, such as clues. */
  readonly typeSize: number;
  /** No text is smaller and no line thinner. */
  readonly leastType: number;
  readonly leastLine: number;
  /** Whether the drawing may go on in a second frame of this size, on the facing page. */
  readonly mayContinue: boolean;
  /** For a kind that gives its `scale`: no cell is larger, so that it matches its neighbours. */
  readonly mostCell?: number;
  readonly gallery: Gallery;
  readonly syllablesOf: Syllables;
  measure(text: string, style: TextStyle): number;
}

/** The side of a cell and the size of the type, in points. */
export interface Scale {
  readonly cell: number;
  readonly typeSize: number;
}

export type Fitted =
  | {
      readonly status: "drawn";
      /** One drawing no larger than the frame, or two where it may continue. */
      readonly drawings: readonly Drawing[];
      /** False where it is usable but tight, so a book left to choose gives it more room. */
      readonly isRoomy: boolean;
      /** Where it is given, puzzles that are seen together are drawn again at the smallest. */
      readonly scale?: Scale;
    }
  /** `reason` says what would be too small, and which param to lower. */
  | { readonly status: "too-large"; readonly reason: string };

/** For each alignment, how much of a line's width lies to the left of its `x`. */
export const SHARE_LEFT = { left: 0, centre: 0.5, right: 1 } as const;
