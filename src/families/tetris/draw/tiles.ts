/** Drawing a grid of squares as solid shapes with outlines, whatever the squares stand for. */

import type { Drawing, Frame, Points, Shape, Size, Stroke } from "../../../kit/drawing.ts";
import type { Role } from "../../../kit/ink.ts";
import { EMPTY, type Tiles } from "../model/tiles.ts";

export interface Look {
  inkOf(tile: number): Role;
  /** The line between two different tiles, if they have one. */
  seam(a: number, b: number): Stroke | undefined;
}

export interface Pens {
  readonly faint: Stroke;
  readonly thin: Stroke;
  /** The sides and floor of a board, and the outline of a piece in an answer. */
  readonly side: Stroke;
}

export function pensFor({ leastLine }: Pick<Frame, "leastLine">): Pens {
  const width = Math.max(leastLine, 0.5);
  return {
    faint: { width, ink: "faint-grid", cap: "butt" },
    thin: { width },
    side: { width: Math.max(width, 1) },
  };
}

/** Calls `found` for each longest run of places that have the same value. */
function eachRun<Value>(
  length: number,
  valueAt: (at: number) => Value,
  found: (value: Value, from: number, to: number) => void,
): void {
  for (let from = 0, to = 1; from < length; from = to++) {
    const value = valueAt(from);
    while (to < length && valueAt(to) === value) to++;
    found(value, from, to);
  }
}

function addTo<Key>(paths: Map<Key, Points[]>, key: Key, points: Points): void {
  if (!paths.get(key)?.push(points)) paths.set(key, [points]);
}

export function tileFills(tiles: Tiles, cell: Size, inkOf: Look["inkOf"]): Shape[] {
  const byInk = new Map<Role, Points[]>();
  for (let x = 0; x < tiles[0].length; x++) {
    const [left, right] = [x * cell.width, (x + 1) * cell.width];
    const fill = (ink: Role, from: number, to: number): void => {
      const [top, bottom] = [from * cell.height, to * cell.height];
      if (ink !== "paper") addTo(byInk, ink, [left, top, right, top, right, bottom, left, bottom]);
    };
    eachRun(tiles.length, (y) => inkOf(tiles[y][x]), fill);
  }
  return Array.from(byInk, ([fill, polygons]) => ({ type: "polygons", polygons, fill }));
}

/** Beyond the grid, all is empty. */
export function tileSeams(tiles: Tiles, cell: Size, seam: Look["seam"]): Shape[] {
  const byStroke = new Map<Stroke, Points[]>();
  const between = (a = EMPTY, b = EMPTY): Stroke | undefined => (a === b ? undefined : seam(a, b));
  const line = (stroke: Stroke | undefined, ...ends: Points): void => {
    const points = ends.map((value, at) => value * (at % 2 ? cell.height : cell.width));
    if (stroke) addTo(byStroke, stroke, points);
  };
  for (let y = 0; y <= tiles.length; y++) {
    const above = (x: number): Stroke | undefined => between(tiles[y - 1]?.[x], tiles[y]?.[x]);
    eachRun(tiles[0].length, above, (stroke, from, to) => line(stroke, from, y, to, y));
  }
  for (let x = 0; x <= tiles[0].length; x++) {
    const before = (y: number): Stroke | undefined => between(tiles[y][x - 1], tiles[y][x]);
    eachRun(tiles.length, before, (stroke, from, to) => line(stroke, x, from, x, to));
  }
  const strokes = [...byStroke].sort(([a], [b]) => a.width - b.width);
  return strokes.map(([stroke, lines]) => ({ type: "lines", lines, stroke }));
}

export function drawTiles(tiles: Tiles, cell: Size, look: Look): Drawing {
  return {
    width: tiles[0].length * cell.width,
    height: tiles.length * cell.height,
    shapes: [...tileFills(tiles, cell, look.inkOf), ...tileSeams(tiles, cell, look.seam)],
  };
}

/** The drawing as a region that read-back can find. */
export function asRegion(drawing: Drawing, name: string, cell: Size): Drawing {
  const { width, height } = drawing;
  const region = { name, x: 0, y: 0, width, height, unit: [cell.width, cell.height] as const };
  return { ...drawing, regions: [region] };
}

/** The drawing between two sides, open at the top where the pieces come in. */
export function drawWell(drawing: Drawing, frame: Frame, hasFloor = true): Drawing {
  const { width, height } = drawing;
  const sides = [0, width].map((x) => [x, 0, x, height]);
  const lines = hasFloor ? [...sides, [0, height, width, height]] : sides;
  const well: Shape = { type: "lines", lines, stroke: pensFor(frame).side };
  return { ...drawing, shapes: [...drawing.shapes, well] };
}
