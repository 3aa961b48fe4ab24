/** Holds a drawing to its frame. */

import assert from "node:assert/strict";
import { type Drawing, type Fitted, type Frame, SHARE_LEFT, type Shape } from "../kit/drawing.ts";

export function drawn(fitted: Fitted | undefined): readonly Drawing[] {
  if (fitted?.status === "drawn") return fitted.drawings;
  assert.fail(`It was not drawn: ${fitted?.reason}`);
}

/** Half a point of slack, for the half of a border that lies outside its path. */
const SLACK = 0.51;

/** Nothing reaches outside the drawing or the frame, and nothing is under the frame's limits. */
export function assertWithin(drawing: Drawing, room: Frame): void {
  const { width, height } = drawing;
  assert(
    width <= room.width + 0.01 && height <= room.height + 0.01,
    `A drawing of ${width} by ${height} is larger than its frame of ${room.width} by ${room.height}.`,
  );
  for (const shape of drawing.shapes) {
    const { xs, ys } = extent(shape, room);
    const isOutside =
      xs.some((x) => !(x >= -SLACK && x <= width + SLACK)) ||
      ys.some((y) => !(y >= -SLACK && y <= height + SLACK));
    const isFaint =
      shape.type === "text"
        ? shape.size < room.leastType - 1e-6
        : shape.stroke !== undefined && shape.stroke.width < room.leastLine - 1e-6;
    if (!isOutside && !isFaint) continue;
    const fault = isOutside ? "reaches outside its drawing" : "is under the least type or line";
    assert.fail(`A shape ${fault}: ${JSON.stringify(shape).slice(0, 200)}`);
  }
}

/** The drawings of a puzzle or an answer, which must all be within the frame. */
export function drawnWithin(fitted: Fitted | undefined, room: Frame): readonly Drawing[] {
  const drawings = drawn(fitted);
  assert(drawings.length === 1 || room.mayContinue, "It goes on in a frame that it was not given.");
  for (const drawing of drawings) assertWithin(drawing, room);
  return drawings;
}

function extent(shape: Shape, room: Frame): { xs: number[]; ys: number[] } {
  if (shape.type === "lines" || shape.type === "polygons") {
    const points = (shape.type === "lines" ? shape.lines : shape.polygons).flat();
    return { xs: points.filter((_, at) => at % 2 === 0), ys: points.filter((_, at) => at % 2) };
  }
  const { x, y } = shape;
  switch (shape.type) {
    case "rect":
      return { xs: [x, x + shape.width], ys: [y, y + shape.height] };
    case "circle":
      return { xs: [x - shape.radius, x + shape.radius], ys: [y - shape.radius, y + shape.radius] };
    case "arcs": {
      const ends = shape.arcs.flatMap(({ radius, from, to }) =>
        [from, (from + to) / 2, to].map((angle) => ({ radius, angle })),
      );
      return {
        xs: ends.map(({ radius, angle }) => x + radius * Math.sin(angle)),
        ys: ends.map(({ radius, angle }) => y - radius * Math.cos(angle)),
      };
    }
    case "text": {
      const width = room.measure(shape.text, shape);
      const left = x - width * SHARE_LEFT[shape.align ?? "left"];
      return { xs: [left, left + width], ys: [y - shape.size * 0.66, y] };
    }
  }
}
