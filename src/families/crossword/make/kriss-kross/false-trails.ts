/** How far a grid leads astray a solver who pencils in any word that fits, and rubs out when stuck. */

import type { Progress } from "../../model/deduction.ts";
import { EMPTY } from "../../model/slots.ts";

/** Starting places, spread over the grid. */
const STARTS = 6;
/** For each word. A solver who has rubbed out so many is lost, and more would tell nothing new. */
const MOST_RUBBED_OUT = { outwards: 12, byHabit: 400 };
/** However many the words, so that a large grid is not slow to judge. */
const MOST_IN_ALL = 10_000;

type Spelling = readonly string[];

/** A grid with some words pencilled in. */
interface Pencilled {
  readonly start: Progress;
  readonly written: (Spelling | undefined)[];
  readonly used: Set<Spelling>;
}

/** Chooses the slot to fill next, or none when it is done. */
type Habit = (grid: Pencilled) => number | undefined;

/** The wrong words written in working outwards, as a geometric mean over several starts. */
export function falseTrails(start: Progress): number {
  const { length } = start.fits;
  let product = 1;
  for (let at = 0; at < STARTS; at++) {
    const habit = outwardsFrom(start, Math.floor((at * length) / STARTS));
    product *= 1 + rubbedOut(start, habit, MOST_RUBBED_OUT.outwards * length);
  }
  return product ** (1 / STARTS) - 1;
}

export const HABITS = ["outwards", "topDown", "fullestFirst", "surestFirst"] as const;
export type Trails = Readonly<Record<(typeof HABITS)[number], number>>;

/** The wrong words written with each way of choosing the next slot. */
export function trailsByHabit(start: Progress): Trails {
  const most = Math.min(MOST_IN_ALL, MOST_RUBBED_OUT.byHabit * start.fits.length);
  return {
    outwards: falseTrails(start),
    topDown: rubbedOut(start, inOrder([...start.fits.keys()]), most),
    fullestFirst: rubbedOut(start, fullestFirst(start), most),
    surestFirst: rubbedOut(start, surestFirst, most),
  };
}

function inOrder(slots: readonly number[]): Habit {
  return ({ used }) => slots.at(used.size);
}

/** The slot that the fewest words fit. */
function surestFirst(grid: Pencilled): number | undefined {
  let surest: number | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (let slot = 0; slot < grid.written.length && fewest > 0; slot++) {
    if (grid.written[slot]) continue;
    let count = 0;
    for (const word of grid.start.fits[slot]) if (count < fewest && fits(grid, word, slot)) count++;
    if (count < fewest) [surest, fewest] = [slot, count];
  }
  return surest;
}

function outwardsFrom({ crossings }: Progress, first: number): Habit {
  const reached = new Set([first]);
  for (const slot of reached) for (const { other } of crossings[slot]) reached.add(other);
  return inOrder([...reached]);
}

/** The slot with the most letters in it. */
function fullestFirst({ diagram: { slots }, cells, crossings }: Progress): Habit {
  const known = slots.map((slot) => slot.cells.filter((cell) => cells[cell] !== EMPTY).length);
  const order = slots.map(() => {
    const slot = known.indexOf(Math.max(...known));
    known[slot] = Number.NEGATIVE_INFINITY;
    for (const { at, other } of crossings[slot]) {
      if (cells[slots[slot].cells[at]] === EMPTY) known[other]++;
    }
    return slot;
  });
  return inOrder(order);
}

function fits({ start, written, used }: Pencilled, word: Spelling, slot: number): boolean {
  for (const { at, other, otherAt } of start.crossings[slot]) {
    const crossing = written[other];
    if (crossing && crossing[otherAt] !== word[at]) return false;
  }
  return !used.has(word);
}

/** The words written in trying everything, less those of the solution. */
function rubbedOut(start: Progress, habit: Habit, most: number): number {
  const grid: Pencilled = { start, written: start.fits.map(() => undefined), used: new Set() };
  let wrong = -start.fits.length;
  const goOn = (): void => {
    const slot = habit(grid);
    if (slot === undefined) return;
    for (const word of start.fits[slot]) {
      if (wrong >= most || !fits(grid, word, slot)) continue;
      wrong++;
      grid.written[slot] = word;
      grid.used.add(word);
      goOn();
      grid.used.delete(word);
      grid.written[slot] = undefined;
    }
  };
  goOn();
  return Math.max(0, wrong);
}
