import type { Drawing, Points, Shape, Stroke } from "../../kit/drawing.ts";

/** A drawing made `factor` times as large. Its regions are dropped, so it is only for looking at. */
export function enlarged({ width, height, shapes }: Drawing, factor: number): Drawing {
  return {
    width: width * factor,
    height: height * factor,
    shapes: shapes.map((shape) => enlargedShape(shape, factor)),
  };
}

function enlargedShape(shape: Shape, factor: number): Shape {
  const spread = (points: Points): Points => points.map((value) => value * factor);
  // Lines that grew as fast as the drawing would outweigh those around it.
  const heavier = (stroke: Stroke): Stroke => ({ ...stroke, width: stroke.width * factor ** 0.5 });
  if (shape.type === "lines") {
    return { ...shape, lines: shape.lines.map(spread), stroke: heavier(shape.stroke) };
  }
  if (shape.type === "polygons") {
    const stroke = shape.stroke && heavier(shape.stroke);
    return { ...shape, polygons: shape.polygons.map(spread), stroke };
  }
  const [x, y] = spread([shape.x, shape.y]);
  if (shape.type === "text") return { ...shape, x, y, size: shape.size * factor };
  if (shape.type === "arcs") {
    const arcs = shape.arcs.map((arc) => ({ ...arc, radius: arc.radius * factor }));
    return { ...shape, x, y, arcs, stroke: heavier(shape.stroke) };
  }
  const radius = (shape.radius ?? 0) * factor;
  const common = { x, y, radius, stroke: shape.stroke && heavier(shape.stroke) };
  if (shape.type === "circle") return { ...shape, ...common };
  return { ...shape, ...common, width: shape.width * factor, height: shape.height * factor };
}
