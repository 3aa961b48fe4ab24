/** Smooth outlines round the cells of a raster. */

import type { Points, Size } from "../kit/drawing.ts";

/** Rounds of averaging each point with its neighbours. They even out steps of about three cells. */
const SMOOTHING = 12;
/** In cells: how far a simplified outline may stray. */
const TOLERANCE = 0.1;
/** An outline with less area than this for each cell of its length is a crack or a speck. */
const LEAST_THICKNESS = 0.9;

/** East, south, west and north. */
const MOVES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
/** From a corner, the cell ahead and to the right for each move. The one to the left comes before it. */
const AHEAD = [
  [0, 0],
  [-1, 0],
  [-1, -1],
  [0, -1],
] as const;

/** `cells` is 1 inside the shape, row by row. The outlines are closed, for the even-odd rule. */
export function contoursOf(cells: Uint8Array, size: Size, tolerance = TOLERANCE): Points[] {
  const { width } = size;
  /** Whether the top edge of a cell is part of an outline already. */
  const isTraced = new Uint8Array(cells.length);
  const contours: Points[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (!cells[cell] || isTraced[cell] || (cell >= width && cells[cell - width])) continue;
    const steps = trace(cells, size, cell, isTraced);
    if (areaOf(steps) < (LEAST_THICKNESS * steps.length) / 2) continue;
    contours.push(simplified(smoothed(steps), tolerance));
  }
  return contours;
}

/** Walks along the cells' edges with the shape on the right, and gives the middle of each. */
function trace(cells: Uint8Array, size: Size, first: number, isTraced: Uint8Array): number[] {
  const { width, height } = size;
  const [left, top] = [first % width, Math.floor(first / width)];
  const isInside = (x: number, y: number, [dx, dy]: readonly [number, number]): boolean =>
    x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height
      ? cells[(y + dy) * width + x + dx] === 1
      : false;
  const points: number[] = [];
  let [x, y, heading] = [left, top, 0];
  do {
    if (heading === 0) isTraced[y * width + x] = 1;
    const [dx, dy] = MOVES[heading];
    points.push(x + dx / 2, y + dy / 2);
    x += dx;
    y += dy;
    if (!isInside(x, y, AHEAD[heading])) heading = (heading + 1) % 4;
    else if (isInside(x, y, AHEAD[(heading + 3) % 4])) heading = (heading + 3) % 4;
  } while (x !== left || y !== top || heading !== 0);
  return points;
}

function areaOf(points: Points): number {
  let twice = 0;
  for (let to = 0, from = points.length - 2; to < points.length; from = to, to += 2) {
    twice += points[from] * points[to + 1] - points[to] * points[from + 1];
  }
  return Math.abs(twice) / 2;
}

function smoothed(points: Points): Float64Array {
  const { length } = points;
  let [last, next] = [Float64Array.from(points), new Float64Array(length)];
  for (let round = 0; round < SMOOTHING; round++) {
    for (let at = 0; at < length; at++) {
      next[at] = (last[(at + length - 2) % length] + last[at] + last[(at + 2) % length]) / 3;
    }
    [last, next] = [next, last];
  }
  return last;
}

/** Douglas and Peucker's method. */
function simplified(points: Float64Array, tolerance: number): number[] {
  const kept: number[] = [];
  const keep = (from: number, to: number): void => {
    const [dx, dy] = [points[to] - points[from], points[to + 1] - points[from + 1]];
    let [furthest, most] = [from, tolerance * Math.sqrt(dx * dx + dy * dy)];
    for (let at = from + 2; at < to; at += 2) {
      const aside = Math.abs(
        (points[at] - points[from]) * dy - (points[at + 1] - points[from + 1]) * dx,
      );
      if (aside > most) [furthest, most] = [at, aside];
    }
    if (furthest === from) kept.push(points[from], points[from + 1]);
    else {
      keep(from, furthest);
      keep(furthest, to);
    }
  };
  const halfway = 2 * (points.length >> 2);
  keep(0, halfway);
  keep(halfway, points.length - 2);
  return kept;
}
