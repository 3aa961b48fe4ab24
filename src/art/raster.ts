/** Outlines as cells. */

import type { Size } from "../kit/drawing.ts";
import type { Artwork, Outlines } from "../kit/gallery.ts";

/** For each cell, row by row: the number of the topmost layer at its middle, or -1 for none. */
export interface Raster extends Size {
  readonly cells: Int16Array;
}

/** The artwork stretched over a grid of this size. */
export function rasterOf(artwork: Artwork<Outlines>, { width, height }: Size): Raster {
  const cells = new Int16Array(width * height).fill(-1);
  const [across, down] = [width / artwork.width, height / artwork.height];
  for (const [layer, outlines] of artwork.layers.entries()) {
    for (const [y, crossings] of crossingsByRow(outlines, down, height).entries()) {
      const columns = crossings
        .map((x) => Math.max(0, Math.min(width, Math.round(x * across))))
        .sort((a, b) => a - b);
      for (let at = 0; at < columns.length; at += 2) {
        cells.fill(layer, y * width + columns[at], y * width + columns[at + 1]);
      }
    }
  }
  return { width, height, cells };
}

/** Where the outlines cross the line through the middle of each row. */
function crossingsByRow(outlines: Outlines, down: number, height: number): number[][] {
  const rows = Array.from({ length: height }, (): number[] => []);
  for (const points of outlines) {
    for (let to = 0, from = points.length - 2; to < points.length; from = to, to += 2) {
      const [y0, y1] = [points[from + 1] * down, points[to + 1] * down];
      const last = Math.min(height, Math.round(Math.max(y0, y1)));
      for (let y = Math.max(0, Math.round(Math.min(y0, y1))); y < last; y++) {
        rows[y].push(points[from] + ((y + 0.5 - y0) / (y1 - y0)) * (points[to] - points[from]));
      }
    }
  }
  return rows;
}
