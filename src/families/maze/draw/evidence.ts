/** A refuted maze with its route and its marked cells, in characters and as a picture. */

import type { Drawing, Frame, Shape } from "../../../kit/drawing.ts";
import {
  type EvidenceViews,
  highlighted,
  shortened,
  type View,
  windowOn,
} from "../../../kit/evidence.ts";
import type { Cell, Rows } from "../../../proof/grid.ts";
import type { MazePuzzle } from "../schema.ts";
import { sketchMaze } from "./draw.ts";

interface Marks {
  /** Empty where only cells are shown. */
  readonly route: readonly Cell[];
  readonly marked: readonly Cell[];
}

const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];
const CELLS_A_LINE = 5;

export const mazeEvidence: EvidenceViews<"maze"> = {
  solution(puzzle, { path: route }, rival) {
    const shared = new Set(rival.path.map(String));
    return mazeView(puzzle, { route, marked: route.filter((cell) => !shared.has(String(cell))) });
  },
  cells: ({ puzzle }, marked) => mazeView(puzzle, { route: [], marked }),
  findings: {
    routeUnique: ["the route is unique", "there is no unique route"],
    perfect: ["the maze is perfect", "the maze is not perfect"],
  },
};

function mazeView(puzzle: MazePuzzle, marks: Marks): View {
  return {
    lines() {
      if (puzzle.grid === "square" || puzzle.grid === "weave")
        return typedWalls(puzzle.rows, marks);
      // Characters cannot show slanting walls.
      return listed(marks.route.length > 0 ? marks.route : marks.marked);
    },
    draw: (frame) => drawMarked(puzzle, marks, frame),
  };
}

function drawMarked(puzzle: MazePuzzle, { route, marked }: Marks, frame: Frame): Drawing {
  const { drawing, scale, centreOf } = sketchMaze(puzzle, frame);
  // Not the ink of a route, over which a highlight would not show.
  const stroke = { width: 0.15 * scale, ink: "guide", cap: "round" } as const;
  const line: Shape = { type: "lines", lines: [route.flatMap(centreOf)], stroke };
  const shapes = route.length > 0 ? [line, ...drawing.shapes] : drawing.shapes;
  return highlighted({ ...drawing, shapes }, marked.map(centreOf), 0.6 * scale);
}

/** A wall is shown if the cell on either side has it. */
function typedWalls(rows: Rows, { route, marked }: Marks): string[] {
  const { xs, ys, note } = windowOn(rows, marked[0]);
  const hasWall = (x: number, y: number, side: number): boolean => {
    const digit = Number.parseInt(rows[y]?.[x] ?? ".", 16);
    return !Number.isNaN(digit) && (digit & side) === 0;
  };
  const above = (y: number): string =>
    `${xs.map((x) => (hasWall(x, y, NORTH) || hasWall(x, y - 1, SOUTH) ? "+--" : "+  ")).join("")}+`;
  const left = (x: number, y: number): string =>
    hasWall(x, y, WEST) || hasWall(x - 1, y, EAST) ? "|" : " ";
  const [onRoute, atFault] = [route, marked].map((cells) => new Set(cells.map(String)));
  const floor = (x: number, y: number): string =>
    atFault.has(`${x},${y}`) ? "**" : onRoute.has(`${x},${y}`) ? ".." : "  ";
  const across = (y: number): string =>
    xs.map((x) => left(x, y) + floor(x, y)).join("") + left(xs[0] + xs.length, y);
  return [...ys.flatMap((y) => [above(y), across(y)]), above(ys[0] + ys.length), ...note];
}

function listed(cells: readonly Cell[]): string[] {
  const lines = Array.from({ length: Math.ceil(cells.length / CELLS_A_LINE) }, (_, line) =>
    cells
      .slice(line * CELLS_A_LINE, (line + 1) * CELLS_A_LINE)
      .map(([x, y]) => `[${x}, ${y}]`)
      .join(" "),
  );
  return shortened(lines);
}
