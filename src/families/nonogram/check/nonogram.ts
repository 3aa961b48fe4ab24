/** The rules of a nonogram: each row and column has just the runs of filled cells that it lists. */

import { requireAtMost } from "../../../proof/budget.ts";
import { type Checker, type Fault, faultAt, named, type Reason } from "../../../proof/checker.ts";
import type { Parts } from "../../../proof/dialects.ts";
import type { Cell, Rows } from "../../../proof/grid.ts";
import { CLAIMS } from "../../../proof/record.ts";
import { type NonogramPuzzle, nonogramPuzzleSchema, nonogramSolutionSchema } from "../schema.ts";
import { encode } from "./formula.ts";
import { type Line, linesOf, roomFor } from "./lines.ts";
import { solutions } from "./search.ts";

const RULES = ["stray-given", "solution-shape", "given-changed", "wrong-runs"] as const;
type Rule = (typeof RULES)[number];
type Finding = Fault<Rule> | undefined;

/** Twice the side of the largest that are published. */
const MOST_LINES = 250;

export const nonogramChecker: Checker<"nonogram", Rule> = {
  kind: "nonogram",
  puzzle: nonogramPuzzleSchema,
  solution: nonogramSolutionSchema,
  rules: RULES,
  claims: CLAIMS,
  hasFormula: true,
  respell: withoutZeros,
  addGiven: (puzzle, { cell, symbol }) => ({
    ...puzzle,
    givens: [...(puzzle.givens ?? []), { at: cell, filled: symbol === "#" }],
  }),
  traitsOf: ({ rowClues, columnClues, givens = [] }) => ({
    width: columnClues.length,
    height: rowClues.length,
    givens: givens.length,
  }),
  read(puzzle, budget) {
    const side = Math.max(puzzle.rowClues.length, puzzle.columnClues.length);
    requireAtMost(MOST_LINES, side, "rows or columns in a nonogram");
    const lines = linesOf(puzzle);
    const obstacle = overfullLine(lines) ?? unequalTotals(puzzle);
    return (
      strayGiven(puzzle) ?? {
        faultIn: ({ rows }) =>
          wrongShape(rows, puzzle) ?? givenChanged(rows, puzzle) ?? wrongRuns(rows, lines),
        solutions: () => (obstacle ? [] : solutions(puzzle, lines, budget)),
        isSame: (own, found) => own.rows.join() === found.rows.join(),
        obstacle: () => obstacle,
        encode: () => encode(puzzle, lines),
      }
    );
  },
};

/** Other programs write an empty line as a run of 0. */
function withoutZeros({ puzzle }: Parts): Partial<Parts> {
  const isZero = (runs: unknown): boolean =>
    Array.isArray(runs) && runs.length === 1 && runs[0] === 0;
  const respelt = (clues: unknown): unknown =>
    Array.isArray(clues) ? clues.map((runs) => (isZero(runs) ? [] : runs)) : clues;
  const { rowClues, columnClues } = puzzle;
  return { puzzle: { ...puzzle, rowClues: respelt(rowClues), columnClues: respelt(columnClues) } };
}

function strayGiven({ rowClues, columnClues, givens = [] }: NonogramPuzzle): Finding {
  const stray = givens.find(({ at: [x, y] }) => x >= columnClues.length || y >= rowClues.length);
  return stray && { rule: "stray-given", detail: `The given at ${named(stray.at)} is outside.` };
}

function wrongShape(rows: Rows, { rowClues, columnClues }: NonogramPuzzle): Finding {
  const [width, height] = [columnClues.length, rowClues.length];
  if (rows.length === height && rows[0].length === width) return undefined;
  return { rule: "solution-shape", detail: `The solution must be ${width} x ${height}.` };
}

function givenChanged(rows: Rows, { givens = [] }: NonogramPuzzle): Finding {
  const changed = givens.find(({ at: [x, y], filled }) => (rows[y][x] === "#") !== filled);
  if (!changed) return undefined;
  const detail = `${named(changed.at)} is given as ${changed.filled ? "filled" : "blank"}, but is not.`;
  return faultAt("given-changed", detail, [changed.at]);
}

function wrongRuns(rows: Rows, lines: readonly Line[]): Finding {
  const [symbols, width] = [rows.join(""), rows[0].length];
  const listed = (runs: readonly number[]): string => runs.join(" ") || "none";
  for (const { name, runs, cells } of lines) {
    const drawn = cells.map((cell) => symbols[cell]).join("");
    const found = listed((drawn.match(/#+/g) ?? []).map(({ length }) => length));
    if (found === listed(runs)) continue;
    const marked = cells.map((cell): Cell => [cell % width, Math.floor(cell / width)]);
    return faultAt("wrong-runs", `The runs of ${name} are ${found}, not ${listed(runs)}.`, marked);
  }
  return undefined;
}

function overfullLine(lines: readonly Line[]): Reason | undefined {
  const line = lines.find(({ runs, cells }) => roomFor(runs) > cells.length + 1);
  if (!line) return undefined;
  const needed = roomFor(line.runs) - 1;
  return {
    detail: `The runs of ${line.name} need ${needed} cells, but it has ${line.cells.length}.`,
  };
}

function unequalTotals({ rowClues, columnClues }: NonogramPuzzle): Reason | undefined {
  const [byRows, byColumns] = [rowClues, columnClues].map((clues) =>
    clues.flat().reduce((sum, run) => sum + run, 0),
  );
  if (byRows === byColumns) return undefined;
  return { detail: `The rows fill ${byRows} cells in all, but the columns ${byColumns}.` };
}
