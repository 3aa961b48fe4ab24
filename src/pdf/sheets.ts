/** Where the pages of a book lie on the pages of its PDF. */

import type { Edition } from "../book/edition.ts";
import { isRightHand } from "../book/pages/flow.ts";
import { BLEED } from "../book/printers.ts";
import type { Specification } from "../book/specification.ts";
import { INCH } from "../book/trim.ts";
import type { Box, Size } from "../kit/drawing.ts";

/** One page of the file. */
export interface Sheet extends Size {
  /** The book's pages on it, from 0, each with the place of its trim. */
  readonly pages: readonly { readonly index: number; readonly box: Box }[];
}

export function sheetsOf(pageCount: number, spec: Specification): Sheet[] {
  const { trim, sheet, house, edition } = spec;
  if (sheet) {
    return saddleStitch(pageCount, edition.sheetOrder).map((pair) => ({
      ...sheet,
      pages: pair.map((index, half) => ({ index, box: { ...trim, x: half * trim.width, y: 0 } })),
    }));
  }
  const outer = house && edition.bleed ? BLEED * INCH : 0;
  const inner = house?.bleedsAtSpine ? outer : 0;
  return Array.from({ length: pageCount }, (_, index) => ({
    width: trim.width + inner + outer,
    height: trim.height + 2 * outer,
    pages: [{ index, box: { ...trim, x: isRightHand(index) ? inner : outer, y: outer } }],
  }));
}

/** The left and right page of each side of paper, so that the sheets nest when folded. */
function saddleStitch(pageCount: number, order: Edition["sheetOrder"] = "duplex"): number[][] {
  const last = pageCount - 1;
  const sheets = Array.from({ length: pageCount / 4 }, (_, at) => ({
    front: [last - 2 * at, 2 * at],
    back: [2 * at + 1, last - 2 * at - 1],
  }));
  if (order === "duplex") return sheets.flatMap(({ front, back }) => [front, back]);
  const backs = sheets.map(({ back }) => back);
  return [...sheets.map(({ front }) => front), ...(order === "manual" ? backs.reverse() : backs)];
}
