/** An arrow for each way that the words may run. */

import { row } from "../../../kit/compose.ts";
import type { Drawing, Frame } from "../../../kit/drawing.ts";
import { VECTORS } from "../model/directions.ts";
import type { Direction } from "../schema.ts";

/** In sides of the arrow's square, from its middle: along the arrow, and across it. */
// biome-ignore format: pairs
const [HEAD, SHAFT] = [[[0.46, 0], [0.04, 0.22], [0.04, -0.22]], [[-0.42, 0], [0.1, 0]]];

export function drawArrows(directions: readonly Direction[], side: number, frame: Frame): Drawing {
  const stroke = { width: Math.max(frame.leastLine, side / 12), ink: "mark", cap: "butt" } as const;
  const arrows = directions.map((direction): Drawing => {
    const [dx, dy] = VECTORS[direction].map((part) => part / Math.hypot(...VECTORS[direction]));
    const turned = (points: number[][]): number[] =>
      points.flatMap(([along, across]) => [
        side * (0.5 + along * dx - across * dy),
        side * (0.5 + along * dy + across * dx),
      ]);
    const box = { width: side, height: side };
    return {
      ...box,
      shapes: [
        { type: "lines", lines: [turned(SHAFT)], stroke },
        { type: "polygons", polygons: [turned(HEAD)], fill: "mark" },
      ],
      regions: [{ name: "arrow", x: 0, y: 0, ...box, unit: [side, side] }],
    };
  });
  return row(arrows, side / 2);
}
