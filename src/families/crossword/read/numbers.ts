import type { Cell } from "../../../proof/grid.ts";
import type { Bar } from "../schema.ts";

/** The cells in which an entry begins, in the order of their numbers. */
export function numberedCells(
  cells: readonly (readonly string[])[],
  bars: readonly Bar[] = [],
): Cell[] {
  const isWhite = (x: number, y: number): boolean => (cells[y]?.[x] ?? "#") !== "#";
  const barred = new Set(bars.map(({ at, side }) => `${at} ${side}`));
  const joinsLeft = (x: number, y: number): boolean =>
    isWhite(x, y) && isWhite(x - 1, y) && !barred.has(`${x},${y} left`);
  const joinsUp = (x: number, y: number): boolean =>
    isWhite(x, y) && isWhite(x, y - 1) && !barred.has(`${x},${y} top`);
  return cells.flatMap((row, y) =>
    row.flatMap((_, x): Cell[] => {
      const opensAcross = !joinsLeft(x, y) && joinsLeft(x + 1, y);
      const opensDown = !joinsUp(x, y) && joinsUp(x, y + 1);
      return opensAcross || opensDown ? [[x, y]] : [];
    }),
  );
}
