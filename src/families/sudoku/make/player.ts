/**
 * A model of how people find their next move, which is what makes a sudoku slow (Radek Pelánek,
 * "Difficulty Rating of Sudoku Puzzles"). The player sweeps the grid one symbol at a time, and
 * always sees a symbol's only place in a region. Anything else is seen only now and then, or when a
 * whole sweep has given nothing. The three constants are fitted to people's times: docs/sudoku.md.
 */

import type { Random } from "../../../kit/random.ts";
import type { House, Layout } from "../model/layout.ts";
import { isSingle, lowestIndex } from "../model/symbols.ts";
import { apply, type Step } from "../model/techniques.ts";
import type { Worksheet } from "../model/worksheet.ts";

/** The chance of seeing at one look that a region can hold a symbol only in one line. */
const SEES_POINTING = 0.4;
/** The chance of seeing a symbol's only place in any other house. */
const SEES_HIDDEN_SINGLE = 0.1;
/** In a house with no more empty cells than this, every single is seen. */
const NEARLY_FULL = 2;

/**
 * Plays a sheet to its end, and adds up the empty cells at each sweep. Where no single is left, it
 * takes the next of the `breakthroughs`, which must be enough to finish.
 */
export function cellsSwept(
  sheet: Worksheet,
  breakthroughs: readonly (readonly Step[])[],
  random: Random,
): number {
  const order = random.shuffle(sheet.layout.rows.map(({ index }) => index));
  // For each symbol, a bit for each region that may still lack it.
  const lacking = order.map(() => sheet.layout.allSymbols);
  let swept = 0;
  let taken = 0;
  while (sheet.emptyCells > 0) {
    const before = sheet.emptyCells;
    swept += before;
    for (const index of order) while (crossHatch(sheet, index, lacking, random));
    glanceAtHouses(sheet, random);
    if (sheet.emptyCells < before) continue;
    const missed = singlesOn(sheet);
    if (missed.length > 0) sheet.place(...random.pick(missed));
    else while (!applyAll(sheet, breakthroughs[taken++]));
  }
  return swept;
}

/** False if the player had seen all of these steps already. */
function applyAll(sheet: Worksheet, steps: readonly Step[]): boolean {
  const isNew = steps.some(({ targets, crossedOut }) =>
    targets.some((cell) => sheet.marks[cell] & crossedOut),
  );
  for (const step of steps) apply(sheet, step);
  return isNew;
}

/** Looks for the symbol of this index in each region that lacks it. True if that changed anything. */
function crossHatch(sheet: Worksheet, index: number, lacking: number[], random: Random): boolean {
  let hasChanged = false;
  for (let left = lacking[index]; left !== 0; left &= left - 1) {
    const region = sheet.layout.regions[lowestIndex(left)];
    const places = sheet.placesOf(index, region.cells);
    if (isSingle(places)) {
      lacking[index] &= ~(1 << region.index);
      if (places === 0) continue;
      sheet.place(region.cells[lowestIndex(places)], 1 << index);
      hasChanged = true;
      continue;
    }
    const line = lineThrough(sheet.layout, region, places);
    if (!line || !random.chance(SEES_POINTING)) continue;
    if (crossOutBeyond(sheet, region, line, 1 << index)) hasChanged = true;
  }
  return hasChanged;
}

/** The row or column that holds all of these places in a region, if there is one. */
function lineThrough(
  { size, rows, columns }: Layout,
  { cells }: House,
  places: number,
): House | undefined {
  const first = cells[lowestIndex(places)];
  const x = first % size;
  // A region's cells are in reading order, so the last place shows whether all are in one row.
  if (cells[31 - Math.clz32(places)] < first - x + size) return rows[(first - x) / size];
  for (let left = places & (places - 1); left !== 0; left &= left - 1) {
    if (cells[lowestIndex(left)] % size !== x) return undefined;
  }
  return columns[x];
}

function crossOutBeyond(sheet: Worksheet, region: House, line: House, symbol: number): boolean {
  let hasChanged = false;
  for (let at = 0; at < line.cells.length; at++) {
    const cell = line.cells[at];
    if (sheet.layout.regionOf[cell] === region.index || !(sheet.marks[cell] & symbol)) continue;
    sheet.marks[cell] &= ~symbol;
    hasChanged = true;
  }
  return hasChanged;
}

/** Fills in the singles that catch the eye. */
function glanceAtHouses(sheet: Worksheet, random: Random): void {
  const { marks } = sheet;
  for (const { cells } of sheet.layout.houses) {
    let empty = 0;
    // The sign bit counts a cell with marks, and is much quicker than a branch.
    for (let at = 0; at < cells.length; at++) empty += -marks[cells[at]] >>> 31;
    if (empty === 0 || (empty > NEARLY_FULL && !random.chance(SEES_HIDDEN_SINGLE))) continue;
    const lone = sheet.loneSymbols(cells);
    for (let at = 0; at < cells.length; at++) {
      const symbols = marks[cells[at]];
      const symbol = empty <= NEARLY_FULL && isSingle(symbols) ? symbols : symbols & lone;
      if (symbol !== 0) sheet.place(cells[at], symbol);
    }
  }
}

type Single = [cell: number, symbol: number];

/** Each single, once for each house in which it can be seen. */
function singlesOn(sheet: Worksheet): Single[] {
  const singles: Single[] = [];
  for (const { cells } of sheet.layout.houses) {
    const lone = sheet.loneSymbols(cells);
    for (let at = 0; at < cells.length; at++) {
      const symbols = sheet.marks[cells[at]];
      const symbol = isSingle(symbols) ? symbols : symbols & lone;
      if (symbol !== 0) singles.push([cells[at], symbol]);
    }
  }
  return singles;
}
