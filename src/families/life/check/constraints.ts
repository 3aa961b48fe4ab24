// Both Life searches come down to one kind of constraint: how many of some cells may be live,
// perhaps depending on one more cell. A cell is numbered `y * width + x`.

import type { Cell, Rows } from "../../../proof/grid.ts";
import type { Edges, LifeSolution } from "../schema.ts";
import { DEAD, LIVE, neighboursOf, type Size } from "./step.ts";

export interface Constraint {
  /** Absent for a line, and for a window around a cell outside the board, which is dead. */
  readonly centre?: number | undefined;
  /** A cell that is listed twice counts twice. */
  readonly counted: readonly number[];
  /** Per number of live cells, whether it is allowed if the centre is dead, and if it is live. */
  readonly ifDead: readonly boolean[];
  readonly ifLive: readonly boolean[];
}

export interface LineCount {
  readonly cells: readonly number[];
  readonly live: number;
}

/** A board to be found. */
export interface Unknown {
  readonly size: Size;
  /** `o`, `.`, or anything else for a cell that is not given. */
  readonly givens: Rows;
  readonly windows: readonly Constraint[];
  readonly lines: readonly LineCount[];
}

/** What is allowed of a cell, which may be outside the board, and its neighbours. */
export function windowAt(
  [x, y]: Cell,
  size: Size,
  edges: Edges,
  allows: (isLive: boolean, liveNeighbours: number) => boolean,
): Constraint {
  const { width, height } = size;
  const counted = neighboursOf(x, y, size, edges).map(([column, row]) => row * width + column);
  const counts = Array.from({ length: counted.length + 1 }, (_, count) => count);
  return {
    centre: x >= 0 && x < width && y >= 0 && y < height ? y * width + x : undefined,
    counted,
    ifDead: counts.map((count) => allows(false, count)),
    ifLive: counts.map((count) => allows(true, count)),
  };
}

export function boardOf({ width, height }: Size, isLive: (cell: number) => boolean): LifeSolution {
  const row = (y: number): string =>
    Array.from({ length: width }, (_, x) => (isLive(y * width + x) ? LIVE : DEAD)).join("");
  return { rows: Array.from({ length: height }, (_, y) => row(y)) };
}
