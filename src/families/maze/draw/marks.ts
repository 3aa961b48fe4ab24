/** The marks of a maze's ends: an arrow at each gate, a circle at the start and a star at the goal. */

import type { Points, Shape } from "../../../kit/drawing.ts";
import { ARROW_SPAN, rayThrough } from "../model/floor.ts";
import { distance, type Point } from "../model/grids/lattice.ts";
import { gates } from "../model/maze.ts";
import { CORRIDOR, marginCells } from "../model/scale.ts";
import { placed, type Sheet } from "./sheet.ts";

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

/** In cells. Outside an outline, an arrow grows with the margin up to this length. */
const LONGEST_ARROW = 1.25;

/**
 * Where the arrow at a gate begins and ends, in cells from the centre of the gate's cell. In a bay
 * of the shape it is kept short, to stay clear of walls.
 */
export function arrowSpan(sheet: Sheet, cell: number, side: number): readonly [number, number] {
  if (sheet.outline) {
    const [near, far] = ARROW_SPAN;
    return [
      near,
      Math.min(
        near + LONGEST_ARROW,
        far + sheet.margin / sheet.scale - marginCells({ isOutlined: true }),
      ),
    ];
  }
  const { lattice } = sheet.maze;
  const { geometry, cellCount, inside } = lattice;
  const step = distance(geometry.centre(cell), geometry.middle(cell, side));
  const [x, y] = rayThrough(lattice, cell, side)(step + 1);
  const isInBay =
    cellCount < inside.length && x > 0 && y > 0 && x < geometry.width && y < geometry.height;
  return [step + 0.1, step + Math.min((0.94 * sheet.margin) / sheet.scale, isInBay ? 0.9 : 2)];
}

function gateArrow(sheet: Sheet, cell: number, side: number, isEntrance: boolean): Points {
  const at = rayThrough(sheet.maze.lattice, cell, side);
  const [near, far] = arrowSpan(sheet, cell, side).map((ahead) => placed(sheet, at(ahead)));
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
  const shrink = sheet.outline || sheet.isThick ? 0.8 : 1;
  const size = shrink * sheet.scale * Math.min(1.1, 1.05 * CORRIDOR[lattice.grid]);
  const [x, y] = placed(sheet, lattice.geometry.centre(start));
  const radius = size * (lattice.grid === "polar" && goal === 0 ? 0.7 : 0.35);
  const polygons = [star(placed(sheet, lattice.geometry.centre(goal)), radius)];
  const stroke = {
    width: lineWidth,
    cap: "round",
    ...(sheet.outline && { isExact: true }),
  } as const;
  const marks: Shape[] = [
    { type: "circle", x, y, radius: 0.26 * size, fill: "start", stroke },
    { type: "polygons", polygons, fill: "goal", stroke },
  ];
  return sheet.hasCentrePicture ? marks.slice(0, 1) : marks;
}
