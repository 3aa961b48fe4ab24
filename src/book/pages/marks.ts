/** The small shapes that designs are made of. */

import type { Box, Drawing, Paint, Points, Shape, Size, Stroke } from "../../kit/drawing.ts";
import type { Role } from "../../kit/ink.ts";
import type { Look } from "../designs/look.ts";
import type { Item } from "./flow.ts";

/** The thinnest line that every printer takes. */
export const HAIRLINE = 0.75;

export function shapesAt(box: Box, shapes: readonly Shape[]): Item {
  return { drawing: { width: box.width, height: box.height, shapes }, x: box.x, y: box.y };
}

/** A rectangle that, with its outline, stays inside the box. */
export function panelAt(box: Box, paint: Paint, radius = 0): Item {
  return shapesAt(box, [panel(box, (paint.stroke?.width ?? 0) / 2, paint, radius)]);
}

function panel({ width, height }: Size, inset: number, paint: Paint, radius = 0): Shape {
  const size = { width: width - 2 * inset, height: height - 2 * inset };
  return { type: "rect", x: inset, y: inset, ...size, radius, ...paint };
}

/** A box with round ends, which is a circle where it is square. */
export function bubbleAt(box: Box, lineWidth: number): Item {
  const stroke = { width: lineWidth, ink: "heading", cap: "round" } as const;
  return panelAt(box, { fill: "tint", stroke }, box.height);
}

export function diamond(x: number, y: number, radius: number, stretch = 1): Points {
  return [x, y - radius, x + radius * stretch, y, x, y + radius, x - radius * stretch, y];
}

export function star(x: number, y: number, radius: number): Points {
  return Array.from({ length: 10 }, (_, at) => {
    const [angle, reach] = [(at * Math.PI) / 5, at % 2 ? 0.52 * radius : radius];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  }).flat();
}

/** Three diamonds between two hairlines. */
export function flourish(width: number, height: number): Drawing {
  const [x, y] = [width / 2, height / 2];
  const lines = [
    [0, y, x - 2.4 * height, y],
    [x + 2.4 * height, y, width, y],
  ];
  const polygons = [-1, 0, 1].map((at) => diamond(x + at * 1.4 * height, y, at ? y * 0.55 : y));
  const shapes: Shape[] = [
    { type: "lines", lines, stroke: { width: HAIRLINE, ink: "frame", cap: "butt" } },
    { type: "polygons", polygons, fill: "accent" },
  ];
  return { width, height, shapes };
}

export function wave(width: number, height: number, ink: Role = "frame"): Drawing {
  const stroke = { width: Math.max(HAIRLINE, height * 0.32), ink, cap: "round" } as const;
  const [length, swing] = [width - stroke.width, (height - stroke.width) / 2];
  const crests = Math.max(1, Math.round(length / (2.6 * height)));
  const steps = 12 * crests;
  const line = Array.from({ length: steps + 1 }, (_, at) => [
    stroke.width / 2 + (length * at) / steps,
    height / 2 + swing * Math.sin((at * Math.PI) / 6),
  ]).flat();
  return { width, height, shapes: [{ type: "lines", lines: [line], stroke }] };
}

export function frameAt(box: Box, style: Look["frame"], weight = 1): Item {
  const pen = (width: number, more?: Partial<Stroke>): Paint => ({
    stroke: { width: Math.max(HAIRLINE, width * weight), ink: "frame", ...more },
  });
  const radius = 12 * weight;
  const dashes = { cap: "round", dash: [4 * weight, 5 * weight] } as const;
  const shapes: Record<Look["frame"], Shape[]> = {
    none: [],
    line: [panel(box, weight, pen(0.75))],
    double: [panel(box, weight, pen(1.5)), panel(box, 4 * weight, pen(0.5))],
    rounded: [panel(box, weight, pen(2, { cap: "round" }), radius)],
    dashed: [panel(box, weight, pen(1.6, dashes), radius)],
  };
  return shapesAt(box, shapes[style]);
}
