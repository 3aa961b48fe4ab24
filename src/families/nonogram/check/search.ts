/**
 * Finds every picture. Each line in turn rules out what no arrangement of its runs allows, which
 * loses no solution. When that stops, one open cell is tried both ways.
 */

import type { Budget } from "../../../proof/budget.ts";
import { solvedStates } from "../../../proof/search.ts";
import type { NonogramPuzzle, NonogramSolution } from "../schema.ts";
import { type Line, rowsOf } from "./lines.ts";

/** What a cell may still be, as bits. */
const BLANK = 1;
const FILLED = 2;
const EITHER = BLANK | FILLED;

export function* solutions(
  { rowClues, columnClues, givens = [] }: NonogramPuzzle,
  lines: readonly Line[],
  budget: Budget,
): Generator<NonogramSolution> {
  const [width, height] = [columnClues.length, rowClues.length];
  const linesThrough = (cell: number): Line[] => [
    lines[Math.floor(cell / width)],
    lines[height + (cell % width)],
  ];
  /** Narrows `grid` in place. False once some line cannot hold its runs. */
  const settle = (grid: Uint8Array, changed: readonly Line[]): boolean => {
    const waiting = new Set(changed);
    for (const line of waiting) {
      waiting.delete(line);
      budget.spend(2 * line.cells.length * (line.runs.length + 1));
      const possible = possibleIn(line, grid);
      if (!possible) return false;
      for (const [at, cell] of line.cells.entries()) {
        if (grid[cell] === possible[at]) continue;
        grid[cell] = possible[at];
        for (const other of linesThrough(cell)) if (other !== line) waiting.add(other);
      }
    }
    return true;
  };

  const root = new Uint8Array(width * height).fill(EITHER);
  for (const { at, filled } of givens) root[at[1] * width + at[0]] &= filled ? FILLED : BLANK;
  if (!settle(root, lines)) return;
  const grids = solvedStates<Uint8Array>({
    root,
    isSolved: (grid) => !grid.includes(EITHER),
    *branches(grid) {
      const cell = grid.indexOf(EITHER);
      for (const choice of [FILLED, BLANK]) {
        budget.spend(grid.length);
        const next = grid.with(cell, choice);
        if (settle(next, linesThrough(cell))) yield next;
      }
    },
  });
  for (const grid of grids) {
    const isFilled = Array.from(grid, (cell) => cell === FILLED);
    yield { rows: rowsOf(isFilled, width) };
  }
}

/**
 * What each cell is in some arrangement of the line, or nothing if it has none. An arrangement is a
 * walk along the line, and one blank cell past it, whose steps are a blank cell, or the next run
 * with a blank cell after it. A place on the walk is how many runs and cells lie behind it.
 */
function possibleIn({ runs, cells }: Line, grid: Uint8Array): Uint8Array | undefined {
  const end = cells.length + 1;
  const may = new Uint8Array(end).map((_, at) => (at < cells.length ? grid[cells[at]] : BLANK));
  const fillableFrom = new Int32Array(end);
  for (let at = end - 2; at >= 0; at--) {
    fillableFrom[at] = may[at] & FILLED ? fillableFrom[at + 1] + 1 : 0;
  }
  const place = (run: number, at: number): number => run * (end + 1) + at;
  const takesRun = (run: number, at: number): boolean =>
    run < runs.length && fillableFrom[at] >= runs[run] && (may[at + runs[run]] & BLANK) > 0;

  const isReached = new Uint8Array(place(runs.length, end) + 1);
  isReached[0] = 1;
  for (let run = 0; run <= runs.length; run++) {
    for (let at = 0; at < end; at++) {
      if (!isReached[place(run, at)]) continue;
      if (may[at] & BLANK) isReached[place(run, at + 1)] = 1;
      if (takesRun(run, at)) isReached[place(run + 1, at + runs[run] + 1)] = 1;
    }
  }
  if (!isReached[place(runs.length, end)]) return undefined;

  const possible = new Uint8Array(end);
  const leadsToEnd = new Uint8Array(isReached.length);
  leadsToEnd[place(runs.length, end)] = 1;
  for (let run = runs.length; run >= 0; run--) {
    for (let at = end - 1; at >= 0; at--) {
      if (!isReached[place(run, at)]) continue;
      if (may[at] & BLANK && leadsToEnd[place(run, at + 1)]) {
        leadsToEnd[place(run, at)] = 1;
        possible[at] |= BLANK;
      }
      if (takesRun(run, at) && leadsToEnd[place(run + 1, at + runs[run] + 1)]) {
        leadsToEnd[place(run, at)] = 1;
        for (let cell = at; cell < at + runs[run]; cell++) possible[cell] |= FILLED;
        possible[at + runs[run]] |= BLANK;
      }
    }
  }
  return possible;
}
