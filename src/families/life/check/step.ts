// The Game of Life, one cell at a time and as slowly as its definition.

import type { Cell, Rows } from "../../../proof/grid.ts";
import type { Edges } from "../schema.ts";

export const LIVE = "o";
export const DEAD = ".";

/** What one cell of one generation costs a budget. */
export const STEPS_PER_CELL = 9;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function sizeOf(rows: Rows): Size {
  return { width: rows[0].length, height: rows.length };
}

export function countOf(rows: Rows, symbol: string): number {
  return cellsWhere(rows, (found) => found === symbol).length;
}

export function livesOn(isLive: boolean, liveNeighbours: number): boolean {
  return liveNeighbours === 3 || (isLive && liveNeighbours === 2);
}

/**
 * The cells of the board that lie one step from `[x, y]` in each of the eight directions. On a
 * torus under three cells wide or high, two directions can lead to one cell, which is then listed
 * twice, or to the cell itself.
 */
export function neighboursOf(x: number, y: number, { width, height }: Size, edges: Edges): Cell[] {
  const cells: Cell[] = [];
  for (let row = y - 1; row <= y + 1; row++) {
    for (let column = x - 1; column <= x + 1; column++) {
      if (column === x && row === y) continue;
      if (edges === "torus") cells.push([(column + width) % width, (row + height) % height]);
      else if (column >= 0 && column < width && row >= 0 && row < height) cells.push([column, row]);
    }
  }
  return cells;
}

export function liveNeighbours(rows: Rows, x: number, y: number, edges: Edges): number {
  const around = neighboursOf(x, y, sizeOf(rows), edges);
  return around.filter((cell) => rows[cell[1]][cell[0]] === LIVE).length;
}

/** The next generation of a board of `o` and `.`. Beyond `dead` edges, nothing ever lives. */
export function stepLife(rows: Rows, edges: Edges): string[] {
  return rows.map((row, y) =>
    Array.from(row, (cell, x) =>
      livesOn(cell === LIVE, liveNeighbours(rows, x, y, edges)) ? LIVE : DEAD,
    ).join(""),
  );
}

/** The board in a ring of dead cells, which is all the room that one generation can need. */
export function withMargin(rows: Rows): string[] {
  const blank = DEAD.repeat(rows[0].length + 2);
  return [blank, ...rows.map((row) => DEAD + row + DEAD), blank];
}

/** The cells that pass a test, in reading order. */
export function cellsWhere(
  rows: Rows,
  test: (symbol: string, x: number, y: number) => boolean,
): Cell[] {
  const cells: Cell[] = [];
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) if (test(row[x], x, y)) cells.push([x, y]);
  }
  return cells;
}
