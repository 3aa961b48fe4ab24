/** The size of grid that a page holds. Clues stand in the cells, so the smallest type decides it. */

import type { Frame } from "../../../../kit/drawing.ts";
import { largestCell } from "../../draw/arrowword.ts";
import { CELL_EMS } from "../../model/clue-cells.ts";
import type { Extent } from "../freeform/layout.ts";

export const SIDES = { least: 5, most: 25 };
/** A full page of a magazine. */
const USUAL: Extent = { width: 12, height: 15 };
/** Rather than have fewer columns than this, a grid takes only the shortest clues. */
const FEWEST_ROOMY_COLUMNS = 7;

export interface Layout extends Extent {
  /** The side of the cell that its clues are chosen for. */
  readonly cellEms: number;
  /** The boxes of a solution word stand under the grid. */
  readonly secretLength: number;
}

export function layoutOn(page: Frame, asked: Partial<Extent>, secretLength: number): Layout {
  const [usual, tight] = [CELL_EMS.usual, CELL_EMS.tight].map((cellEms) => {
    const most = mostCells(page, cellEms, secretLength);
    const side = (key: keyof Extent): number =>
      asked[key] ?? Math.max(SIDES.least, Math.min(USUAL[key], most[key]));
    return { width: side("width"), height: side("height"), cellEms, secretLength };
  });
  const isNarrow = !asked.width && usual.width < FEWEST_ROOMY_COLUMNS;
  return isNarrow || !fits(usual, page) ? tight : usual;
}

export function misfit(layout: Layout, page: Frame): string | undefined {
  if (fits(layout, page)) return undefined;
  const { width, height } = mostCells(page, CELL_EMS.tight, layout.secretLength);
  const remedy =
    Math.min(width, height) < SIDES.least
      ? `No arrowword is smaller than ${SIDES.least} x ${SIDES.least}, so use a larger page.`
      : "Lower width and height, or use a larger page.";
  return `a ${layout.width} x ${layout.height} grid would have cells too small for clues in ${page.leastType} pt type: the page holds ${width} x ${height}. ${remedy}`;
}

function fits(layout: Layout, page: Frame): boolean {
  return largestCell(layout, layout.secretLength, page) >= layout.cellEms * page.leastType;
}

function mostCells(page: Frame, cellEms: number, secretLength: number): Extent {
  let [width, height] = [1, 1];
  while (fits({ width: width + 1, height, cellEms, secretLength: 0 }, page)) width++;
  const columns = Math.min(width, USUAL.width);
  while (fits({ width: columns, height: height + 1, cellEms, secretLength }, page)) height++;
  return { width, height };
}
