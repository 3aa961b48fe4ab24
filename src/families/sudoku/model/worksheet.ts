/** A grid in the course of being solved, with the pencil marks of its empty cells. */

import type { Layout } from "./layout.ts";
import type { Grid } from "./symbols.ts";

export class Worksheet {
  readonly grid: Grid;
  /** The symbols that each empty cell could still hold. A full cell has none. */
  readonly marks: Uint16Array;
  emptyCells = 0;

  constructor(readonly layout: Layout) {
    this.grid = new Uint16Array(layout.regionOf.length);
    this.marks = new Uint16Array(layout.regionOf.length);
  }

  /** Starts afresh from these givens. */
  load(givens: Grid): this {
    const { grid, marks } = this;
    const { houses, allSymbols, size } = this.layout;
    grid.set(givens);
    this.emptyCells = 0;
    for (let cell = 0; cell < grid.length; cell++) {
      // Arithmetic in place of a branch, which the processor would guess wrong half of the time.
      const isEmpty = (grid[cell] - 1) >>> 31;
      marks[cell] = isEmpty * allSymbols;
      this.emptyCells += isEmpty;
    }
    for (const { cells } of houses) {
      let placed = 0;
      for (let at = 0; at < size; at++) placed |= grid[cells[at]];
      for (let at = 0; at < size; at++) marks[cells[at]] &= ~placed;
    }
    return this;
  }

  copyFrom(other: Worksheet): this {
    this.grid.set(other.grid);
    this.marks.set(other.marks);
    this.emptyCells = other.emptyCells;
    return this;
  }

  place(cell: number, symbol: number): void {
    const { marks } = this;
    const peers = this.layout.peers[cell];
    this.grid[cell] = symbol;
    marks[cell] = 0;
    this.emptyCells--;
    for (let at = 0; at < peers.length; at++) marks[peers[at]] &= ~symbol;
  }

  /** The symbols that have exactly one place left among these cells. */
  loneSymbols(cells: Uint8Array): number {
    const { marks } = this;
    let once = 0;
    let twice = 0;
    for (let at = 0; at < cells.length; at++) {
      const symbols = marks[cells[at]];
      twice |= once & symbols;
      once |= symbols;
    }
    return once & ~twice;
  }

  /** A bit for each of these cells in which the symbol of this index is marked. */
  placesOf(index: number, cells: Uint8Array): number {
    const { marks } = this;
    let places = 0;
    for (let at = 0; at < cells.length; at++) places |= ((marks[cells[at]] >> index) & 1) << at;
    return places;
  }

  /** Every symbol that is marked in any of these cells. */
  marksIn(cells: Uint8Array): number {
    let symbols = 0;
    for (let at = 0; at < cells.length; at++) symbols |= this.marks[cells[at]];
    return symbols;
  }

  /** Fills in the singles that one pass over the grid meets. False if none is left, or at a dead end. */
  fillSomeSingles(): boolean {
    const { grid, marks } = this;
    const before = this.emptyCells;
    for (let cell = 0; cell < marks.length; cell++) {
      // One test that is seldom true: the cell is empty, and has at most one mark.
      if ((grid[cell] | (marks[cell] & (marks[cell] - 1))) !== 0) continue;
      if (marks[cell] === 0) return false;
      this.place(cell, marks[cell]);
    }
    // These are the cheapest to find, and several are a sign of more to come.
    if (before - this.emptyCells > 2) return true;
    for (const { cells } of this.layout.houses) {
      const lone = this.loneSymbols(cells);
      if (lone === 0) continue;
      for (let at = 0; at < cells.length; at++) {
        const symbols = marks[cells[at]] & lone;
        if (symbols !== 0) this.place(cells[at], symbols & -symbols);
      }
    }
    return this.emptyCells < before;
  }

  fillSingles(): void {
    while (this.emptyCells > 0 && this.fillSomeSingles());
  }
}
