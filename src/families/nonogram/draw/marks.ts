/** A cell that is filled, and one that is crossed out. */

import type { Box, Frame, Shape } from "../../../kit/drawing.ts";

/** As a share of the cell's side: between its edge and the ends of its cross. */
const CROSS_INSET = 0.28;

export function cross({ x, y, width, height }: Box, { leastLine }: Frame): Shape {
  const inset = CROSS_INSET * width;
  const [left, top, right, bottom] = [x + inset, y + inset, x + width - inset, y + height - inset];
  return {
    type: "lines",
    lines: [
      [left, top, right, bottom],
      [left, bottom, right, top],
    ],
    stroke: { width: Math.max(leastLine, width / 14), cap: "round" },
  };
}

export function filled(box: Box): Shape {
  return { type: "rect", ...box, fill: "block" };
}
