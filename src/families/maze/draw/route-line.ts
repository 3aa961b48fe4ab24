/** The line that a pencil would draw along a route. */

import type { Points } from "../../../kit/drawing.ts";
import { distance, type Lattice, type Point, sideTowards } from "../model/grids/lattice.ts";
import { INWARD, OUTWARD } from "../model/grids/polar.ts";
import { allPlaced, between, type Sheet } from "./sheet.ts";

/** How near the middle of a bridge, in cells, a line that passes under it is broken off. */
const UNDERPASS = 0.44;

/** The line keeps to the middle of its ring, and turns square to leave it. */
function acrossPolarCell(
  { geometry }: Lattice,
  cell: number,
  entry: number,
  exit: number,
): Point[] {
  const { centre, middle } = geometry;
  if (cell === 0) return [centre(0)];
  const radius = distance(centre(0), centre(cell));
  const approach = (side: number): Point[] => {
    if (side < 0) return [];
    const gap = middle(cell, side);
    const near = side >= OUTWARD ? gap : between(centre(cell), gap, 0.5);
    return [gap, between(centre(0), near, radius / distance(centre(0), near))];
  };
  // Going by the centre to one of two outward sides would overshoot it.
  const isCut = Math.max(entry, exit) >= OUTWARD && Math.min(entry, exit) > INWARD;
  return [...approach(entry), ...(isCut ? [] : [centre(cell)]), ...approach(exit).reverse()];
}

/** The points of the line within one cell. A side is -1 where the route begins or ends. */
function across(lattice: Lattice, cell: number, entry: number, exit: number): Point[] {
  const { centre, middle } = lattice.geometry;
  if (lattice.grid === "polar") return acrossPolarCell(lattice, cell, entry, exit);
  if (lattice.grid !== "triangle") return [centre(cell)];
  return [entry, exit].map((side) => (side < 0 ? centre(cell) : middle(cell, side)));
}

function isStraight(a: Point, b: Point, c: Point): boolean {
  return Math.abs((b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])) < 1e-9;
}

function extend(line: Point[], point: Point): void {
  while (line.length > 1 && isStraight(line[line.length - 2], line[line.length - 1], point))
    line.pop();
  line.push(point);
}

/** The line through these cells, in pieces that end where it passes under a bridge. */
export function routeLines(sheet: Sheet, route: readonly number[]): Points[] {
  const { lattice, bridges } = sheet.maze;
  const { centre } = lattice.geometry;
  const pieces: Point[][] = [[]];
  // Elsewhere the line runs from centre to centre, whichever sides it crosses.
  const needsSides =
    bridges !== undefined || lattice.grid === "polar" || lattice.grid === "triangle";
  for (let at = 0; at < route.length; at++) {
    const cell = route[at];
    const piece = pieces[pieces.length - 1];
    if (!needsSides) {
      extend(piece, centre(cell));
      continue;
    }
    const [before, after] = [route[at - 1] ?? cell, route[at + 1] ?? cell];
    const [entry, exit] = [sideTowards(lattice, cell, before), sideTowards(lattice, cell, after)];
    if (bridges?.[cell] && !(bridges[cell] & (1 << entry))) {
      extend(piece, between(centre(cell), centre(before), UNDERPASS));
      pieces.push([between(centre(cell), centre(after), UNDERPASS)]);
    } else for (const point of across(lattice, cell, entry, exit)) extend(piece, point);
  }
  return pieces.filter((piece) => piece.length > 1).map((piece) => allPlaced(sheet, piece));
}
