/** Shading, circles and bars. Each is drawn where read/marks.ts looks for it. */

import type { Frame, Shape } from "../../../kit/drawing.ts";
import { RIM } from "../model/cell-sizes.ts";
import type { Diagram } from "../model/slots.ts";

/** In cells. */
const CIRCLE_RADIUS = 0.46;
const BAR_WIDTH = 0.13;
/** A circle leaves out the corner with the cell's number. In turns from twelve o'clock. */
const BESIDE_NUMBER = { from: 0.07, to: 0.765 };

/** It goes under the ruling. */
export function shading({ marks }: Diagram, cell: number): Shape[] {
  return (marks?.shaded ?? []).map(([x, y]) => ({
    type: "rect",
    x: RIM + x * cell,
    y: RIM + y * cell,
    width: cell,
    height: cell,
    fill: "shaded-cell",
  }));
}

export function circles(
  diagram: Diagram,
  cell: number,
  frame: Frame,
  isNumbered: boolean,
): Shape[] {
  const stroke = { width: Math.max(frame.leastLine, 0.5), cap: "butt" } as const;
  const radius = CIRCLE_RADIUS * cell;
  const arc = {
    radius,
    from: BESIDE_NUMBER.from * 2 * Math.PI,
    to: BESIDE_NUMBER.to * 2 * Math.PI,
  };
  return (diagram.marks?.circled ?? []).map(([x, y]) => {
    const centre = { x: RIM + (x + 0.5) * cell, y: RIM + (y + 0.5) * cell };
    return isNumbered && diagram.slots.some((slot) => slot.x === x && slot.y === y)
      ? { type: "arcs", ...centre, arcs: [arc], stroke }
      : { type: "circle", ...centre, radius, stroke };
  });
}

export function bars({ marks }: Diagram, cell: number, { leastLine }: Frame): Shape[] {
  const lines = (marks?.bars ?? []).map(({ at: [x, y], side }) =>
    (side === "top" ? [x, y, x + 1, y] : [x, y, x, y + 1]).map((value) => RIM + value * cell),
  );
  const stroke = { width: Math.max(2 * leastLine, BAR_WIDTH * cell), cap: "butt" } as const;
  return lines.length > 0 ? [{ type: "lines", lines, stroke }] : [];
}
