/**
 * A shape as cells. Its edges may overhang the grid or stop short of it by part of a cell, and the
 * fit that leaves the fewest cells half covered is kept, as a font is hinted. Left and right always
 * move together, so a symmetric shape stays symmetric.
 */

import { sizeOf } from "../../../art/silhouette.ts";
import type { Size } from "../../../kit/drawing.ts";
import type { Mask } from "../../../kit/supplies.ts";
import type { Rows } from "../../../proof/grid.ts";

/** For each cell, row by row: the share of it that the shape covers. */
export interface Sketch extends Size {
  readonly cover: Float64Array;
}

/** In cells. Less than half of one, so that the outermost lines are seldom empty. */
const OVERHANGS = [0, 0.2, -0.2, 0.4, -0.35];
/** A shape may be made this much wider or taller, to fill its grid. */
const MOST_STRETCH = 1.15;

/** How many cells a shape spans when it is as large as fits a grid. */
export function spanIn(shape: Size, grid: Size): Size {
  const scale = Math.min(grid.width / shape.width, grid.height / shape.height);
  const span = (own: number, room: number): number =>
    own * scale * MOST_STRETCH >= room ? room : Math.max(1, Math.round(own * scale));
  return { width: span(shape.width, grid.width), height: span(shape.height, grid.height) };
}

export function pixelated(mask: Mask, span: Size): Sketch {
  const own = sizeOf(mask);
  const inkBefore = summedInk(mask);
  let best: { cover: Float64Array; doubt: number } | undefined;
  for (const side of OVERHANGS) {
    const xs = cuts(own.width, span.width, side, side);
    for (const top of OVERHANGS) {
      for (const bottom of OVERHANGS) {
        const cover = coverBetween(xs, cuts(own.height, span.height, top, bottom), inkBefore);
        const doubt = cover.reduce((sum, share) => sum + share * (1 - share), 0);
        if (!best || doubt < best.doubt) best = { cover, doubt };
      }
    }
  }
  return { ...span, cover: best?.cover ?? new Float64Array() };
}

/** Pixel art, with each of its pixels as a square of cells. */
export function enlarged({ rows }: Mask, factor: number): Sketch {
  const [width, height] = [rows[0].length * factor, rows.length * factor];
  const cover = Float64Array.from({ length: width * height }, (_, at) =>
    Number(rows[Math.floor(at / width / factor)][Math.floor((at % width) / factor)] === "#"),
  );
  return { width, height, cover };
}

/** In the middle of a grid that is no smaller. */
export function centred(rows: Rows, { width, height }: Size): Rows {
  const left = ".".repeat((width - rows[0].length) >> 1);
  const top = (height - rows.length + 1) >> 1;
  return Array.from({ length: height }, (_, y) =>
    (left + (rows[y - top] ?? "")).padEnd(width, "."),
  );
}

/** Where the lines of the grid fall among the mask's own pixels. */
function cuts(pixels: number, cells: number, before: number, after: number): number[] {
  const pitch = pixels / (cells + before + after);
  return Array.from({ length: cells + 1 }, (_, at) => (at + before) * pitch);
}

type InkBefore = (x: number, y: number) => number;

function coverBetween(xs: readonly number[], ys: readonly number[], ink: InkBefore): Float64Array {
  const width = xs.length - 1;
  const area = (xs[1] - xs[0]) * (ys[1] - ys[0]);
  const cover = new Float64Array(width * (ys.length - 1));
  let above = xs.map((x) => ink(x, ys[0]));
  for (let y = 1; y < ys.length; y++) {
    const below = xs.map((x) => ink(x, ys[y]));
    for (let x = 0; x < width; x++) {
      cover[(y - 1) * width + x] = (below[x + 1] - below[x] - above[x + 1] + above[x]) / area;
    }
    above = below;
  }
  return cover;
}

/** The ink above and to the left of any point, from a summed-area table. */
function summedInk(mask: Mask): InkBefore {
  const { width, height } = sizeOf(mask);
  const stride = width + 2;
  const sums = new Int32Array(stride * (height + 2));
  for (let y = 0; y <= height; y++) {
    for (let x = 0, inRow = 0; x <= width; x++) {
      if (mask.rows[y]?.[x] === "#") inRow++;
      sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + inRow;
    }
  }
  return (across, down) => {
    const [x, y] = [Math.max(0, Math.min(width, across)), Math.max(0, Math.min(height, down))];
    const [at, dx, dy] = [Math.floor(y) * stride + Math.floor(x), x % 1, y % 1];
    const upper = sums[at] + dx * (sums[at + 1] - sums[at]);
    const lower = sums[at + stride] + dx * (sums[at + stride + 1] - sums[at + stride]);
    return upper + dy * (lower - upper);
  };
}
