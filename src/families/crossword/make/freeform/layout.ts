/** Free-form layouts as plain data, for callers that place one word at a time. */

import type { Rows } from "../../../../proof/grid.ts";
import { BLOCK, lengthOf, rowsOf } from "../../model/slots.ts";
import {
  type Extent,
  emptyBoard,
  LARGEST_SIDE,
  LONGEST_WORD,
  type Placement,
  placementAt,
  spotAt,
} from "./board.ts";

export type { Extent, Placement };

const LARGEST_BOX = { width: LARGEST_SIDE, height: LARGEST_SIDE };

function boundsOf(layout: readonly Placement[]): Extent & { x: number; y: number } {
  const x = Math.min(...layout.map((it) => it.x));
  const y = Math.min(...layout.map((it) => it.y));
  const right = Math.max(...layout.map((it) => it.x + (it.isDown ? 1 : lengthOf(it.word))));
  const bottom = Math.max(...layout.map((it) => it.y + (it.isDown ? lengthOf(it.word) : 1)));
  return { x, y, width: right - x, height: bottom - y };
}

/** The letters of a layout of one or more words, cropped to their bounds. */
export function layoutRows(layout: readonly Placement[]): Rows {
  const bounds = boundsOf(layout);
  const cells = new Array<string>(bounds.width * bounds.height).fill(BLOCK);
  for (const { word, x, y, isDown } of layout) {
    const start = (y - bounds.y) * bounds.width + x - bounds.x;
    for (const [at, letter] of [...word].entries()) {
      cells[start + at * (isDown ? bounds.width : 1)] = letter;
    }
  }
  return rowsOf(cells, bounds.width);
}

/**
 * Every place where `word` may join a layout without its outgrowing `box`: most crossings first,
 * then the most compact. Coordinates are the layout's own, so they may be negative.
 */
export function placementsOf(
  kernel: WebAssembly.Module,
  word: string,
  layout: readonly Placement[],
  box: Extent = LARGEST_BOX,
): (Placement & { readonly crossings: number })[] {
  if (lengthOf(word) < 2 || lengthOf(word) > LONGEST_WORD) return [];
  const options =
    layout.length > 0
      ? joinings(kernel, word, layout)
      : [false, true].map((isDown) => ({ word, x: 0, y: 0, isDown, crossings: 0 }));
  return options
    .map((option) => ({ option, ...boundsOf([...layout, option]) }))
    .filter(({ width, height }) => width <= box.width && height <= box.height)
    .sort(
      (a, b) => b.option.crossings - a.option.crossings || a.width + a.height - b.width - b.height,
    )
    .map(({ option }) => option);
}

function joinings(
  kernel: WebAssembly.Module,
  word: string,
  layout: readonly Placement[],
): ReturnType<typeof placementsOf> {
  const bounds = boundsOf(layout);
  const dx = 1 + ((LARGEST_SIDE - bounds.width) >> 1) - bounds.x;
  const dy = 1 + ((LARGEST_SIDE - bounds.height) >> 1) - bounds.y;
  const board = emptyBoard(kernel, [...layout.map((it) => it.word), word], LARGEST_BOX);
  for (const [index, { x, y, isDown }] of layout.entries()) {
    board.putWord(index, spotAt(x + dx, y + dy, isDown));
  }
  return Array.from({ length: board.countOpenings(layout.length) }, (_, index) => {
    const spot = board.openingAt(index);
    const { x, y, isDown } = placementAt(word, spot);
    const crossings = board.crossingsAt(layout.length, spot);
    return { word, x: x - dx, y: y - dy, isDown, crossings };
  });
}
