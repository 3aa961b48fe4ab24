/** Every mark of a printed sudoku. */

import { border, ruling, sides, squares } from "../../../kit/account.ts";
import { only, type PrintedFigure } from "../../../kit/reader.ts";
import type { SudokuPuzzle } from "../schema.ts";

/** `regions` are those that the page shows, whether or not they are boxes. */
export function accountForGrid(
  { figure, account }: PrintedFigure,
  { rows, regions = [], diagonals }: SudokuPuzzle,
): void {
  const grid = only(figure, "grid");
  const isOnDiagonal = (x: number, y: number): boolean => x === y || x + y === rows.length - 1;
  if (diagonals) account.fills(grid, "shaded-cell", squares(grid, isOnDiagonal));
  account.lines(grid, "grid", ruling(grid));
  account.lines(grid, "line", [...border(grid), ...sides(grid, (x, y) => regions[y][x])]);
  account.symbols(grid);
}
