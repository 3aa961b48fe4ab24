/** Where a maze is entered and left. */

import type { Random } from "../../../../kit/random.ts";
import type { Lattice } from "../../model/grids/lattice.ts";
import { OUTWARD } from "../../model/grids/polar.ts";
import { TILINGS } from "../../model/grids/tilings.ts";

export interface End {
  readonly cell: number;
  /** The side that opens to the outside, as a set of sides: empty at the centre of a polar maze. */
  readonly gate: number;
}

export interface Ends {
  readonly start: End;
  readonly goal: End;
}

/** A maze this many times as long as it is wide is crossed lengthways, lest its route be a dash. */
const LONG = 1.25;

/** The cells that can open on `side`, in the first of the lines that has any. */
function outermost(
  lattice: Lattice,
  side: number,
  lineCount: number,
  lineAt: (line: number) => number[],
): End[] {
  const { inside, exits, geometry } = lattice;
  const gate = 1 << side;
  for (let line = 0; line < lineCount; line++) {
    const cells = lineAt(line).filter(
      (cell) => inside[cell] && !(exits[cell] & gate) && geometry.around(cell).includes(side),
    );
    if (cells.length > 0) return cells.map((cell) => ({ cell, gate }));
  }
  return [];
}

function cellsFrom(first: number, count: number, step: number): number[] {
  const cells: number[] = [];
  for (let at = 0; at < count; at++) cells.push(first + at * step);
  return cells;
}

/** The ways to cross a maze, each as its possible starts and its possible goals. */
export function crossings(lattice: Lattice): [starts: End[], goals: End[]][] {
  const { rowStarts, width, height } = lattice.geometry;
  const rows = rowStarts.length - 1;
  const row = (y: number): number[] => cellsFrom(rowStarts[y], rowStarts[y + 1] - rowStarts[y], 1);
  const rowFromEnd = (line: number): number[] => row(rows - 1 - line);
  if (lattice.grid === "polar") {
    return [[outermost(lattice, OUTWARD, rows - 1, rowFromEnd), [{ cell: 0, gate: 0 }]]];
  }
  const columns = rowStarts[1];
  const column = (x: number): number[] => cellsFrom(x, rows, columns);
  const [top, right, bottom, left] = TILINGS[lattice.grid].facing;
  const across: [End[], End[]] = [
    outermost(lattice, left, columns, column),
    outermost(lattice, right, columns, (line) => column(columns - 1 - line)),
  ];
  const down: [End[], End[]] = [
    outermost(lattice, top, rows, row),
    outermost(lattice, bottom, rows, rowFromEnd),
  ];
  if (width >= LONG * height || down.some((ends) => ends.length === 0)) return [across];
  return height >= LONG * width ? [down] : [down, across];
}

/** At random places on opposite sides, or from the rim to the centre. */
export function chooseEnds(lattice: Lattice, random: Random): Ends {
  const [starts, goals] = random.pick(crossings(lattice));
  return { start: random.pick(starts), goal: random.pick(goals) };
}
