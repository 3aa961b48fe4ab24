/** Masks as rows of `#` and `.`: their pieces, their margins, and their fit to another grid. */

import type { Box, Size } from "../kit/drawing.ts";
import type { Mask } from "../kit/supplies.ts";
import type { Cell, Rows } from "../proof/grid.ts";

/** Points sampled along each side of a box. More would not change which cells are kept. */
const MOST_SAMPLES = 4;

export function sizeOf({ rows }: Mask): Size {
  return { width: rows[0].length, height: rows.length };
}

const [INSIDE, OUTSIDE] = [..."#."].map((mark) => mark.charCodeAt(0));

/** `isInside` is asked of each cell's number, row by row. */
export function maskWhere({ width, height }: Size, isInside: (cell: number) => boolean): Mask {
  const codes = new Uint8Array(width * height);
  for (let cell = 0; cell < codes.length; cell++) codes[cell] = isInside(cell) ? INSIDE : OUTSIDE;
  const marks = new TextDecoder().decode(codes);
  return {
    rows: Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width)),
  };
}

/** The share of a box that the shape covers. The box is in the mask's own cells, and may overhang. */
export function coverage({ rows }: Mask, { x, y, width, height }: Box): number {
  const across = Math.min(MOST_SAMPLES, Math.ceil(width));
  const down = Math.min(MOST_SAMPLES, Math.ceil(height));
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
  return maskWhere({ width, height }, (cell) => {
    const [x, y] = [left + (cell % width) * step, top + Math.floor(cell / width) * step];
    return coverage(mask, { x, y, width: step, height: step }) >= 0.5;
  }).rows;
}

/** The parts of a shape that share no side with each other, largest first. */
export function piecesOf({ rows }: Mask): Cell[][] {
  // A blank border spares each step a test for the edge.
  const stride = 2 + rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const isLeft = new Uint8Array(stride * (rows.length + 2));
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) if (row[x] === "#") isLeft[(y + 1) * stride + x + 1] = 1;
  }
  const steps = [1, -1, stride, -stride];
  const pieces: Cell[][] = [];
  for (let first = isLeft.indexOf(1); first >= 0; first = isLeft.indexOf(1, first)) {
    const piece = [first];
    isLeft[first] = 0;
    for (let at = 0; at < piece.length; at++) {
      for (let way = 0; way < steps.length; way++) {
        const next = piece[at] + steps[way];
        if (isLeft[next]) piece.push(next);
        isLeft[next] = 0;
      }
    }
    pieces.push(piece.map((cell) => [(cell % stride) - 1, Math.floor(cell / stride) - 1]));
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
