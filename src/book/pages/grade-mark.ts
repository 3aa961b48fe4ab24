/** A grade as a sign: one to three of three dots, diamonds, bars or stars filled. */

import type { Drawing, Paint, Shape } from "../../kit/drawing.ts";
import { GRADES, type Grade } from "../../proof/record.ts";
import type { Design } from "../design.ts";
import type { Look } from "../designs/look.ts";
import { diamond, star } from "./marks.ts";

interface Sign {
  /** In ems of small type. */
  readonly radius: number;
  /** From one sign to the next, in radii. */
  readonly pitch: number;
  /** `step` counts from 0 for the easiest. */
  shape(x: number, y: number, radius: number, paint: Paint, step: number): Shape;
}

const SIGNS: Readonly<Record<Look["gradeMark"], Sign>> = {
  dots: {
    radius: 0.3,
    pitch: 2.9,
    shape: (x, y, radius, paint) => ({ type: "circle", x, y, radius, ...paint }),
  },
  diamonds: {
    radius: 0.38,
    pitch: 2.3,
    shape: (x, y, radius, paint) => ({
      type: "polygons",
      polygons: [diamond(x, y, radius)],
      ...paint,
    }),
  },
  bars: {
    radius: 0.6,
    pitch: 1.05,
    shape(x, y, radius, paint, step) {
      const [width, height] = [radius * 0.65, radius * (0.8 + 0.6 * step)];
      return { type: "rect", x: x - radius, y: y + radius - height, width, height, ...paint };
    },
  },
  stars: {
    radius: 0.72,
    pitch: 2.15,
    shape: (x, y, radius, paint) => ({
      type: "polygons",
      polygons: [star(x, y, radius)],
      ...paint,
    }),
  },
};

export function gradeMark(grade: Grade, { type, body, look }: Design): Drawing {
  const sign = SIGNS[look.gradeMark];
  const radius = type.small * sign.radius;
  const pitch = radius * sign.pitch;
  const width = Math.max(body.leastLine, type.small * 0.075);
  const stroke = { width, ink: "accent", cap: "round" } as const;
  const shapes = GRADES.map((_, at) => {
    const fill = at <= GRADES.indexOf(grade) ? "accent" : undefined;
    return sign.shape(radius + at * pitch, radius, radius - width / 2, { fill, stroke }, at);
  });
  return { width: 2 * (radius + pitch), height: 2 * radius, shapes };
}
