/** How large a puzzle's cells can be on a page. The generator asks too, so that what it makes fits. */

import { type Frame, POINTS_PER_MM, type Size } from "../../../kit/drawing.ts";
import type { Runs } from "../model/runs.ts";
import type { NonogramPuzzle } from "../schema.ts";

/** What decides the fit, as plain data. `digit` is a digit's width as a share of the type size. */
export interface Room extends Size {
  readonly leastType: number;
  readonly digit: number;
}

/** A sharp pencil can still shade this. */
const LEAST_CELL = 3.6 * POINTS_PER_MM;
/** As shares of the type size: the gap between a row's numbers, and the step between a column's. */
export const SPACING = { across: 0.7, down: 1.25 };
/** Beside a number of two digits in its column, as a share of the type size. */
const CLEARANCE = 0.28;
/** For the border, in points. */
export const RIM = 1.5;
const LARGEST_TYPE = 14;
/** In points: the steps by which a cell is made to fit. */
const STEP = 0.1;

export function roomOf({ width, height, leastType, measure }: Frame): Room {
  const widest = Math.max(...Array.from("0123456789", (digit) => measure(digit, { size: 100 })));
  const digit = Math.ceil(widest) / 100;
  return { width: Math.floor(width), height: Math.floor(height), leastType, digit };
}

/** A line with no runs prints a 0. */
export function numbersOf(runs: Runs): string[] {
  return runs.length > 0 ? runs.map(String) : ["0"];
}

export function widthOf(number: string, { digit }: Room): number {
  return number.length * digit + SPACING.across;
}

export interface Metrics {
  readonly cell: number;
  readonly typeSize: number;
  /** The room that the numbers take, left of the grid and above it. */
  readonly left: number;
  readonly top: number;
}

export function leastCell({ leastType, digit }: Room): number {
  return Math.max(LEAST_CELL, leastType * (2 * digit + CLEARANCE));
}

/** With the largest cells that fit, up to `mostCell`. */
export function metricsOf(
  puzzle: NonogramPuzzle,
  room: Room,
  mostCell: number,
): Metrics | undefined {
  const { rowClues, columnClues } = puzzle;
  const lengthOf = (runs: Runs): number =>
    numbersOf(runs).reduce((sum, number) => sum + widthOf(number, room), 0);
  const across = Math.max(...rowClues.map(lengthOf)) + SPACING.across / 4;
  const down = (Math.max(1, ...columnClues.map(({ length }) => length)) + 0.15) * SPACING.down;
  const isLong = columnClues.some((runs) => runs.some((run) => run > 99));
  const least = leastCell(room) * (isLong ? 1.5 : 1);
  for (let steps = Math.max(0, Math.floor((mostCell - least) / STEP)); steps >= 0; steps--) {
    const cell = least + steps * STEP;
    const fitting = (0.85 * cell) / ((isLong ? 3 : 2) * room.digit + CLEARANCE);
    const typeSize = Math.max(room.leastType, Math.min(LARGEST_TYPE, fitting));
    const [left, top] = [across * typeSize, down * typeSize];
    const fitsAcross = left + columnClues.length * cell + RIM <= room.width;
    if (fitsAcross && top + rowClues.length * cell + RIM <= room.height) {
      return { cell, typeSize, left, top };
    }
  }
  return undefined;
}

export function holds(puzzle: NonogramPuzzle, room: Room): boolean {
  return metricsOf(puzzle, room, 0) !== undefined;
}

/** Few pictures have more runs in a line than this. */
export function holdsMost(size: Size, room: Room): boolean {
  return holdsRuns(size, room, (side) => Math.ceil(side / 7) + 1);
}

export function holdsAny(size: Size, room: Room): boolean {
  return holdsRuns(size, room, (side) => Math.ceil(side / 2));
}

function holdsRuns({ width, height }: Size, room: Room, runsIn: (side: number) => number): boolean {
  const clues = (lines: number, side: number): Runs[] =>
    new Array(lines).fill(new Array(runsIn(side)).fill(1));
  return holds({ rowClues: clues(height, width), columnClues: clues(width, height) }, room);
}

export function tooSmall({ width, height }: Size): string {
  return `the cells of a ${width} x ${height} nonogram would be too small. Lower width and height.`;
}
