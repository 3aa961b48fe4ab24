/** The empty grid. Its lines run on between the numbers, and every fifth is heavy, for counting. */

import { centredText } from "../../../kit/compose.ts";
import {
  type Box,
  type Drawing,
  type Fitted,
  type Frame,
  POINTS_PER_MM,
  type Points,
  type Shape,
} from "../../../kit/drawing.ts";
import type { NonogramPuzzle } from "../schema.ts";
import { cross, filled } from "./marks.ts";
import {
  leastCell,
  type Metrics,
  metricsOf,
  numbersOf,
  RIM,
  type Room,
  roomOf,
  SPACING,
  tooSmall,
  widthOf,
} from "./room.ts";

/** Large cells are slow to shade. The smallest grids are for children, who need them larger. */
const CELL = { roomy: 5.2 * POINTS_PER_MM, most: 9.5 * POINTS_PER_MM, child: 13 * POINTS_PER_MM };
/** Left free beside a puzzle where there is room, or its numbers would seem to be its neighbour's. */
const AIR = 14;

export function drawNonogram(puzzle: NonogramPuzzle, frame: Frame): Fitted {
  const size = { width: puzzle.columnClues.length, height: puzzle.rowClues.length };
  const room = roomOf(frame);
  const isSmall = Math.max(size.width, size.height) < 10;
  const roomy = Math.max(isSmall ? CELL.most : CELL.roomy, 1.1 * leastCell(room));
  const most = Math.min(
    frame.mostCell ?? Infinity,
    Math.max(roomy + 1, isSmall ? CELL.child : CELL.most),
  );
  const airy = metricsOf(puzzle, { ...room, width: room.width - AIR }, most);
  const metrics = airy && airy.cell >= roomy ? airy : metricsOf(puzzle, room, most);
  if (!metrics) return { status: "too-large", reason: tooSmall(size) };
  return {
    status: "drawn",
    drawings: [drawGrid(puzzle, metrics, room, frame)],
    isRoomy: metrics === airy,
    scale: { cell: metrics.cell, typeSize: metrics.typeSize },
  };
}

function drawGrid(puzzle: NonogramPuzzle, metrics: Metrics, room: Room, frame: Frame): Drawing {
  const { rowClues, columnClues, givens = [] } = puzzle;
  const { cell, left, top } = metrics;
  const grid = {
    x: left,
    y: top,
    width: columnClues.length * cell,
    height: rowClues.length * cell,
  };
  const marks = givens.map(({ at: [x, y], filled: isFilled }) => {
    const box = { x: left + x * cell, y: top + y * cell, width: cell, height: cell };
    return isFilled ? filled(box) : cross(box, frame);
  });
  const unit = [cell, cell] as const;
  return {
    width: left + grid.width + RIM,
    height: top + grid.height + RIM,
    shapes: [
      { type: "rect", ...grid, fill: "paper" },
      ...marks,
      ...ruling(grid, cell, frame),
      ...numbers(puzzle, metrics, room),
    ],
    regions: [
      { name: "grid", ...grid, unit },
      { name: "row-clues", ...grid, x: 0, width: left, unit },
      { name: "column-clues", ...grid, y: 0, height: top, unit },
    ],
  };
}

function ruling(grid: Box, cell: number, { leastLine }: Frame): Shape[] {
  const [right, bottom] = [grid.x + grid.width, grid.y + grid.height];
  const steps = (length: number, every: number): number[] => {
    const count = Math.round(length / cell);
    const all = Array.from({ length: count + 1 }, (_, at) => at);
    return all.filter((at) => at % every === 0 || at === count).map((at) => at * cell);
  };
  const lines = (every: number, fromX: number, fromY: number): Points[] => [
    ...steps(grid.width, every).map((x) => [grid.x + x, fromY, grid.x + x, bottom]),
    ...steps(grid.height, every).map((y) => [fromX, grid.y + y, right, grid.y + y]),
  ];
  const heavy = Math.min(1.4 * RIM, Math.max(2 * leastLine, cell / 16));
  return [
    {
      type: "lines",
      lines: lines(1, RIM, RIM),
      stroke: { width: leastLine, ink: "grid", cap: "butt" },
    },
    { type: "lines", lines: lines(5, RIM, RIM), stroke: { width: leastLine, cap: "butt" } },
    { type: "lines", lines: lines(5, grid.x, grid.y), stroke: { width: heavy } },
  ];
}

/** Each line's numbers end at the grid. */
function numbers({ rowClues, columnClues }: NonogramPuzzle, metrics: Metrics, room: Room): Shape[] {
  const { cell, typeSize: size, left, top } = metrics;
  const beside = rowClues.flatMap((runs, row) => {
    const texts = numbersOf(runs);
    const widths = texts.map((text) => widthOf(text, room) * size);
    const end = left - (size * SPACING.across) / 4;
    return texts.map((text, at) => {
      const x = widths.slice(at).reduce((edge, width) => edge - width, end);
      return centredText(
        text,
        { x, y: top + row * cell, width: widths[at], height: cell },
        { size },
      );
    });
  });
  const height = SPACING.down * size;
  const above = columnClues.flatMap((runs, column) =>
    numbersOf(runs).map((text, at, { length }) => {
      const y = top - (length - at + 0.15) * height;
      return centredText(text, { x: left + column * cell, y, width: cell, height }, { size });
    }),
  );
  return [...beside, ...above];
}
