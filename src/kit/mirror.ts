/** Layouts that are read from the right: drawn as usual and mirrored, and mirrored again to be read. */

import type { Drawing, Points, Shape } from "./drawing.ts";
import type { Scan } from "./reader.ts";

const OPPOSITE = { left: "right", centre: "centre", right: "left" } as const;

/** Left and right change places. Each text moves as a whole, and stays legible. */
export function mirrored(drawing: Drawing): Drawing {
  const { width, shapes, regions } = drawing;
  return {
    ...drawing,
    shapes: shapes.map((shape) => mirroredShape(shape, width)),
    regions: regions?.map((region) => ({ ...region, x: width - region.x - region.width })),
  };
}

function mirroredShape(shape: Shape, width: number): Shape {
  const flip = (points: Points): Points => points.map((it, at) => (at % 2 ? it : width - it));
  switch (shape.type) {
    case "lines":
      return { ...shape, lines: shape.lines.map(flip) };
    case "polygons":
      return { ...shape, polygons: shape.polygons.map(flip) };
    case "rect":
      return { ...shape, x: width - shape.x - shape.width };
    case "circle":
      return { ...shape, x: width - shape.x };
    case "arcs": {
      const arcs = shape.arcs.map(({ radius, from, to }) => ({ radius, from: -to, to: -from }));
      return { ...shape, x: width - shape.x, arcs };
    }
    case "text":
      return { ...shape, x: width - shape.x, align: OPPOSITE[shape.align ?? "left"] };
  }
}

/** The region with its lengths counted from the right. */
export function mirroredScan(scan: Scan): Scan {
  const { width, origin, unit } = scan;
  return {
    ...scan,
    origin: { ...origin, x: origin.x + width * unit[0] },
    unit: [-unit[0], unit[1]],
    texts: scan.texts.map((it) => ({ ...it, x: width - it.x, left: width - 2 * it.x + it.left })),
    shows: (role, x, y) => scan.shows(role, width - x, y),
    roleAt: (x, y, among) => scan.roleAt(width - x, y, among),
    textIn: (x, y, across, down) => scan.textIn(width - x - across, y, across, down),
  };
}
