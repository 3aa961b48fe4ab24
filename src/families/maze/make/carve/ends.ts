/** Where a maze is entered and left. */

import type { Random } from "../../../../kit/random.ts";
import { firstSide, type Lattice } from "../../model/grids/lattice.ts";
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

/**
 * The ways to cross a maze, each as its possible starts and its possible goals. An upright
 * maze is entered at the top, where there is room for a picture.
 */
export function crossings(lattice: Lattice, isUpright = false): [starts: End[], goals: End[]][] {
  const { rowStarts, width, height } = lattice.geometry;
  const rows = rowStarts.length - 1;
  const row = (y: number): number[] => cellsFrom(rowStarts[y], rowStarts[y + 1] - rowStarts[y], 1);
  const rowFromEnd = (line: number): number[] => row(rows - 1 - line);
  if (lattice.grid === "polar") {
    const rim = outermost(lattice, OUTWARD, rows - 1, rowFromEnd);
    const upper = rim.filter(({ cell }) => lattice.geometry.centre(cell)[1] < height / 5);
    return [[isUpright && upper.length > 0 ? upper : rim, [{ cell: 0, gate: 0 }]]];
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
  if (down.some((ends) => ends.length === 0)) return [across];
  if (isUpright || height >= LONG * width) return [down];
  return width >= LONG * height ? [across] : [down, across];
}

/** At random places on opposite sides, or from the rim to the centre. */
export function chooseEnds(lattice: Lattice, random: Random, isUpright = false): Ends {
  const [starts, goals] = random.pick(crossings(lattice, isUpright));
  return { start: random.pick(starts), goal: random.pick(goals) };
}

/** The furthest apart of this many pairs are the ends of a shaped maze. */
const PAIRS_TRIED = 40;
/** A gate at the side counts for this much where a picture must stand by it, as the page is full there. */
const SIDEWAYS = 0.6;

/** Ends that lie far apart both across and down, so that any route between them uses the shape. */
export function farEnds({ geometry }: Lattice, anyEnds: () => Ends, isUpright: boolean): Ends {
  const weightOf = ({ cell, gate }: End): number =>
    isUpright &&
    gate &&
    Math.abs(geometry.middle(cell, firstSide(gate))[1] - geometry.centre(cell)[1]) < 0.1
      ? SIDEWAYS
      : 1;
  const spanOf = ({ start, goal }: Ends): number => {
    const [from, to] = [geometry.centre(start.cell), geometry.centre(goal.cell)];
    return (
      weightOf(start) *
      weightOf(goal) *
      (1 + Math.abs(to[0] - from[0])) *
      (1 + Math.abs(to[1] - from[1]))
    );
  };
  return Array.from({ length: PAIRS_TRIED }, anyEnds).reduce((best, ends) =>
    spanOf(ends) > spanOf(best) ? ends : best,
  );
}

/** Two of these gates in different cells, the upper one as the start. */
export function anyTwo(gates: readonly End[], random: Random): Ends {
  const one = random.pick(gates);
  const other = random.pick(gates.filter(({ cell }) => cell !== one.cell));
  return one.cell < other.cell ? { start: one, goal: other } : { start: other, goal: one };
}
