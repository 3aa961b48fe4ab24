/**
 * Changes a picture until reasoning alone finishes its puzzle. The search goes by the number of cells
 * changed. It tries each cell at or beside those that stay open, and goes on from the few pictures
 * that leave the least open. Of equally few changes it takes those that show least.
 */

import type { Budget } from "../../../kit/budget.ts";
import type { Rows } from "../../../proof/grid.ts";
import { solve } from "../model/deduction.ts";
import { puzzleOf } from "../model/runs.ts";
import { openCells, sheetOf } from "../model/sheet.ts";
import type { Sketch } from "./pixelate.ts";

export interface Mended {
  readonly rows: Rows;
  readonly changed: readonly number[];
}

interface Version extends Mended {
  readonly open: readonly number[];
}

/** As a share of the cells. With more, it would be another picture. */
const MOST_CHANGED = 0.1;
const KEPT_VERSIONS = 3;
/** Where much is open, only so many changes are tried on a version: those that show least. */
const MOST_TRIES = 120;
/** With more open than this both before and after it, a change is not worth the search for contradictions. */
const MOST_OPEN_TO_SUPPOSE = 40;

export function mended(sketch: Sketch, maySuppose: boolean, budget: Budget): Mended | undefined {
  const versionOf = (changed: readonly number[], openBefore = 0): Version => {
    const rows = rowsOf(sketch, changed);
    const sheet = sheetOf(puzzleOf(rows));
    solve(sheet, false, budget);
    const isWorthIt = Math.min(openBefore, openCells(sheet).length) <= MOST_OPEN_TO_SUPPOSE;
    if (maySuppose && isWorthIt) solve(sheet, true, budget);
    return { rows, changed, open: openCells(sheet) };
  };
  const mostChanges = Math.max(2, MOST_CHANGED * sketch.cover.length);
  let kept = [versionOf([])];
  if (kept[0].open.length === 0) return kept[0];
  for (let changes = 1; changes <= mostChanges; changes++) {
    const tried = new Map<string, Version>();
    for (const version of kept) {
      for (const cell of cellsToTry(sketch, version)) {
        if (budget.left < 0) return undefined;
        const changed = [...version.changed, cell].sort((a, b) => a - b);
        const next = tried.get(changed.join()) ?? versionOf(changed, version.open.length);
        if (next.open.length === 0) return next;
        tried.set(changed.join(), next);
      }
    }
    kept = [...tried.values()]
      .sort((a, b) => a.open.length - b.open.length)
      .slice(0, KEPT_VERSIONS);
  }
  return undefined;
}

function rowsOf({ width, height, cover }: Sketch, changed: readonly number[]): Rows {
  // Rounding errors must not part two cells that mirror each other and are just half covered.
  const isFilled = (cell: number): boolean => cover[cell] > 0.499 !== changed.includes(cell);
  let marks = "";
  for (let cell = 0; cell < cover.length; cell++) marks += isFilled(cell) ? "#" : ".";
  return Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width));
}

/** A change shows least in a cell that was half covered, and whose neighbours it comes to match. */
function cellsToTry({ width, height, cover }: Sketch, { rows, changed, open }: Version): number[] {
  const marks = rows.join("");
  const beside = (cell: number): number[] => [
    ...(cell % width > 0 ? [cell - 1] : []),
    ...(cell % width < width - 1 ? [cell + 1] : []),
    ...[cell - width, cell + width].filter((other) => other >= 0 && other < width * height),
  ];
  const showing = (cell: number): number =>
    Math.abs(cover[cell] - 0.5) + beside(cell).filter((it) => marks[it] === marks[cell]).length / 4;
  return [...new Set(open.flatMap((cell) => [cell, ...beside(cell)]))]
    .filter((cell) => !changed.includes(cell))
    .map((cell) => [cell, showing(cell)])
    .sort((a, b) => a[1] - b[1])
    .slice(0, MOST_TRIES)
    .map(([cell]) => cell);
}
