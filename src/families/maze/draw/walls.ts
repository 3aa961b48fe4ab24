/** The walls of each grid, merged into long lines, with a heavier border. */

import type { Shape } from "../../../kit/drawing.ts";
import { TILINGS, type Tiling } from "../model/grids/tilings.ts";
import { polarWalls } from "./polar-walls.ts";
import { type Sheet, wallStrokes } from "./sheet.ts";
import { strokesOn } from "./strokes.ts";
import { wovenWalls } from "./woven-walls.ts";

function tiledWalls(sheet: Sheet, { stride, overhang, pitch, tileAt }: Tiling): Shape[] {
  const { maze, scale, margin } = sheet;
  const { exits, inside, geometry, grid } = maze.lattice;
  const [columns, rows] = [geometry.rowStarts[1], geometry.rowStarts.length - 1];
  const [inner, border] = [0, 1].map(() =>
    strokesOn(columns * stride[0] + overhang[0] + 1, rows * stride[1] + overhang[1] + 1),
  );
  for (let y = 0, cell = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++, cell++) {
      if (!inside[cell]) continue;
      const { sides, corners } = tileAt(x, y);
      for (let at = 0; at < sides.length; at++) {
        if (maze.open[cell] & (1 << sides[at])) continue;
        const from = corners[at];
        const to = corners[at + 1 < sides.length ? at + 1 : 0];
        const walls = exits[cell] & (1 << sides[at]) ? inner : border;
        walls.add(
          x * stride[0] + from[0],
          y * stride[1] + from[1],
          to[0] - from[0],
          to[1] - from[1],
        );
      }
    }
  }
  return wallStrokes(sheet, grid === "square" ? "square" : "round").map((stroke, at) => ({
    type: "lines",
    lines: [inner, border][at].lines([margin, margin], [pitch[0] * scale, pitch[1] * scale]),
    stroke,
  }));
}

export function drawWalls(sheet: Sheet): Shape[] {
  const { grid } = sheet.maze.lattice;
  if (grid === "polar") return polarWalls(sheet);
  return grid === "weave" ? wovenWalls(sheet) : tiledWalls(sheet, TILINGS[grid]);
}
