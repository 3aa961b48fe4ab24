/** The cells of a grid before it has letters: `.` for a cell and `#` for none. */

import { cropped, fitMask, piecesOf, sizeOf } from "../../../art/silhouette.ts";
import type { Size } from "../../../kit/drawing.ts";
import type { Mask } from "../../../kit/supplies.ts";
import type { Rows } from "../../../proof/grid.ts";
import { Grid, NO_CELL } from "../model/grid.ts";
import type { Direction } from "../schema.ts";

/** In cells. A smaller island looks like a misprint. */
const LEAST_PIECE = 4;

/** As large as fits the box. Nothing is left of a mask that is too fine for it. */
export function blankRows(box: Size, mask?: Mask): Rows {
  if (!mask) return new Array<string>(box.height).fill(".".repeat(box.width));
  const marks = Array.from({ length: box.height }, () => new Array<string>(box.width).fill("."));
  const pieces = piecesOf({ rows: fitMask(mask, box) });
  for (const [x, y] of pieces.filter(({ length }) => length >= LEAST_PIECE).flat())
    marks[y][x] = "#";
  const { rows = ["."] } = cropped(marks.map((row) => row.join(""))) ?? {};
  return rows.map((row) => row.replace(/./g, (mark) => (mark === "#" ? "." : "#")));
}

/** A box in the mask's proportions, with this longer side. */
export function boxAround(mask: Mask, side: number): Size {
  const { width, height } = sizeOf(mask);
  const scale = side / Math.max(width, height);
  return { width: Math.round(width * scale) || 1, height: Math.round(height * scale) || 1 };
}

export function cellCountOf(rows: Rows): number {
  return rows.join("").replaceAll("#", "").length;
}

/** The lengths of the unbroken lines of cells, the longest first. */
export function lineLengths(rows: Rows, directions: readonly Direction[]): number[] {
  const grid = new Grid(rows);
  const lengths: number[] = [];
  for (const step of new Set(directions.map((direction) => Math.abs(grid.stepOf(direction))))) {
    for (const start of grid.cells) {
      if (grid.letters[start - step] !== NO_CELL) continue;
      let length = 1;
      while (grid.letters[start + length * step] !== NO_CELL) length++;
      lengths.push(length);
    }
  }
  return lengths.sort((a, b) => b - a);
}
