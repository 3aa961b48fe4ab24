/** The marks of a maze's ends: an arrow at each gate, a circle at the start and a star at the goal. */

import type { Points, Shape } from "../../../kit/drawing.ts";
import { distance, type Point } from "../model/grids/lattice.ts";
import { gates } from "../model/maze.ts";
import { CORRIDOR } from "../model/scale.ts";
import { between, placed, type Sheet } from "./sheet.ts";

/** An arrow's outline, as shares of its length: along it from the tail, then across. */
const ARROW: readonly Point[] = [
  [0, 0.13],
  [0.48, 0.13],
  [0.48, 0.36],
  [1, 0],
  [0.48, -0.36],
  [0.48, -0.13],
  [0, -0.13],
];

function arrow(tail: Point, tip: Point): Points {
  const [dx, dy] = [tip[0] - tail[0], tip[1] - tail[1]];
  return ARROW.flatMap(([along, across]) => [
    tail[0] + along * dx - across * dy,
    tail[1] + along * dy + across * dx,
  ]);
}

/** The arrow just outside a gate. In a bay of the shape it is kept short, to stay clear of walls. */
function gateArrow(sheet: Sheet, cell: number, side: number, isEntrance: boolean): Points {
  const { geometry, cellCount, inside } = sheet.maze.lattice;
  const [centre, middle] = [geometry.centre(cell), geometry.middle(cell, side)];
  const step = distance(centre, middle);
  const outBy = (cells: number): Point => between(centre, middle, 1 + cells / step);
  const [x, y] = outBy(1);
  const isInBay =
    cellCount < inside.length && x > 0 && y > 0 && x < geometry.width && y < geometry.height;
  const reach = Math.min((0.94 * sheet.margin) / sheet.scale, isInBay ? 0.9 : 2);
  const [near, far] = [placed(sheet, outBy(0.1)), placed(sheet, outBy(reach))];
  return isEntrance ? arrow(far, near) : arrow(near, far);
}

export function drawArrows(sheet: Sheet): Shape {
  const { maze } = sheet;
  const [entrance] = gates(maze, maze.start);
  const polygons = [...new Set([maze.start, maze.goal])].flatMap((cell) =>
    gates(maze, cell).map((side) =>
      gateArrow(sheet, cell, side, cell === maze.start && side === entrance),
    ),
  );
  return { type: "polygons", polygons, fill: "mark" };
}

function star([x, y]: Point, radius: number): Points {
  return Array.from({ length: 10 }, (_, at) => {
    const [angle, reach] = [(at * Math.PI) / 5, at % 2 ? 0.5 * radius : radius];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  }).flat();
}

export function drawEnds(sheet: Sheet, lineWidth: number): Shape[] {
  const { lattice, start, goal } = sheet.maze;
  const size = sheet.scale * Math.min(1.1, 1.05 * CORRIDOR[lattice.grid]);
  const [x, y] = placed(sheet, lattice.geometry.centre(start));
  const radius = size * (lattice.grid === "polar" && goal === 0 ? 0.7 : 0.35);
  const polygons = [star(placed(sheet, lattice.geometry.centre(goal)), radius)];
  const stroke = { width: lineWidth, cap: "round" } as const;
  return [
    { type: "circle", x, y, radius: 0.26 * size, fill: "start", stroke },
    { type: "polygons", polygons, fill: "goal", stroke },
  ];
}
