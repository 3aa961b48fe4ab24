/** Filling a grid by trial and error. */

import { bitCount } from "../../../kit/bits.ts";
import type { Random } from "../../../kit/random.ts";
import type { Layout } from "../model/layout.ts";
import { type Grid, indicesOf } from "../model/symbols.ts";
import { Worksheet } from "../model/worksheet.ts";

/** Picks the symbol to try next from those that a cell could hold. */
export type Guess = (cell: number, symbols: number) => number;

export function atRandom(random: Random): Guess {
  return (_, symbols) => 1 << random.pick(indicesOf(symbols));
}

/** It keeps a sheet for each depth of its search, since typed arrays are slow to make. */
export class Completer {
  /** Where the search starts. The caller fills it in. */
  readonly start: Worksheet;
  readonly #sheets: Worksheet[];
  #guessesLeft = 0;

  constructor(
    layout: Layout,
    private readonly guess: Guess,
  ) {
    this.start = new Worksheet(layout);
    this.#sheets = [this.start];
  }

  /** Nothing if there is no way, or none within so many guesses. The next search overwrites it. */
  complete(mostGuesses: number): Grid | undefined {
    this.#guessesLeft = mostGuesses;
    return this.#search(0);
  }

  #search(depth: number): Grid | undefined {
    const sheet = this.#sheets[depth];
    sheet.fillSingles();
    if (sheet.emptyCells === 0) return sheet.grid;
    const cell = tightestCell(sheet);
    this.#sheets[depth + 1] ??= new Worksheet(sheet.layout);
    for (let left = sheet.marks[cell]; left !== 0 && this.#guessesLeft-- > 0; ) {
      const symbol = this.guess(cell, left);
      left &= ~symbol;
      this.#sheets[depth + 1].copyFrom(sheet).place(cell, symbol);
      const grid = this.#search(depth + 1);
      if (grid) return grid;
    }
    return undefined;
  }
}

/** A search that has gone wrong early seldom recovers, so it is better begun again. */
export function fullGrid(layout: Layout, random: Random): Grid {
  const empty = new Uint16Array(layout.regionOf.length);
  const completer = new Completer(layout, atRandom(random));
  for (;;) {
    completer.start.load(empty);
    const grid = completer.complete(2 * empty.length);
    if (grid) return grid;
  }
}

/** The empty cell with the fewest marks. At a dead end it has none. */
function tightestCell({ grid, marks }: Worksheet): number {
  let tightest = -1;
  let fewest = 32;
  for (let cell = 0; cell < grid.length; cell++) {
    if (grid[cell] !== 0 || bitCount(marks[cell]) >= fewest) continue;
    tightest = cell;
    fewest = bitCount(marks[cell]);
  }
  return tightest;
}
