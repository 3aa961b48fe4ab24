/** A cell and a direction in one integer. The next cell in that direction is the next integer. */

/** From the highest bits down: 1 for down, the row or column that it runs along, and the place in that. */
export type Spot = number;

const PLACE_BITS = 7;
/** Rows, or columns. */
export const LINES = 1 << PLACE_BITS;
/** Rows and columns together. */
export const TRACKS = 2 * LINES;
export const SPOTS = TRACKS * LINES;
/** A box leaves a margin of one empty cell, so that looking at a neighbour needs no test. */
export const LARGEST_SIDE = LINES - 2;
export const NOWHERE = -1;

export interface Placement {
  readonly word: string;
  readonly x: number;
  readonly y: number;
  readonly isDown: boolean;
}

export function spotIn(down: number, line: number, place: number): Spot {
  return (((down << PLACE_BITS) + line) << PLACE_BITS) + place;
}

/** 1 or 0. */
export function isDown(spot: Spot): number {
  return spot >> (2 * PLACE_BITS);
}

export function lineOf(spot: Spot): number {
  return (spot >> PLACE_BITS) & (LINES - 1);
}

export function placeOf(spot: Spot): number {
  return spot & (LINES - 1);
}

/** The same cell, in the other direction. */
export function turned(spot: Spot): Spot {
  return spotIn(1 - isDown(spot), placeOf(spot), lineOf(spot));
}

export function spotAt(x: number, y: number, down: boolean): Spot {
  return down ? spotIn(1, x, y) : spotIn(0, y, x);
}

export function placementAt(word: string, spot: Spot): Placement {
  const across = isDown(spot) ? turned(spot) : spot;
  return { word, x: placeOf(across), y: lineOf(across), isDown: across !== spot };
}
