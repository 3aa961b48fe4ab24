/** A grid as one array of code points. A border of non-cells stops every walk along a line. */

import type { Cell, Rows } from "../../../proof/grid.ts";
import type { Direction, Placement } from "../schema.ts";
import { directionOf, VECTORS } from "./directions.ts";
import { codesOf, lengthOf } from "./spelling.ts";

export const NO_CELL = 0;
export const BLANK = -1;

/** A word along a line of the grid. */
export interface Run {
  readonly word: string;
  readonly direction: Direction;
  readonly cells: readonly number[];
}

export class Grid {
  readonly width: number;
  readonly height: number;
  readonly letters: Int32Array;
  /** Where the cells are in `letters`, in reading order. */
  readonly cells: number[] = [];
  private readonly stride: number;

  /** `#` is no cell, and `.` a blank one. */
  constructor(rows: Rows) {
    this.width = lengthOf(rows[0]);
    this.height = rows.length;
    this.stride = this.width + 2;
    this.letters = new Int32Array(this.stride * (this.height + 2));
    for (const [y, row] of rows.entries()) {
      let cell = this.cellAt([0, y]);
      for (const symbol of row) {
        if (symbol !== "#") {
          this.cells.push(cell);
          this.letters[cell] = symbol === "." ? BLANK : (symbol.codePointAt(0) as number);
        }
        cell++;
      }
    }
  }

  cellAt([x, y]: Cell): number {
    return (y + 1) * this.stride + x + 1;
  }

  pointOf(cell: number): Cell {
    return [(cell % this.stride) - 1, Math.floor(cell / this.stride) - 1];
  }

  stepOf(direction: Direction): number {
    const [dx, dy] = VECTORS[direction];
    return dy * this.stride + dx;
  }

  runFrom(start: number, direction: Direction, word: string): Run {
    const step = this.stepOf(direction);
    const cells: number[] = [];
    for (const _ of word) cells.push(start + cells.length * step);
    return { word, direction, cells };
  }

  runOf(placement: Placement): Run {
    return this.runFrom(this.cellAt(placement.from), directionOf(placement), placement.word);
  }

  placementOf({ word, cells }: Run): Placement {
    return { word, from: this.pointOf(cells[0]), to: this.pointOf(cells[cells.length - 1]) };
  }

  write({ word, cells }: Run): void {
    for (const [at, code] of codesOf(word).entries()) this.letters[cells[at]] = code;
  }

  /** The cells that none of these runs uses, in reading order. */
  spareCells(runs: readonly Run[]): number[] {
    const isUsed = new Uint8Array(this.letters.length);
    for (const { cells } of runs) for (const cell of cells) isUsed[cell] = 1;
    return this.cells.filter((cell) => !isUsed[cell]);
  }

  symbolAt(cell: number): string {
    const code = this.letters[cell];
    return code === NO_CELL ? "#" : code === BLANK ? "." : String.fromCodePoint(code);
  }

  rows(): string[] {
    return Array.from({ length: this.height }, (_, y) => {
      const first = this.cellAt([0, y]);
      let row = "";
      for (let x = 0; x < this.width; x++) row += this.symbolAt(first + x);
      return row;
    });
  }
}

export function liesWithin({ cells }: Run, cover: Run): boolean {
  return cover.cells.includes(cells[0]) && cover.cells.includes(cells[cells.length - 1]);
}
