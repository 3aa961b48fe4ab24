/** How the reader tells a wall from a gap, and finds the marks and arrows. */

import type { Role } from "../../../kit/ink.ts";
import type { Figure } from "../../../kit/reader.ts";
import type { ScannedGrid, Side } from "./scanned-grid.ts";

export interface Sight {
  /** Whether a pencil can pass from a cell through this side. */
  isOpen(column: number, row: number, side: Side): boolean;
  hasArrow(column: number, row: number, side: Side): boolean;
  hasMark(role: Role, column: number, row: number): boolean;
}

/** How far out an arrow is looked for, in steps from one centre to the next. */
const ARROW_AT = { ruled: 0.8, outlined: 1.25 };
/** Points looked at between two centres. The thinnest wall is a twelfth of the way wide. */
const LOOKS = 25;
/** The outline of a mark lies nearer to its centre than this, and a wall does not. */
const MARK_REACH = 0.36;
const MARK_LOOKS = 40;

/** Whether the point `steps` of the way from a cell's centre to its neighbour's has this role. */
function shows(
  { scan, centre }: ScannedGrid,
  role: Role,
  [column, row]: readonly [number, number],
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
function outlinedSight(scanned: ScannedGrid, wall: Role): Sight {
  const meets = (role: Role, cell: [number, number], side: Side, reach: number, looks: number) => {
    for (let look = 1; look <= looks; look++) {
      if (shows(scanned, role, cell, side, (reach * look) / looks)) return true;
    }
    return false;
  };
  const { hasMark } = ruledSight(scanned);
  return {
    isOpen: (column, row, side) => !meets(wall, [column, row], side, 1, LOOKS),
    hasArrow: (column, row, side) => shows(scanned, "mark", [column, row], side, ARROW_AT.outlined),
    hasMark: (role, column, row) =>
      hasMark(role, column, row) &&
      scanned
        .sides(column, row)
        .every((side) => meets("picture", [column, row], side, MARK_REACH, MARK_LOOKS)),
  };
}

export function isOutlined(figure: Figure): boolean {
  return figure("outline").length > 0;
}

export function sightOf(figure: Figure, scanned: ScannedGrid, wall: Role): Sight {
  return isOutlined(figure) ? outlinedSight(scanned, wall) : ruledSight(scanned);
}
