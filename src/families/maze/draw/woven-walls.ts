/** A weave's corridors stand apart on a grey ground, so that one can be seen to pass under another. */

import type { Points, Shape, Stroke } from "../../../kit/drawing.ts";
import { listSides, type Point } from "../model/grids/lattice.ts";
import { TILINGS } from "../model/grids/tilings.ts";
import { gates, passages } from "../model/maze.ts";
import { CORRIDOR } from "../model/scale.ts";
import { between, placed, type Sheet } from "./sheet.ts";
import { strokesOn } from "./strokes.ts";

/** In cells. The ground of neighbouring cells overlaps a little, so that no seam shows. */
const GROUND_WIDTH = 1.06;
/** In points: a line this short draws a square, where one of no length may draw nothing. */
const DOT = 0.02;

/** Walls lie on three lines to a cell: its edge, and the two sides of its corridor. */
const RULED = [0, (1 - CORRIDOR.weave) / 2, (1 + CORRIDOR.weave) / 2];

const { moves, corners } = TILINGS.weave.tileAt(0, 0);

/** Along the middle of every corridor. */
function centreLines(sheet: Sheet): Points[] {
  const { maze, scale } = sheet;
  const { geometry, inside } = maze.lattice;
  const strokes = strokesOn(geometry.width, geometry.height);
  const rooms: Points[] = [];
  for (let cell = 0; cell < inside.length; cell++) {
    const [x, y] = geometry.placeOf(cell);
    for (const side of listSides(passages(maze, cell))) strokes.add(x, y, ...moves[side]);
    if (!inside[cell] || passages(maze, cell) !== 0) continue;
    const [atX, atY] = placed(sheet, geometry.centre(cell));
    rooms.push([atX, atY, atX + DOT, atY]);
  }
  return [...strokes.lines(placed(sheet, [0.5, 0.5]), [scale, scale]), ...rooms];
}

/** From each end's centre out through its gate, to just past the ground. */
function gateLines(sheet: Sheet): Points[] {
  const { maze } = sheet;
  const { centre, middle } = maze.lattice.geometry;
  return [maze.start, maze.goal].flatMap((cell) =>
    gates(maze, cell).map((side) => [
      ...placed(sheet, centre(cell)),
      ...placed(sheet, between(centre(cell), middle(cell, side), GROUND_WIDTH + 0.04)),
    ]),
  );
}

/** A side has a wall across it unless the cell's own floor goes on there, and two along it if it is open. */
function wallLines({ maze, scale, margin }: Sheet): Points[] {
  const { geometry, inside } = maze.lattice;
  const strokes = strokesOn(RULED.length * geometry.width + 1, RULED.length * geometry.height + 1);
  for (let cell = 0; cell < inside.length; cell++) {
    if (!inside[cell]) continue;
    const [x, y] = geometry.placeOf(cell);
    const floor = maze.bridges?.[cell] || maze.open[cell];
    const inner = corners.map(
      ([dx, dy]): Point => [RULED.length * x + 1 + dx, RULED.length * y + 1 + dy],
    );
    for (const [side, move] of moves.entries()) {
      const [from, to] = [inner[side], inner[(side + 1) % inner.length]];
      if (!(floor & (1 << side))) strokes.add(...from, to[0] - from[0], to[1] - from[1]);
      if (maze.open[cell] & (1 << side)) for (const end of [from, to]) strokes.add(...end, ...move);
    }
  }
  const place = (line: number): number =>
    margin + scale * (Math.floor(line / RULED.length) + RULED[line % RULED.length]);
  return strokes.lines([0, 0], [1, 1]).map((line) => line.map(place));
}

export function wovenWalls(sheet: Sheet): Shape[] {
  const lines = centreLines(sheet);
  const floor: Stroke = { width: CORRIDOR.weave * sheet.scale, ink: "paper" };
  return [
    { type: "lines", lines, stroke: { width: GROUND_WIDTH * sheet.scale, ink: "ground" } },
    { type: "lines", lines, stroke: floor },
    { type: "lines", lines: gateLines(sheet), stroke: { ...floor, cap: "butt" } },
    {
      type: "lines",
      lines: wallLines(sheet),
      stroke: {
        width: sheet.wallWidth,
        ink: sheet.wallInk,
        ...(sheet.isThick && { cap: "round", isExact: true }),
      },
    },
  ];
}
