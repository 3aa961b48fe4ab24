/** The finished picture on faint squares, with its caption beneath. */

import { column, paragraph } from "../../../kit/compose.ts";
import type { Drawing, Fitted, Frame, Points } from "../../../kit/drawing.ts";
import type { Rows } from "../../../proof/grid.ts";
import type { NonogramPuzzle, NonogramSolution } from "../schema.ts";
import { tooSmall } from "./room.ts";

/** In points, at 8-point type. A picture is easier to know when it is small. */
const CELL = { least: 2.4, roomy: 4, most: 13 };
const ROOMY_SIDE = 66;

export function drawNonogramAnswer(
  _: NonogramPuzzle,
  { rows, caption }: NonogramSolution,
  frame: Frame,
): Fitted {
  const size = { width: rows[0].length, height: rows.length };
  const label = caption ? [drawCaption(caption, frame)] : [];
  const gap = frame.leastType / 4;
  const below = label.reduce((sum, { height }) => sum + gap + height, 0);
  const rim = 2 * frame.leastLine;
  const zoom = Math.max(1, frame.leastType / 8);
  const cell = Math.min(
    (frame.width - 2 * rim) / size.width,
    (frame.height - below - 2 * rim) / size.height,
    CELL.most * zoom,
  );
  if (cell < CELL.least) return { status: "too-large", reason: tooSmall(size) };
  const roomy = Math.max(CELL.roomy, ROOMY_SIDE / Math.max(6, size.width, size.height)) * zoom;
  const drawing = column([drawPicture(rows, cell, rim, frame), ...label], gap);
  return { status: "drawn", drawings: [drawing], isRoomy: cell >= roomy };
}

function drawCaption(caption: string, frame: Frame): Drawing {
  const size = Math.max(frame.leastType, 0.85 * frame.typeSize);
  const text = paragraph(caption, frame, { size, italic: true, align: "centre" });
  const { width, height } = text;
  return {
    ...text,
    regions: [{ name: "caption", x: 0, y: 0, width, height, unit: [width, height] }],
  };
}

function drawPicture(rows: Rows, cell: number, rim: number, { leastLine }: Frame): Drawing {
  const grid = { x: rim, y: rim, width: rows[0].length * cell, height: rows.length * cell };
  const placed = (points: Points): Points => points.map((cells) => rim + cells * cell);
  const lines = [
    ...Array.from(rows[0].slice(1), (_, x) => [x + 1, 0, x + 1, rows.length]),
    ...rows.slice(1).map(({ length }, y) => [0, y + 1, length, y + 1]),
  ];
  return {
    width: grid.width + 2 * rim,
    height: grid.height + 2 * rim,
    shapes: [
      { type: "rect", ...grid, fill: "paper" },
      {
        type: "lines",
        lines: lines.map(placed),
        stroke: { width: leastLine, ink: "faint-grid", cap: "butt" },
      },
      { type: "polygons", polygons: runBoxes(rows).map(placed), rule: "nonzero", fill: "block" },
      { type: "rect", ...grid, stroke: { width: leastLine, ink: "grid" } },
    ],
    regions: [{ name: "grid", ...grid, unit: [cell, cell] }],
  };
}

/** In cells. Fill them as one shape, since a viewer shows hairlines between boxes painted apart. */
export function runBoxes(rows: Rows): Points[] {
  return rows.flatMap((row, y) =>
    Array.from(row.matchAll(/#+/g), ({ index: x, 0: { length } }) => {
      return [x, y, x + length, y, x + length, y + 1, x, y + 1];
    }),
  );
}
