/** How the reader tells a wall from a gap, and finds the marks and arrows. */

import type { Role } from "../../../kit/ink.ts";
import type { Figure } from "../../../kit/reader.ts";
import type { Cell } from "../../../proof/grid.ts";
import type { ScannedGrid, Side } from "./scanned-grid.ts";

export interface Sight {
  /** Whether a pencil can pass from a cell through this side. */
  isOpen(column: number, row: number, side: Side): boolean;
  hasArrow(column: number, row: number, side: Side): boolean;
  hasMark(role: Role, column: number, row: number): boolean;
}

/** How far out an arrow is looked for, in steps from one centre to the next. */
const ARROW_AT = { ruled: 0.8, outlined: 1.25 };
/** In the same steps. The thinnest wall within an outline is a little wider. */
const LOOK_EVERY = 0.04;
/** The circle and the star are outlined within this reach of their centres, even in the smallest maze. */
const MARK_REACH = 0.39;

/** Whether the point `steps` of the way from a cell's centre to its neighbour's has this role. */
function shows(
  { scan, centre }: ScannedGrid,
  role: Role,
  [column, row]: Cell,
  side: Side,
  steps: number,
): boolean {
  const { x, y } = centre(column, row);
  return scan.shows(
    role,
    x + 2 * steps * (column + side.x - x),
    y + 2 * steps * (row + side.y - y),
  );
}

/** Each wall is on its side of the cell, and the floor is paper. */
function ruledSight(scanned: ScannedGrid): Sight {
  const { scan, centre } = scanned;
  return {
    isOpen: (column, row, side) => scan.shows("paper", column + side.x, row + side.y),
    hasArrow: (column, row, side) => shows(scanned, "mark", [column, row], side, ARROW_AT.ruled),
    hasMark(role, column, row) {
      const { x, y } = centre(column, row);
      return scan.shows(role, x, y);
    },
  };
}

/** The edge may cross anywhere between two centres, and the floor may have any pale tone. */
function outlinedSight(scanned: ScannedGrid, wall: Role, marked: readonly Cell[]): Sight {
  const meets = (role: Role, cell: Cell, side: Side, from: number, to: number, step: number) => {
    for (let steps = from + step; steps < to + 1e-9; steps += step) {
      if (shows(scanned, role, cell, side, steps)) return true;
    }
    return false;
  };
  const markAt = (column: number, row: number): number =>
    marked.some((cell) => cell[0] === column && cell[1] === row) ? MARK_REACH : 0;
  const { hasMark } = ruledSight(scanned);
  return {
    isOpen(column, row, side) {
      const [from, to] = [markAt(column, row), 1 - markAt(column + side.across, row + side.down)];
      return !meets(wall, [column, row], side, from && from - LOOK_EVERY / 2, to, LOOK_EVERY);
    },
    hasArrow: (column, row, side) => shows(scanned, "mark", [column, row], side, ARROW_AT.outlined),
    // The floor may have a mark's tone, but is not ringed. The gleam in an eye has no way out.
    hasMark(role, column, row) {
      if (!hasMark(role, column, row)) return false;
      const [cell, sides] = [[column, row] as const, scanned.sides(column, row)];
      return (
        sides.every((side) => meets("line", cell, side, 0, MARK_REACH, LOOK_EVERY / 5)) &&
        sides.filter((side) => !meets(wall, cell, side, MARK_REACH, 1 - MARK_REACH, LOOK_EVERY))
          .length > 1
      );
    },
  };
}

export function isOutlined(figure: Figure): boolean {
  return figure("outline").length > 0;
}

/** `marked` are the cells that hold a mark, whose outline is no wall. */
export function sightOf(
  figure: Figure,
  scanned: ScannedGrid,
  wall: Role,
  marked: readonly Cell[] = [],
): Sight {
  return isOutlined(figure) ? outlinedSight(scanned, wall, marked) : ruledSight(scanned);
}
