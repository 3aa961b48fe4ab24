// A cell and a direction in one integer. The next cell in that direction is the next integer.

/** From the highest bits down: 1 for down, the row or column that it runs along, and the place in that. */
export type Spot = i32;

const PLACE_BITS = 7;
/** Rows, or columns. A box leaves a margin of one empty cell, so that looking at a neighbour needs no test. */
export const LINES = 1 << PLACE_BITS;
/** Rows and columns together. */
export const TRACKS = 2 * LINES;
export const SPOTS = TRACKS * LINES;
export const NOWHERE = -1;

export function spotIn(down: i32, line: i32, place: i32): Spot {
  return (((down << PLACE_BITS) + line) << PLACE_BITS) + place;
}

/** 1 or 0. */
export function isDown(spot: Spot): i32 {
  return spot >> (2 * PLACE_BITS);
}

export function lineOf(spot: Spot): i32 {
  return (spot >> PLACE_BITS) & (LINES - 1);
}

export function placeOf(spot: Spot): i32 {
  return spot & (LINES - 1);
}

/** The same cell, in the other direction. */
export function turned(spot: Spot): Spot {
  return spotIn(1 - isDown(spot), placeOf(spot), lineOf(spot));
}
