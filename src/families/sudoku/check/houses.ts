/** A house is a set of cells that holds each symbol once. Cells are numbered in reading order. */

import type { Cell } from "../../../proof/grid.ts";
import type { SudokuPuzzle } from "../schema.ts";

export interface House {
  /** As a sentence calls it, such as "row 3". */
  readonly name: string;
  readonly cells: readonly number[];
}

export function cellAt(at: number, size: number): Cell {
  return [at % size, Math.floor(at / size)];
}

export function boxOf({ rows, box }: SudokuPuzzle): readonly [width: number, height: number] {
  if (box) return box;
  let height = Math.floor(Math.sqrt(rows.length));
  while (rows.length % height !== 0) height--;
  return [rows.length / height, height];
}

export function housesOf(puzzle: SudokuPuzzle): House[] {
  const size = puzzle.rows.length;
  const line = (name: string, first: number, step: number): House => ({
    name,
    cells: puzzle.rows.map((_, along) => first + along * step),
  });
  const diagonals = [
    line("the falling diagonal", 0, size + 1),
    line("the rising diagonal", size - 1, size - 1),
  ];
  return [
    ...puzzle.rows.map((_, y) => line(`row ${y + 1}`, y * size, 1)),
    ...puzzle.rows.map((_, x) => line(`column ${x + 1}`, x, size)),
    ...regionsOf(puzzle),
    ...(puzzle.diagonals ? diagonals : []),
  ];
}

/** The regions of a jigsaw, or else the boxes. */
export function regionsOf(puzzle: SudokuPuzzle): House[] {
  const size = puzzle.rows.length;
  const [width, height] = boxOf(puzzle);
  const cellsByLabel = new Map<string | number, number[]>();
  for (let at = 0; at < size * size; at++) {
    const [x, y] = cellAt(at, size);
    const label =
      puzzle.regions?.[y][x] ?? Math.floor(y / height) * height + Math.floor(x / width) + 1;
    const cells = cellsByLabel.get(label);
    if (cells) cells.push(at);
    else cellsByLabel.set(label, [at]);
  }
  const noun = puzzle.regions ? "region" : "box";
  return Array.from(cellsByLabel, ([label, cells]) => ({ name: `${noun} ${label}`, cells }));
}
