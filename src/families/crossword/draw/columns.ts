/** Pouring a list into columns. */

import { compose, type Placed } from "../../../kit/compose.ts";
import type { Drawing } from "../../../kit/drawing.ts";

/** Lines that stay in one column, such as a clue, or a heading with what follows it. */
export interface Item {
  readonly drawing: Drawing;
  /** Left out at the top of a column. */
  readonly spaceBefore: number;
  /** The heading that goes above it if it is the first on the facing page. */
  readonly headingAgain?: Drawing;
}

export interface Column {
  readonly page: number;
  readonly x: number;
  readonly top: number;
}

export type Poured = Placed & { readonly page: number };

/** The items in order, filling each column down to `bottom`. Undefined if some are left. */
export function pour(
  items: readonly Item[],
  columns: readonly Column[],
  bottom: (page: number) => number,
): Poured[] | undefined {
  const poured: Poured[] = [];
  for (const { page, x, top } of columns) {
    for (let y = top; poured.length < items.length; ) {
      const item = items[poured.length];
      const drawing = page === poured.at(-1)?.page ? item.drawing : headed(item);
      if (y > top) y += item.spaceBefore;
      if (y + drawing.height > bottom(page)) break;
      poured.push({ drawing, x, y, page });
      y += drawing.height;
    }
  }
  return poured.length === items.length ? poured : undefined;
}

function headed({ drawing, headingAgain }: Item): Drawing {
  return headingAgain ? stacked([headingAgain, drawing]) : drawing;
}

export function stacked(drawings: readonly Drawing[], gap = 0): Drawing {
  let y = 0;
  return compose(
    drawings.map((drawing) => {
      const top = y;
      y += drawing.height + gap;
      return { drawing, x: 0, y: top };
    }),
  );
}

/** Like `pour`, with the columns of the last page as short as they can be, so that they end level. */
export function pourLevel(
  items: readonly Item[],
  columns: readonly Column[],
  most: number,
): Poured[] {
  const lastPage = columns.at(-1)?.page;
  const upTo = (bottom: number): Poured[] | undefined =>
    pour(items, columns, (page) => (page === lastPage ? bottom : most));
  let [tooHigh, lowEnough] = [0, most];
  while (lowEnough - tooHigh > 1) {
    const middle = (tooHigh + lowEnough) / 2;
    if (upTo(middle)) lowEnough = middle;
    else tooHigh = middle;
  }
  return upTo(lowEnough) ?? [];
}
