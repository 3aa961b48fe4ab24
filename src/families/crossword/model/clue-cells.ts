/** What a clue cell of an arrowword holds. A grid is planned and drawn by the same figures, in ems. */

import type { ArrowClue } from "../schema.ts";

/** Clues are set solid, as magazines set them. */
export const CLUE_LEADING = 0.96;
/** Kept clear of type: at the two sides together, and at top, bottom and divider together. */
const MARGINS = { across: 0.4, down: 0.55 };

/** The sides of a cell that clues are chosen for. The tight one is for large print. */
export const CELL_EMS = { usual: 5.4, tight: 4.4 };

export interface ClueRoom {
  readonly width: number;
  /** Two clues share them. */
  readonly lines: number;
}

export function roomIn(cellEms: number): ClueRoom {
  const lines = Math.floor((cellEms - MARGINS.down) / CLUE_LEADING);
  return { width: cellEms - MARGINS.across, lines };
}

/** The items of each clue cell. The upper comes first: its answer starts higher, or else runs across. */
export function byClueCell<Item extends Omit<ArrowClue, "clue">>(items: readonly Item[]): Item[][] {
  const cells = new Map<string, Item[]>();
  for (const item of items) cells.set(`${item.at}`, [...(cells.get(`${item.at}`) ?? []), item]);
  return [...cells.values()].map((cell) =>
    cell.sort(
      ({ start: [x, y], direction }, { start: [u, v] }) =>
        y - v || x - u || (direction === "across" ? -1 : 1),
    ),
  );
}
