/** What a page paints, in points from its top left. `order` rises with each painting operation. */

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** One stroked or filled path, with its curves cut into short straight pieces. */
export interface Painted {
  readonly order: number;
  /** `NaN` for an image or a pattern, whose ink we cannot tell. */
  readonly ink: number;
  /** Each is `x0, y0, x1, y1, ...`, and ends on its first point if it is closed. */
  readonly outlines: readonly (readonly number[])[];
  readonly clip: Bounds;
  readonly style:
    | { readonly type: "fill"; readonly isEvenOdd: boolean }
    | {
        readonly type: "stroke";
        readonly width: number;
        readonly cap: "butt" | "round" | "square";
        readonly dash: readonly number[];
      };
}

export interface Glyph {
  readonly order: number;
  readonly ink: number;
  readonly text: string;
  readonly size: number;
  readonly left: number;
  readonly right: number;
  readonly baseline: number;
  readonly clip: Bounds;
  /** One object for each glyph of a font, unless the font is not embedded. */
  readonly shape?: GlyphShape;
}

export interface GlyphShape {
  readonly font: string;
  /** In ems, as pdf.js hands paths over. */
  readonly path: ArrayLike<number>;
}

export interface Marks {
  readonly width: number;
  readonly height: number;
  readonly painted: readonly Painted[];
  readonly glyphs: readonly Glyph[];
}

export function contains(bounds: Bounds, x: number, y: number): boolean {
  return x >= bounds.left && x <= bounds.right && y >= bounds.top && y <= bounds.bottom;
}

export function boundsOf(points: readonly number[]): Bounds {
  return boundsOfAll([points]);
}

export function boundsOfAll(outlines: readonly (readonly number[])[]): Bounds {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const points of outlines) {
    for (let at = 0; at < points.length; at += 2) {
      bounds.left = Math.min(bounds.left, points[at]);
      bounds.right = Math.max(bounds.right, points[at]);
      bounds.top = Math.min(bounds.top, points[at + 1]);
      bounds.bottom = Math.max(bounds.bottom, points[at + 1]);
    }
  }
  return bounds;
}
