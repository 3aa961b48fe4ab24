/**
 * The rules once more, as a formula: a variable for each cell, and one for each place at which a run
 * may start. A picture fixes where its runs start, so those add no models.
 */

import { named } from "../../../proof/checker.ts";
import { type Encoding, Formula } from "../../../proof/sat/formula.ts";
import type { NonogramPuzzle, NonogramSolution } from "../schema.ts";
import { type Line, roomFor, rowsOf } from "./lines.ts";

export function encode(
  { rowClues, columnClues, givens = [] }: NonogramPuzzle,
  lines: readonly Line[],
): Encoding<NonogramSolution> {
  const width = columnClues.length;
  const formula = new Formula();
  const isFilled = rowClues.flatMap((_, y) =>
    columnClues.map((_, x) => formula.variable(`${named([x, y])} is filled`)),
  );
  for (const { at, filled } of givens) {
    formula.add([isFilled[at[1] * width + at[0]] * (filled ? 1 : -1)]);
  }
  for (const { runs, cells } of lines) {
    const own = cells.map((cell) => isFilled[cell]);
    addLine(formula, runs, own);
  }
  return {
    formula,
    decode: (isTrue) => ({ rows: rowsOf(isFilled.map(isTrue), width) }),
    exclude: ({ rows }) =>
      [...rows.join("")].map((symbol, cell) => isFilled[cell] * (symbol === "#" ? -1 : 1)),
  };
}

/** A run is shifted from its earliest start, and at least as far as the run before it. */
function addLine(formula: Formula, runs: readonly number[], isFilled: readonly number[]): void {
  const shifts = Math.max(0, isFilled.length + 2 - roomFor(runs));
  const coveredBy = isFilled.map((): number[] => []);
  let before: readonly number[] = [];
  for (const [at, run] of runs.entries()) {
    const earliest = roomFor(runs.slice(0, at));
    const hasShift = Array.from({ length: shifts }, () => formula.variable());
    formula.exactly(1, hasShift);
    for (const [shift, variable] of hasShift.entries()) {
      if (at > 0) formula.add([-variable, ...before.slice(0, shift + 1)]);
      for (let cell = earliest + shift; cell < earliest + shift + run; cell++) {
        formula.add([-variable, isFilled[cell]]);
        coveredBy[cell].push(variable);
      }
    }
    before = hasShift;
  }
  for (const [cell, covers] of coveredBy.entries()) formula.add([-isFilled[cell], ...covers]);
}
