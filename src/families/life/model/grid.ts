/** The small boards of the puzzles. Cells are numbered in reading order, from 0. */

import type { Size } from "../../../kit/drawing.ts";
import type { Rows } from "../../../proof/grid.ts";
import type { Edges } from "../schema.ts";

export function sizeOf(rows: Rows): Size {
  return { width: rows[0].length, height: rows.length };
}

export function rowsOf({ width, height }: Size, symbolAt: (x: number, y: number) => string): Rows {
  return Array.from({ length: height }, (_, y) => {
    let row = "";
    for (let x = 0; x < width; x++) row += symbolAt(x, y);
    return row;
  });
}

export function blankRows(size: Size): Rows {
  return rowsOf(size, () => "?");
}

/** How many cells hold one of these symbols. */
export function countOf(rows: Rows, symbols: string): number {
  return [...rows.join("")].filter((symbol) => symbols.includes(symbol)).length;
}

/** The cells of the board around a place, which may itself lie just outside it. */
export function neighbours(x: number, y: number, { width, height }: Size, edges: Edges): number[] {
  const cells: number[] = [];
  for (let row = y - 1; row <= y + 1; row++) {
    for (let column = x - 1; column <= x + 1; column++) {
      const isInside = column >= 0 && column < width && row >= 0 && row < height;
      if ((column === x && row === y) || (!isInside && edges === "dead")) continue;
      cells.push(((row + height) % height) * width + ((column + width) % width));
    }
  }
  return cells;
}

/** Each cell's number of live neighbours, as a digit. */
export function neighbourCounts(rows: Rows, edges: Edges): Rows {
  const [size, symbols] = [sizeOf(rows), rows.join("")];
  return rowsOf(size, (x, y) =>
    String(neighbours(x, y, size, edges).filter((cell) => symbols[cell] === "o").length),
  );
}

export function nextGeneration(rows: Rows, edges: Edges): Rows {
  const counts = neighbourCounts(rows, edges);
  return rowsOf(sizeOf(rows), (x, y) =>
    counts[y][x] === "3" || (counts[y][x] === "2" && rows[y][x] === "o") ? "o" : ".",
  );
}

/** The start, and each generation after it. */
export function historyOf(start: Rows, edges: Edges, generations: number): Rows[] {
  const history = [start];
  for (let at = 0; at < generations; at++) history.push(nextGeneration(history[at], edges));
  return history;
}
