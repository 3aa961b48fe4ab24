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
  let swept = 0;
  let taken = 0;
  while (sheet.emptyCells > 0) {
    const before = sheet.emptyCells;
    swept += before;
    for (const index of order) while (crossHatch(sheet, index, random));
    const missed = glanceAtHouses(sheet, random);
    if (sheet.emptyCells < before) continue;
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

/** Looks for the symbol of this index in every region. True if that changed anything. */
function crossHatch(sheet: Worksheet, index: number, random: Random): boolean {
  let hasChanged = false;
  for (const region of sheet.layout.regions) {
    const places = sheet.placesOf(index, region.cells);
    if (places === 0) continue;
    if (isSingle(places)) {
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

type Single = [cell: number, symbol: number];

/** Fills in the singles that catch the eye, and gives those that were missed. */
function glanceAtHouses(sheet: Worksheet, random: Random): Single[] {
  const { marks } = sheet;
  const missed: Single[] = [];
  for (const { cells } of sheet.layout.houses) {
    let empty = 0;
    for (let at = 0; at < cells.length; at++) empty += -marks[cells[at]] >>> 31;
    if (empty === 0) continue;
    const lone = sheet.loneSymbols(cells);
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at];
      const symbol = marks[cell] & (isSingle(marks[cell]) ? -1 : lone);
      if (symbol === 0) continue;
      const isSeen = empty <= NEARLY_FULL || (symbol & lone && random.chance(SEES_HIDDEN_SINGLE));
      if (isSeen) sheet.place(cell, symbol);
      else missed.push([cell, symbol]);
    }
  }
  return missed;
}
