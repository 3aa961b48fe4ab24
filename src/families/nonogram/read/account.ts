/** Every mark of a printed nonogram. */

import { border, rectangle, ruling, squares } from "../../../kit/account.ts";
import type { Points } from "../../../kit/drawing.ts";
import { only, type PrintedFigure } from "../../../kit/reader.ts";
import type { NonogramPuzzle, NonogramSolution } from "../schema.ts";

/** In points: the lines between the numbers stop short of their far edge, by less than this. */
const RIM = 3;
const HEAVY_EVERY = 5;
/** In cells, from a cell's sides to the ends of its cross. */
const CROSS = [0.28, 0.72];

export function accountForPuzzle({ figure, account }: PrintedFigure, puzzle: NonogramPuzzle): void {
  const { rowClues, columnClues, givens = [] } = puzzle;
  const [grid, beside, above] = ["grid", "row-clues", "column-clues"].map((it) => only(figure, it));
  const [width, height] = [columnClues.length, rowClues.length];
  const steps = (count: number, every: number): number[] =>
    Array.from({ length: count + 1 }, (_, at) => at).filter(
      (at) => at % every === 0 || at === count,
    );
  const lines = (every: number, left: number, top: number): Points[] => [
    ...steps(width, every).map((x) => [x, top, x, height]),
    ...steps(height, every).map((y) => [left, y, width, y]),
  ];
  const [left, top] = [beside.width, above.height].map((cells) => RIM / grid.unit[0] - cells);
  for (const [role, every] of [
    ["grid", 1],
    ["line", HEAVY_EVERY],
  ] as const) {
    account.lines(grid, role, lines(every, left, top));
    account.optionalLines(grid, role, lines(every, -beside.width, -above.height));
  }
  account.lines(grid, "line", lines(HEAVY_EVERY, 0, 0));
  account.words([beside, above]);
  const [near, far] = CROSS;
  const crosses = givens.flatMap(({ at: [x, y], filled }) =>
    filled
      ? []
      : [
          [x + near, y + near, x + far, y + far],
          [x + near, y + far, x + far, y + near],
        ],
  );
  account.lines(grid, "line", crosses);
  account.fills(
    grid,
    "block",
    givens.flatMap(({ at, filled }) => (filled ? [rectangle(...at)] : [])),
  );
}

export function accountForAnswer(
  { figure, account }: PrintedFigure,
  _: NonogramPuzzle,
  { rows }: NonogramSolution,
): void {
  const grid = only(figure, "grid");
  account.lines(grid, "faint-grid", ruling(grid));
  account.fills(
    grid,
    "block",
    squares(grid, (x, y) => rows[y][x] === "#"),
  );
  account.lines(grid, "grid", border(grid));
  account.words(figure("caption"));
}
