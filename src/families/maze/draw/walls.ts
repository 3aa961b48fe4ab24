/** The walls of each grid, merged into long lines, with a heavier border. */

import type { Shape } from "../../../kit/drawing.ts";
import { beyond, type Point } from "../model/grids/lattice.ts";
import { TILINGS, type Tiling } from "../model/grids/tilings.ts";
import { roundedWalls, type Wall } from "./chains.ts";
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

/** All of one weight, so that a corner can be rounded where the border meets no other wall. */
function thickWalls(sheet: Sheet, { stride, pitch, tileAt }: Tiling): Shape {
  const { lattice, open } = sheet.maze;
  const walls = [...lattice.inside.keys()].flatMap((cell) => {
    if (!lattice.inside[cell]) return [];
    const [x, y] = lattice.geometry.placeOf(cell);
    const { sides, corners } = tileAt(x, y);
    const points = corners.map(
      ([dx, dy]): Point => [(x * stride[0] + dx) * pitch[0], (y * stride[1] + dy) * pitch[1]],
    );
    return sides.flatMap((side, at): Wall[] => {
      const isDrawnAlready =
        lattice.exits[cell] & (1 << side) && beyond(lattice, cell, side) < cell;
      if (open[cell] & (1 << side) || isDrawnAlready) return [];
      return [[points[at], points[(at + 1) % points.length]]];
    });
  });
  return roundedWalls(sheet, walls);
}

export function drawWalls(sheet: Sheet): Shape[] {
  const { grid } = sheet.maze.lattice;
  if (grid === "polar") return polarWalls(sheet);
  if (grid === "weave") return wovenWalls(sheet);
  return sheet.isThick ? [thickWalls(sheet, TILINGS[grid])] : tiledWalls(sheet, TILINGS[grid]);
}
