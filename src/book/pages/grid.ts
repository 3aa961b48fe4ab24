/** How many drawings share a page. */

import type { Drawing, Fitted, Frame } from "../../kit/drawing.ts";
import { UserError } from "../../kit/errors.ts";
import type { Design } from "../design.ts";
import { type BookPuzzle, describeEntry } from "../manuscript.ts";
import { describeSize } from "../trim.ts";

export type Grid = readonly [columns: number, rows: number];

/** The equal slots of a page, each for one drawing with its label. */
export interface Slots {
  readonly columns: number;
  readonly rows: number;
  readonly width: number;
  readonly height: number;
  readonly gap: number;
}

export interface Arrangement {
  readonly slots: Slots;
  /** Per entry, the height of each of its drawings. */
  readonly heights: readonly (readonly number[])[];
}

export type Draw = (entry: BookPuzzle, slots: Slots) => Fitted;

/** In ems of small type: a narrower slot has no room for its label. */
const LEAST_SLOT = 10;

export function countOf({ columns, rows }: Slots): number {
  return columns * rows;
}

export function slotsOf(grids: readonly Grid[], room: Frame, gap: number, design: Design): Slots[] {
  const least = LEAST_SLOT * design.type.small;
  return grids
    .map(([columns, rows]) => ({
      columns,
      rows,
      gap,
      width: (room.width - (columns - 1) * gap) / columns,
      height: (room.height - (rows - 1) * gap) / rows,
    }))
    .filter((slots) => countOf(slots) === 1 || Math.min(slots.width, slots.height) >= least);
}

/** The first of the choices that suits every entry. The last choice need not be roomy. */
export function arrange(
  entries: readonly BookPuzzle[],
  choices: readonly Slots[],
  draw: Draw,
  { mustBeRoomy, design }: { readonly mustBeRoomy: boolean; readonly design: Design },
): Arrangement {
  for (const slots of choices.slice(0, -1)) {
    const heights: number[][] = [];
    // A ramp ends with its largest puzzles, so they are tried first.
    const suits = entries.toReversed().every((entry) => {
      const fitted = draw(entry, slots);
      if (fitted.status !== "drawn") return false;
      heights.push(fitted.drawings.map(({ height }) => height));
      return fitted.isRoomy || !mustBeRoomy;
    });
    if (suits) return { slots, heights: heights.reverse() };
  }
  const slots = choices[choices.length - 1];
  const heightsOf = (entry: BookPuzzle): number[] =>
    drawingsOf(entry, draw(entry, slots), design).map(({ height }) => height);
  return { slots, heights: entries.map(heightsOf) };
}

export function drawingsOf(entry: BookPuzzle, fitted: Fitted, design: Design): readonly Drawing[] {
  if (fitted.status === "drawn") return fitted.drawings;
  throw new UserError(tooLarge(describeEntry(entry), fitted.reason, design));
}

export function tooLarge(what: string, reason: string, { spec }: Design): string {
  const { largePrint } = spec.edition;
  const page = `${describeSize(spec.trim)}${largePrint ? " in large print" : ""}`;
  // Most kinds name the larger page themselves.
  const trim = /larger (page|trim)/.test(reason) ? "" : " A larger trim would help too.";
  const type = largePrint ? " Without largePrint it needs less room." : "";
  return `${what} is too large for a page of ${page}: ${reason.replace(/\.?$/, ".")}${trim}${type}`;
}

export function chunksOf<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}
