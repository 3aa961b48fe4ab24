/**
 * The ways to cross out pencil marks once singles have run out. Each finds all of its steps that
 * cross something out, and changes nothing. None assumes that the solution is unique, so a puzzle
 * that they finish has only one.
 */

import { bitCount } from "../../../kit/bits.ts";
import type { Grade } from "../../../proof/record.ts";
import type { House } from "./layout.ts";
import { indicesOf, isSingle, lowestIndex } from "./symbols.ts";
import type { Worksheet } from "./worksheet.ts";

export interface Step {
  /** The symbols that the pattern is made of. */
  readonly symbols: number;
  /** The houses in which it is seen, and those to which they confine its symbols. */
  readonly seenIn: readonly House[];
  readonly confinedTo?: readonly House[];
  /** The middle cell of a wing. */
  readonly pivot?: number;
  /** It takes the symbols `crossedOut` from the marks of the cells `targets`. */
  readonly crossedOut: number;
  readonly targets: readonly number[];
}

export type TechniqueName =
  | "locked"
  | `${"naked" | "hidden"}-${"pair" | "triple"}`
  | "x-wing"
  | "swordfish"
  | "xy-wing"
  | "xyz-wing";

export interface Technique {
  readonly name: TechniqueName;
  readonly grade: Grade;
  find(sheet: Worksheet): Step[];
}

/** The easiest first. */
export const TECHNIQUES: readonly Technique[] = [
  { name: "locked", grade: "medium", find: lockedCandidates },
  { name: "naked-pair", grade: "medium", find: (sheet) => nakedSets(sheet, 2) },
  { name: "hidden-pair", grade: "medium", find: (sheet) => hiddenSets(sheet, 2) },
  { name: "naked-triple", grade: "hard", find: (sheet) => nakedSets(sheet, 3) },
  { name: "hidden-triple", grade: "hard", find: (sheet) => hiddenSets(sheet, 3) },
  { name: "x-wing", grade: "hard", find: (sheet) => fish(sheet, 2) },
  { name: "xy-wing", grade: "hard", find: (sheet) => wings(sheet, 2) },
  { name: "xyz-wing", grade: "hard", find: (sheet) => wings(sheet, 3) },
  { name: "swordfish", grade: "hard", find: (sheet) => fish(sheet, 3) },
];

export function apply({ marks }: Worksheet, { crossedOut, targets }: Step): void {
  for (const cell of targets) marks[cell] &= ~crossedOut;
}

/** A symbol that one house can hold only where it crosses another is nowhere else in that other. */
function lockedCandidates(sheet: Worksheet): Step[] {
  const steps: Step[] = [];
  for (const { houses, shared, rests } of sheet.layout.crossings) {
    const inBoth = sheet.marksIn(shared);
    if (inBoth === 0) continue;
    const inFirst = sheet.marksIn(rests[0]);
    for (let left = inBoth & (inFirst ^ sheet.marksIn(rests[1])); left !== 0; left &= left - 1) {
      const symbols = left & -left;
      const side = inFirst & symbols ? 0 : 1;
      steps.push({
        symbols,
        seenIn: [houses[1 - side]],
        confinedTo: [houses[side]],
        crossedOut: symbols,
        targets: holding(sheet, rests[side], symbols),
      });
    }
  }
  return steps;
}

/** So many cells of a house that have only so many symbols between them use those symbols up. */
function nakedSets(sheet: Worksheet, count: SetSize): Step[] {
  const steps: Step[] = [];
  const marks = new Array<number>(sheet.layout.size);
  for (const house of sheet.layout.houses) {
    for (let at = 0; at < marks.length; at++) marks[at] = sheet.marks[house.cells[at]];
    for (const { members, union: symbols } of closedSets(marks, count)) {
      const targets = holding(sheet, house.cells, symbols, ~members);
      steps.push({ symbols, seenIn: [house], crossedOut: symbols, targets });
    }
  }
  return steps;
}

/** So many symbols that have only so many cells of a house between them fill those cells. */
function hiddenSets(sheet: Worksheet, count: SetSize): Step[] {
  const steps: Step[] = [];
  const places = new Array<number>(sheet.layout.size);
  for (const house of sheet.layout.houses) {
    for (let at = 0; at < places.length; at++) places[at] = sheet.placesOf(at, house.cells);
    for (const { members: symbols, union } of closedSets(places, count)) {
      const targets = holding(sheet, house.cells, ~symbols, union);
      steps.push({ symbols, seenIn: [house], crossedOut: ~symbols, targets });
    }
  }
  return steps;
}

/** So many rows that can hold a symbol in only so many columns use it up there, and the reverse. */
function fish(sheet: Worksheet, count: SetSize): Step[] {
  const { size, rows, columns } = sheet.layout;
  const steps: Step[] = [];
  const places = new Array<number>(size);
  for (const lines of [rows, columns]) {
    const across = lines === rows ? columns : rows;
    for (let index = 0; index < size; index++) {
      const symbols = 1 << index;
      for (let line = 0; line < size; line++)
        places[line] = sheet.placesOf(index, lines[line].cells);
      for (const { members, union } of closedSets(places, count)) {
        const seenIn = indicesOf(members).map((line) => lines[line]);
        const confinedTo = indicesOf(union).map((line) => across[line]);
        const targets = confinedTo.flatMap(({ cells }) => holding(sheet, cells, symbols, ~members));
        steps.push({ symbols, seenIn, confinedTo, crossedOut: symbols, targets });
      }
    }
  }
  return steps;
}

/**
 * A pivot marked xy, or xyz, sees cells marked xz and yz. One of the three holds z, so no cell does
 * that sees all those in which z is marked.
 */
function wings(sheet: Worksheet, pivotMarks: SetSize): Step[] {
  const { marks } = sheet;
  const { peers } = sheet.layout;
  const steps: Step[] = [];
  for (let pivot = 0; pivot < marks.length; pivot++) {
    if (bitCount(marks[pivot]) !== pivotMarks) continue;
    const tips = peers[pivot].filter(
      (cell) => bitCount(marks[cell]) === 2 && bitCount(marks[cell] | marks[pivot]) === 3,
    );
    for (let first = 0; first < tips.length; first++) {
      for (let second = 0; second < first; second++) {
        const one = tips[first];
        const other = tips[second];
        const z = marks[one] & marks[other];
        const symbols = marks[one] | marks[other];
        if (z === 0 || !isSingle(z) || (marks[pivot] | z) !== symbols) continue;
        if (pivotMarks === 2 && marks[pivot] & z) continue;
        const targets = peers[one].filter(
          (cell) =>
            marks[cell] & z &&
            peers[other].includes(cell) &&
            (pivotMarks === 2 || peers[pivot].includes(cell)),
        );
        if (targets.length > 0) steps.push({ symbols, seenIn: [], pivot, crossedOut: z, targets });
      }
    }
  }
  return steps;
}

type SetSize = 2 | 3;

interface ClosedSet {
  /** A bit for each of the sets that were chosen. */
  readonly members: number;
  readonly union: number;
}

/** Each choice of `count` sets that have `count` elements in all, of which another set has some. */
function closedSets(sets: readonly number[], count: SetSize): ClosedSet[] {
  let small = 0;
  for (let at = 0; at < sets.length; at++) {
    if (sets[at] !== 0 && bitCount(sets[at]) <= count) small |= 1 << at;
  }
  const found: ClosedSet[] = [];
  if (bitCount(small) >= count) extend(sets, count, small, 0, 0, found);
  return found;
}

/** Adds to `members` in every way, from the sets that are `open`. */
function extend(
  sets: readonly number[],
  count: SetSize,
  open: number,
  members: number,
  union: number,
  found: ClosedSet[],
): void {
  if (bitCount(members) === count) {
    for (let at = 0; at < sets.length; at++) {
      if (sets[at] & union && !(members & (1 << at))) return void found.push({ members, union });
    }
    return;
  }
  for (let left = open; left !== 0; left &= left - 1) {
    const wider = union | sets[lowestIndex(left)];
    if (bitCount(wider) > count) continue;
    extend(sets, count, left & (left - 1), members | (left & -left), wider, found);
  }
}

/** The cells in which any of these symbols is marked. `among` has a bit for each cell to look at. */
function holding({ marks }: Worksheet, cells: Uint8Array, symbols: number, among = -1): number[] {
  const found: number[] = [];
  for (let at = 0; at < cells.length; at++) {
    if (among & (1 << at) && marks[cells[at]] & symbols) found.push(cells[at]);
  }
  return found;
}
