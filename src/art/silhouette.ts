/** Fitting a mask to a grid of another size. */

import type { Box, Size } from "../kit/drawing.ts";
import type { Mask } from "../kit/supplies.ts";
import type { Cell, Rows } from "../proof/grid.ts";

/** Points sampled along each side of a box. More would not change which cells are kept. */
const MOST_SAMPLES = 4;

export function sizeOf({ rows }: Mask): Size {
  return { width: rows[0].length, height: rows.length };
}

/** The share of a box that the shape covers. The box is in the mask's own cells, and may overhang. */
export function coverage({ rows }: Mask, { x, y, width, height }: Box): number {
  const [across, down] = [width, height].map((side) => Math.min(MOST_SAMPLES, Math.ceil(side)));
  let covered = 0;
  for (let line = 0; line < down; line++) {
    const row = rows[Math.floor(y + ((line + 0.5) * height) / down)] ?? "";
    for (let at = 0; at < across; at++) {
      if (row[Math.floor(x + ((at + 0.5) * width) / across)] === "#") covered++;
    }
  }
  return covered / (across * down);
}

/** The shape as large as it fits in `size`, centred, in its own proportions. */
export function fitMask(mask: Mask, { width, height }: Size): Rows {
  const own = sizeOf(mask);
  const step = Math.max(own.width / width, own.height / height);
  const [left, top] = [(own.width - width * step) / 2, (own.height - height * step) / 2];
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const box = { x: left + x * step, y: top + y * step, width: step, height: step };
      return coverage(mask, box) >= 0.5 ? "#" : ".";
    }).join(""),
  );
}

/** The parts of a shape that share no side with each other, largest first. */
export function piecesOf({ rows }: Mask): Cell[][] {
  const isLeft = rows.map((row) => Uint8Array.from(row, (mark) => Number(mark === "#")));
  const take = (x: number, y: number, piece: Cell[]): void => {
    if (!isLeft[y]?.[x]) return;
    isLeft[y][x] = 0;
    piece.push([x, y]);
  };
  const pieces: Cell[][] = [];
  for (const [top, row] of isLeft.entries()) {
    for (let left = row.indexOf(1); left >= 0; left = row.indexOf(1, left)) {
      const piece: Cell[] = [];
      take(left, top, piece);
      for (const [x, y] of piece) {
        take(x + 1, y, piece);
        take(x - 1, y, piece);
        take(x, y + 1, piece);
        take(x, y - 1, piece);
      }
      pieces.push(piece);
    }
  }
  return pieces.sort((a, b) => b.length - a.length);
}

/** Rows of `#` and `.` without their blank margins, or nothing if all is blank. */
export function cropped(rows: Rows): Mask | undefined {
  const isInked = (row: string): boolean => row.includes("#");
  const kept = rows.slice(rows.findIndex(isInked), rows.findLastIndex(isInked) + 1);
  const inked = kept.filter(isInked);
  if (inked.length === 0) return undefined;
  const left = Math.min(...inked.map((row) => row.indexOf("#")));
  const right = Math.max(...inked.map((row) => row.lastIndexOf("#"))) + 1;
  return { rows: kept.map((row) => row.padEnd(right, ".").slice(left, right)) };
}
