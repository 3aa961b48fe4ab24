/** The runs of a diagram that hold words, and their standard numbers. */

import type { Rows } from "../../../proof/grid.ts";
import type { Bar, Marks } from "../schema.ts";

export const BLOCK = "#";
export const EMPTY = ".";

export type Direction = "across" | "down";

/** A run of two or more cells. */
export interface WordSlot {
  readonly number: number;
  readonly direction: Direction;
  readonly x: number;
  readonly y: number;
  /** Indexes into the diagram's `cells`. */
  readonly cells: readonly number[];
}

export interface Diagram {
  readonly width: number;
  readonly height: number;
  /** In reading order: `#`, `.` or a letter. */
  readonly cells: readonly string[];
  /** By number, across before down. */
  readonly slots: readonly WordSlot[];
  readonly marks?: Marks;
}

export function diagramOf(rows: Rows, bars: readonly Bar[] = []): Diagram {
  const cells = rows.flatMap((row) => [...row]);
  const height = rows.length;
  const width = cells.length / height;
  const isOpen = (x: number, y: number): boolean =>
    x >= 0 && x < width && y >= 0 && y < height && cells[y * width + x] !== BLOCK;
  const barred = { across: new Set<number>(), down: new Set<number>() };
  for (const { at, side } of bars)
    barred[side === "left" ? "across" : "down"].add(at[1] * width + at[0]);
  const slots: WordSlot[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const number = (slots.at(-1)?.number ?? 0) + 1;
    for (const direction of ["across", "down"] as const) {
      const [dx, dy] = direction === "across" ? [1, 0] : [0, 1];
      if (isOpen(x - dx, y - dy) && !barred[direction].has(cell)) continue;
      const run: number[] = [];
      while (isOpen(x + dx * run.length, y + dy * run.length)) {
        const next = cell + (dx + dy * width) * run.length;
        if (next !== cell && barred[direction].has(next)) break;
        run.push(next);
      }
      if (run.length > 1) slots.push({ number, direction, x, y, cells: run });
    }
  }
  return { width, height, cells, slots };
}

export function textIn(slot: WordSlot, cells: readonly string[]): string {
  return slot.cells.map((cell) => cells[cell]).join("");
}

export function rowsOf(cells: readonly string[], width: number): Rows {
  return Array.from({ length: cells.length / width }, (_, y) =>
    cells.slice(y * width, (y + 1) * width).join(""),
  );
}

/** The diagram with its letters rubbed out. */
export function blanked(rows: Rows): Rows {
  return rows.map((row) => row.replace(/[^#]/gu, EMPTY));
}

/** Cells, not UTF-16 units. */
export function lengthOf(word: string): number {
  return [...word].length;
}

/** The words of a filled diagram by length, then by code point, which is the same in every locale. */
export function wordListOf({ slots, cells }: Diagram): string[] {
  const words = slots.map((slot) => textIn(slot, cells));
  return words.sort().sort((a, b) => lengthOf(a) - lengthOf(b));
}

/** Where another slot passes through a slot. */
export interface Crossing {
  /** The place in this slot, from 0. */
  readonly at: number;
  readonly other: number;
  readonly otherAt: number;
}

/** Each slot's crossings. */
export function crossingsOf({ slots }: Diagram): Crossing[][] {
  const crossings = slots.map((): Crossing[] => []);
  const firstThrough = new Map<number, readonly [number, number]>();
  for (const [slot, { cells }] of slots.entries()) {
    for (const [at, cell] of cells.entries()) {
      const first = firstThrough.get(cell);
      if (first) {
        crossings[slot].push({ at, other: first[0], otherAt: first[1] });
        crossings[first[0]].push({ at: first[1], other: slot, otherAt: at });
      } else firstThrough.set(cell, [slot, at]);
    }
  }
  return crossings;
}

/** `density` is letter cells over the box. A crossing counts for both of its words. */
export function tightness(diagram: Diagram): { density: number; crossingsPerWord: number } {
  const open = diagram.cells.filter((cell) => cell !== BLOCK).length;
  return {
    density: rounded(open / diagram.cells.length),
    crossingsPerWord: rounded(crossingsOf(diagram).flat().length / diagram.slots.length),
  };
}

/** To the three decimals that measures are recorded with. */
export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** Whether a list is that of a number fill-in. */
export function isOfNumbers(words: readonly string[]): boolean {
  return words.length > 0 && words.every((word) => /^\p{Nd}+$/u.test(word));
}
