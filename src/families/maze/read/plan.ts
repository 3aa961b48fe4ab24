/** A maze that has been read, laid over the grid of its page. */

import type { Figure } from "../../../kit/reader.ts";
import type { Cell } from "../../../proof/grid.ts";
import { MAZE_DIGITS, type MazePuzzle, type Outline } from "../schema.ts";
import { type ScannedGrid, type Side, scannedGridOf } from "./scanned-grid.ts";
import { isOutlined } from "./sight.ts";

export interface Plan extends ScannedGrid {
  readonly puzzle: MazePuzzle;
  readonly outline?: Outline;
  /** Row by row, as `openSidesIn` gives them. */
  readonly open: readonly Int8Array[];
  /** The open sides that lead outside. */
  readonly gates: readonly { readonly cell: Cell; readonly side: Side }[];
  isInside(column: number, row: number): boolean;
  isOpen(column: number, row: number, side: Side): boolean;
  /** Whether the way through this side goes under a bridge in the cell. */
  passesUnder(column: number, row: number, side: Side): boolean;
  eachCell(visit: (column: number, row: number) => void): void;
}

/** By character code. */
const DIGIT_VALUES = Int8Array.from({ length: 128 }, (_, code) =>
  MAZE_DIGITS.indexOf(String.fromCharCode(code)),
);

/** The open sides of each cell in a row, and -1 where it has no cell. */
export function openSidesIn(row: string): Int8Array {
  const open = new Int8Array(row.length);
  for (let at = 0; at < row.length; at++) open[at] = DIGIT_VALUES[row.charCodeAt(at)];
  return open;
}

export function planOf(figure: Figure, puzzle: MazePuzzle): Plan {
  const scanned = scannedGridOf(figure);
  const rows = puzzle.grid === "polar" ? puzzle.rings : puzzle.rows;
  const open = rows.map(openSidesIn);
  const isInside: Plan["isInside"] = (column, row) =>
    row >= 0 &&
    row < open.length &&
    column >= 0 &&
    column < open[row].length &&
    open[row][column] >= 0;
  const isOpen: Plan["isOpen"] = (column, row, { bit }) => (open[row][column] & bit) !== 0;
  const bridges = new Map(
    puzzle.grid === "weave" ? puzzle.bridges.map(({ at, over }) => [`${at}`, over]) : [],
  );
  const ends =
    `${puzzle.start}` === `${puzzle.goal}` ? [puzzle.start] : [puzzle.start, puzzle.goal];
  return {
    ...scanned,
    puzzle,
    open,
    outline: isOutlined(figure) ? puzzle.outline : undefined,
    gates: ends.flatMap((cell) =>
      scanned
        .sides(...cell)
        .filter(
          (side) => isOpen(...cell, side) && !isInside(cell[0] + side.across, cell[1] + side.down),
        )
        .map((side) => ({ cell, side })),
    ),
    isInside,
    isOpen,
    passesUnder: (column, row, { across }) =>
      bridges.size > 0 && bridges.get(`${column},${row}`) === (across === 0 ? "ew" : "ns"),
    eachCell(visit) {
      for (const [row, cells] of open.entries()) {
        for (let column = 0; column < cells.length; column++)
          if (cells[column] >= 0) visit(column, row);
      }
    },
  };
}
