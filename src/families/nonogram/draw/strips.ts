/** Single rows with their numbers, one under another, for a lesson. */

import { centredText } from "../../../kit/compose.ts";
import type { Drawing, Frame, Shape } from "../../../kit/drawing.ts";
import { cross, filled } from "./marks.ts";

/** In `cells`, `#` is filled, `x` is crossed out, `~` is shaded as a trial, and `.` is open. */
export type Strip = readonly [numbers: string, cells: string];

/** In cells: the room for the numbers, and the step from one row to the next. */
const LEFT = 2;
const PITCH = 1.35;

export function drawStrips(strips: readonly Strip[], frame: Frame): Drawing {
  const { leastLine: rim, typeSize: size } = frame;
  const [across, down] = [LEFT + strips[0][1].length, PITCH * (strips.length - 1) + 1];
  const cell = Math.min(
    1.5 * size,
    (frame.width - 2 * rim) / across,
    (frame.height - 2 * rim) / down,
  );
  const shapes = strips.flatMap(([numbers, cells], row) => {
    const y = rim + row * PITCH * cell;
    const boxes = Array.from(cells).flatMap((mark, at): Shape[] => {
      const box = { x: (LEFT + at) * cell, y, width: cell, height: cell };
      const fill = mark === "~" ? "shaded-cell" : "paper";
      return [
        mark === "#" ? filled(box) : { type: "rect", ...box, fill },
        { type: "rect", ...box, stroke: { width: rim, ink: "grid" } },
        ...(mark === "x" ? [cross(box, frame)] : []),
      ];
    });
    return [
      centredText(numbers, { x: 0, y, width: LEFT * cell, height: cell }, { size }),
      ...boxes,
    ];
  });
  return { width: across * cell + rim, height: down * cell + 2 * rim, shapes };
}
