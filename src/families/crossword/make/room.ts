/** Estimates, from before a puzzle is made, of what a page has room for. */

import type { Frame } from "../../../kit/drawing.ts";
import { cellSizes, RIM } from "../model/cell-sizes.ts";
import type { Extent } from "./freeform/layout.ts";

/** The paper that one entry takes in its list, in square ems, with gutters and ragged ends. */
const LIST_AREA = { word: 13, clue: 25, character: 0.85 };
/** On a page too narrow for two columns, in ems, a clue takes this many ems of its whole width. */
const ONE_COLUMN = { under: 22.3, clueHeight: 2.1, leastArea: 42 };
/** The share of a page that grid and list can be expected to cover. */
const PACKING = 0.85;
/** The type of a list may be set this much smaller than the body to save a page. */
const SQUEEZE = 0.86;

/**
 * A book would rather put fewer on a page than have grids under `least`. Only a page that is tiny
 * even for one puzzle gets `tiny`.
 */
const SIDES = { tiny: 5, least: 7, small: 9 };

/** A puzzle in round figures. */
export interface Estimate {
  /** Of the grid's box, blocks and gaps included. */
  readonly cells: number;
  readonly entries: number;
  readonly isClued: boolean;
  /** In characters, on average, where the clues are known. */
  readonly clueLength?: number;
}

/** How many pages the puzzle would cover, with cells of pencil size. */
export function pagesFor(estimate: Estimate, page: Frame): number {
  const { cells, entries, isClued, clueLength = 0 } = estimate;
  const type = Math.max(page.leastType, page.typeSize * SQUEEZE);
  const clue = Math.max(clueArea(page.width / type), clueLength * LIST_AREA.character);
  const list = entries * (isClued ? clue : LIST_AREA.word) * type ** 2;
  return (
    (cells * cellSizes(page, isClued).pencil ** 2 + list) / (PACKING * page.width * page.height)
  );
}

function clueArea(pageEms: number): number {
  const { under, clueHeight, leastArea } = ONE_COLUMN;
  return pageEms < under ? Math.max(leastArea, clueHeight * pageEms) : LIST_AREA.clue;
}

/** Whether a puzzle is too much even for a page of its own and the one that faces it. */
export function overflows(estimate: Estimate, page: Frame): boolean {
  return page.mayContinue && pagesFor(estimate, page) > 2;
}

/** The most cells of a size that a page holds, with nothing else on it. */
export function pageBox(page: Frame, isClued: boolean, size: "least" | "pencil"): Extent {
  const cell = cellSizes(page, isClued)[size];
  const side = (length: number): number => Math.floor((length - 2 * RIM) / cell);
  return { width: side(page.width), height: side(page.height) };
}

/** The largest odd side up to `most` whose puzzle fits one page or, rather than be small, two. */
export function sideFor(page: Frame, most: number, estimate: (cells: number) => Estimate): number {
  const box = pageBox(page, estimate(0).isClued, "pencil");
  for (let side = most; side > SIDES.least; side -= 2) {
    const pages = side <= SIDES.small && page.mayContinue ? 2 : 1;
    const fits =
      side <= Math.min(box.width, box.height) && pagesFor(estimate(side * side), page) <= pages;
    if (fits) return side;
  }
  const { width, height } = pageBox(page, estimate(0).isClued, "least");
  const isTooNarrow = page.mayContinue && Math.min(width, height) < SIDES.least;
  return isTooNarrow || overflows(estimate(SIDES.least ** 2), page) ? SIDES.tiny : SIDES.least;
}

/** Why a grid of this size cannot be drawn, if it cannot. */
export function sizeMisfit(
  { width, height }: Extent,
  page: Frame,
  isClued: boolean,
): string | undefined {
  const box = pageBox(page, isClued, "least");
  if (width <= box.width && height <= box.height) return undefined;
  return `a ${width} x ${height} grid would have cells too small to write in: the page holds ${box.width} x ${box.height}. Lower width and height.`;
}
