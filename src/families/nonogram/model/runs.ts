/** From a picture to its numbers. */

import { transposed } from "../../../kit/symmetry.ts";
import type { Rows } from "../../../proof/grid.ts";
import type { NonogramPuzzle } from "../schema.ts";

export type Runs = readonly number[];

export function puzzleOf(rows: Rows): NonogramPuzzle {
  return { rowClues: rows.map(runsOf), columnClues: transposed(rows).map(runsOf) };
}

function runsOf(line: string): Runs {
  return line.split(".").flatMap(({ length }) => length || []);
}

/** The cells from the start of the first run to the end of the last, when they lie closest. */
export function packedLength(runs: Runs): number {
  return runs.reduce((sum, run) => sum + run, Math.max(0, runs.length - 1));
}
