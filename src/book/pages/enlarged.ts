import type { Drawing, Points, Shape, Stroke } from "../../kit/drawing.ts";

/** A drawing made `factor` times as large. */
export function enlarged(drawing: Drawing, factor: number): Drawing {
  if (factor === 1) return drawing;
  return {
    width: drawing.width * factor,
    height: drawing.height * factor,
    shapes: drawing.shapes.map((shape) => enlargedShape(shape, factor)),
    regions: drawing.regions?.map(({ name, x, y, width, height, unit }) => ({
      name,
      x: x * factor,
      y: y * factor,
      width: width * factor,
      height: height * factor,
      unit: [unit[0] * factor, unit[1] * factor],
    })),
  };
}

function enlargedShape(shape: Shape, factor: number): Shape {
  const spread = (points: Points): Points => points.map((value) => value * factor);
  // Some strokes are shapes, such as the floor of a woven maze, so they grow with the rest.
  const heavier = (stroke: Stroke): Stroke => ({
    ...stroke,
    width: stroke.width * factor,
    dash: stroke.dash && [stroke.dash[0] * factor, stroke.dash[1] * factor],
  });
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
