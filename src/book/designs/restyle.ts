/** A drawing with a design's line weights and corners, so that no kind needs to know of designs. */

import type { Drawing, Shape, Stroke } from "../../kit/drawing.ts";
import type { Design } from "../design.ts";

export function restyled(drawing: Drawing, { look, body }: Design): Drawing {
  const restroked = (stroke: Stroke): Stroke => {
    if (stroke.isExact) return stroke;
    const role = stroke.ink ?? "line";
    const least = Math.min(stroke.width, body.leastLine);
    const width = Math.max(least, stroke.width * (look.weights[role] ?? 1));
    const isWall = role === "wall" || role === "answer-wall";
    // A butt end is cut to meet something, such as the side of a bridge.
    const isRound = isWall && look.corners === "round" && stroke.cap !== "butt";
    return { ...stroke, width, cap: isRound ? "round" : stroke.cap };
  };
  const shapes = drawing.shapes.map(
    (shape): Shape =>
      shape.type !== "text" && shape.stroke ? { ...shape, stroke: restroked(shape.stroke) } : shape,
  );
  return { ...drawing, shapes };
}
