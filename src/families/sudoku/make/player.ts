/**
 * A model of how people find their next move, which is what makes a sudoku slow (Radek Pelánek,
 * "Difficulty Rating of Sudoku Puzzles"). The player sweeps the grid one symbol at a time, and
 * always sees a symbol's only place in a region. Anything else is seen only now and then, or when a
 * whole sweep has given nothing. The three constants are fitted to people's times: docs/sudoku.md.
 */

import { seededRandom } from "../../../kit/random.ts";
import type { House, Layout } from "../model/layout.ts";
import { isSingle, lowestIndex } from "../model/symbols.ts";
import { apply, type Step } from "../model/techniques.ts";
import { Worksheet } from "../model/worksheet.ts";

/** The chance of seeing at one look that a region can hold a symbol only in one line. */
const SEES_POINTING = 0.4;
/** The chance of seeing a symbol's only place in any other house. */
const SEES_HIDDEN_SINGLE = 0.1;
/** In a house with no more empty cells than this, every single is seen. */
const NEARLY_FULL = 2;

/** Every puzzle meets the same luck, so it is drawn once. The length is prime, and many plays long. */
const LUCK = new Float64Array(8191).map(seededRandom("sudoku player").fraction);

/** Where a region meets a row or a column. */
interface Stretch {
  /** A bit for each of the region's cells that is in the line. */
  readonly places: number;
  /** The line's other cells. */
  readonly beyond: Uint8Array;
}

export class Player {
  readonly #sheet: Worksheet;
  /** For each cell, its region's stretches along its row and its column. */
  readonly #stretches: readonly (readonly Stretch[])[];
  /** For each symbol, a bit for each region that may still lack it. */
  readonly #lacking: Uint16Array;
  #draws = 0;

  /** Where no single is left it takes the next of the `breakthroughs`, which must be enough. */
  constructor(
    private readonly start: Worksheet,
    private readonly breakthroughs: readonly (readonly Step[])[],
  ) {
    this.#sheet = new Worksheet(start.layout);
    this.#stretches = stretchesOf(start.layout);
    this.#lacking = new Uint16Array(start.layout.size);
  }

  /** Plays the puzzle to its end, and adds up the empty cells at each sweep. */
  play(): number {
    const sheet = this.#sheet.copyFrom(this.start);
    const order = this.#shuffledSymbols();
    this.#lacking.fill(sheet.layout.allSymbols);
    let swept = 0;
    let taken = 0;
    while (sheet.emptyCells > 0) {
      const before = sheet.emptyCells;
      swept += before;
      for (const index of order) while (this.#crossHatch(index));
      this.#glanceAtHouses();
      if (sheet.emptyCells < before || this.#searchForSingle()) continue;
      while (!applyAll(sheet, this.breakthroughs[taken++]));
    }
    return swept;
  }

  #fraction(): number {
    if (this.#draws === LUCK.length) this.#draws = 0;
    return LUCK[this.#draws++];
  }

  #shuffledSymbols(): number[] {
    const order: number[] = [];
    for (let index = 0; index < this.#lacking.length; index++) {
      order.splice(Math.floor(this.#fraction() * (index + 1)), 0, index);
    }
    return order;
  }

  /** Looks for the symbol of this index in each region that lacks it. True if that changed anything. */
  #crossHatch(index: number): boolean {
    const sheet = this.#sheet;
    let hasChanged = false;
    for (let left = this.#lacking[index]; left !== 0; left &= left - 1) {
      const { cells } = sheet.layout.regions[lowestIndex(left)];
      const places = sheet.placesOf(index, cells);
      if (isSingle(places)) this.#lacking[index] &= ~(left & -left);
      if (places === 0) continue;
      const first = cells[lowestIndex(places)];
      if (isSingle(places)) sheet.place(first, 1 << index);
      else if (!this.#point(first, places, 1 << index)) continue;
      hasChanged = true;
    }
    return hasChanged;
  }

  /** If a region's places for a symbol are in one line, may cross it out in the rest of that line. */
  #point(first: number, places: number, symbol: number): boolean {
    const sheet = this.#sheet;
    const stretches = this.#stretches[first];
    const stretch = places & ~stretches[0].places ? stretches[1] : stretches[0];
    if (places & ~stretch.places || this.#fraction() >= SEES_POINTING) return false;
    const { beyond } = stretch;
    if (!(sheet.marksIn(beyond) & symbol)) return false;
    for (let at = 0; at < beyond.length; at++) sheet.marks[beyond[at]] &= ~symbol;
    return true;
  }

  /** Fills in the singles that catch the eye. */
  #glanceAtHouses(): void {
    const sheet = this.#sheet;
    const { marks } = sheet;
    for (const { cells } of sheet.layout.houses) {
      let empty = 0;
      // The sign bit counts a cell with marks, and is much quicker than a branch.
      for (let at = 0; at < cells.length; at++) empty += -marks[cells[at]] >>> 31;
      if (empty === 0 || (empty > NEARLY_FULL && this.#fraction() >= SEES_HIDDEN_SINGLE)) continue;
      const lone = sheet.loneSymbols(cells);
      for (let at = 0; at < cells.length; at++) {
        const symbols = marks[cells[at]];
        const symbol = empty <= NEARLY_FULL && isSingle(symbols) ? symbols : symbols & lone;
        if (symbol !== 0) sheet.place(cells[at], symbol);
      }
    }
  }

  /** Goes through the houses from any one, and fills in the first single. False if there is none. */
  #searchForSingle(): boolean {
    const sheet = this.#sheet;
    const { houses } = sheet.layout;
    const from = Math.floor(this.#fraction() * houses.length);
    for (let step = 0; step < houses.length; step++) {
      const { cells } = houses[(from + step) % houses.length];
      const lone = sheet.loneSymbols(cells);
      for (let at = 0; at < cells.length; at++) {
        const symbols = sheet.marks[cells[at]];
        const symbol = isSingle(symbols) ? symbols : symbols & lone;
        if (symbol === 0) continue;
        sheet.place(cells[at], symbol);
        return true;
      }
    }
    return false;
  }
}

/** False if the player had seen all of these steps already. */
function applyAll(sheet: Worksheet, steps: readonly Step[]): boolean {
  const isNew = steps.some(({ targets, crossedOut }) =>
    targets.some((cell) => sheet.marks[cell] & crossedOut),
  );
  for (const step of steps) apply(sheet, step);
  return isNew;
}

const knownStretches = new WeakMap<Layout, Stretch[][]>();

function stretchesOf(layout: Layout): Stretch[][] {
  const { size, regionOf, regions, rows, columns } = layout;
  const stretch = (region: House, line: House): Stretch => ({
    places: region.cells.reduce((bits, cell, at) => bits | (+line.cells.includes(cell) << at), 0),
    beyond: line.cells.filter((cell) => regionOf[cell] !== region.index),
  });
  const stretches =
    knownStretches.get(layout) ??
    Array.from(regionOf, (region, cell) =>
      [rows[Math.floor(cell / size)], columns[cell % size]].map((line) =>
        stretch(regions[region], line),
      ),
    );
  knownStretches.set(layout, stretches);
  return stretches;
}
