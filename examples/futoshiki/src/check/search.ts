/** Tries each digit in the cell with the fewest. It drops a digit only where no solution can have it. */

import { type Budget, type Cell, solvedStates } from "puzzlepress/check";
import type { Puzzle, Solution } from "../schema.ts";
import { cellsOf, digitsTo, inLine, solutionOf } from "./cells.ts";

/** The digits that each cell may still hold, in reading order. */
type Options = readonly (readonly number[])[];

/** A rule between two cells. */
interface Pair {
  readonly cell: number;
  readonly other: number;
  allows(digit: number, otherDigit: number): boolean;
}

export function* solutions({ rows, signs }: Puzzle, budget: Budget): Iterable<Solution> {
  const size = rows.length;
  const cells = cellsOf(size);
  const indexOf = ([x, y]: Cell): number => y * size + x;
  const pair = (cell: Cell, other: Cell, allows: Pair["allows"]): Pair => ({
    cell: indexOf(cell),
    other: indexOf(other),
    allows,
  });
  const pairs = [
    ...cells.flatMap((cell) =>
      cells
        .filter((other) => inLine(cell, other))
        .map((other) => pair(cell, other, (a, b) => a !== b)),
    ),
    ...signs.flatMap(({ smaller, larger }) => [
      pair(smaller, larger, (a, b) => a < b),
      pair(larger, smaller, (a, b) => a > b),
    ]),
  ];
  const pairsWith = cells.map((_, at) => pairs.filter(({ other }) => other === at));

  /** Follows up the `changed` cells, until each digit has a partner in each of its pairs. */
  const narrowed = (before: Options, changed: number[]): Options => {
    const options = [...before];
    for (const at of changed) {
      budget.spend(size * pairsWith[at].length);
      for (const { cell, allows } of pairsWith[at]) {
        const kept = options[cell].filter((a) => options[at].some((b) => allows(a, b)));
        if (kept.length < options[cell].length) changed.push(cell);
        options[cell] = kept;
        if (kept.length === 0) return options;
      }
    }
    return options;
  };

  const givens = cells.map(([x, y]) =>
    rows[y][x] === "." ? digitsTo(size) : [Number(rows[y][x])],
  );
  const solved = solvedStates({
    root: narrowed(givens, cells.map(indexOf)),
    isSolved: (options) => options.every(({ length }) => length === 1),
    branches(options) {
      const counts = options.map(({ length }) => (length === 1 ? Infinity : length));
      const at = counts.indexOf(Math.min(...counts));
      return options[at].map((digit) => narrowed(options.with(at, [digit]), [at]));
    },
  });
  for (const options of solved) yield solutionOf(size, (cell) => options[indexOf(cell)][0]);
}
