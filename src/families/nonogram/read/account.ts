/** Every mark of a printed nonogram. */

import { border, rectangle, ruling, squares } from "../../../kit/account.ts";
import { medianOf, requireAt, requireCentred } from "../../../kit/alignment.ts";
import type { Points } from "../../../kit/drawing.ts";
import { only, type PrintedFigure, type Scan, type ScannedText } from "../../../kit/reader.ts";
import type { NonogramPuzzle, NonogramSolution } from "../schema.ts";

/** In points: the lines between the numbers stop short of their far edge, by less than this. */
const RIM = 3;
const HEAVY_EVERY = 5;
/** In cells, from a cell's sides to the ends of its cross. */
const CROSS = [0.28, 0.72];
/** In ems: the paper between two numbers of a row, and the step from one of a column to the next. */
const SPACING = { across: 0.7, down: 1.25 };
/** In those spaces and steps, between the grid and the nearest number. */
const MARGIN = { across: 0.25, down: 0.15 };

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
  requireRowsInStep(beside);
  requireColumnsInStep(above);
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

/** The numbers that stand between this one and the grid. */
function after(number: ScannedText, { texts }: Scan, along: "x" | "y"): ScannedText[] {
  const across = along === "x" ? "y" : "x";
  return texts.filter(
    (it) => Math.floor(it[across]) === Math.floor(number[across]) && it[along] > number[along],
  );
}

/** Every digit has the same room, which depends on the typeface. */
function requireRowsInStep(scan: Scan): void {
  const numbers = scan.texts.map((number) => {
    const others = after(number, scan, "x");
    const spaces = others.length + 0.5 + MARGIN.across;
    const end = scan.width - (spaces * SPACING.across * number.size) / scan.unit[0];
    const digits = others.reduce((sum, { text }) => sum + text.length, number.text.length / 2);
    return { number, end, digits };
  });
  const digit = medianOf(numbers.map(({ number, end, digits }) => (end - number.x) / digits));
  for (const { number, end, digits } of numbers) {
    requireAt(scan, number, { x: end - digits * digit, y: Math.floor(number.y) + 0.5 });
  }
}

function requireColumnsInStep(scan: Scan): void {
  for (const number of scan.texts) {
    const steps = after(number, scan, "y").length + 0.5 + MARGIN.down;
    const y = scan.height - (steps * SPACING.down * number.size) / scan.unit[1];
    requireAt(scan, number, { x: Math.floor(number.x) + 0.5, y });
  }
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
  figure("caption").forEach(requireCentred);
}
