/** How large cells are on paper. A grid is planned and drawn by the same figures. */

import { type Frame, POINTS_PER_MM } from "../../../kit/drawing.ts";

/** The room for half of the border's line, on each side. */
export const RIM = 1.5;

/** Sides of a cell, in points. */
export interface CellSizes {
  readonly least: number;
  readonly pencil: number;
  readonly roomy: number;
  readonly most: number;
}

/** A numbered cell must hold its number with room for a letter below. */
export function cellSizes({ leastType, mostCell }: Frame, isNumbered: boolean): CellSizes {
  const least = Math.max(5 * POINTS_PER_MM, leastType * (isNumbered ? 1.9 : 1.25));
  const pencil = Math.max(6 * POINTS_PER_MM, leastType * (isNumbered ? 2.1 : 1.4));
  return {
    least,
    pencil,
    roomy: pencil * 1.2,
    most: mostCell ?? Math.max(11 * POINTS_PER_MM, pencil * 1.3),
  };
}
