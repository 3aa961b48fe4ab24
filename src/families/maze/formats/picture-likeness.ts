/** Signs that walls, however clear each one is, were read on too fine a ruling. */

import type { Sides } from "./ends.ts";
import { MOVES } from "./text-cells.ts";

const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];
/** A smaller room could lie in such a pattern by chance. */
const LEAST_ROOM = 24;
const LEAST_SPAN = 5;

/** Whether a wall ends at the top left corner of an inner cell. */
export function isCornerMet(sides: Sides, x: number, y: number): boolean {
  return ((~sides[y - 1][x - 1] & (EAST | SOUTH)) | (~sides[y][x] & (NORTH | WEST))) !== 0;
}

/** The share of the inner corners at which at least one wall ends. One is let off, for tiny mazes. */
export function cornersMet(sides: Sides): number {
  let [met, all] = [0, 0];
  for (let y = 1; y < sides.length; y++) {
    for (let x = 1; x < sides[y].length; x++, all++) {
      if (isCornerMet(sides, x, y)) met++;
    }
  }
  return (met + 1) / all;
}

/**
 * Walls that are drawn in outline, as wide as the corridors, look like sealed corridors themselves.
 * They give themselves away: the largest room then never holds one of the four cells of a 2 x 2 tile.
 */
export function hasHollowWalls(sides: Sides): boolean {
  const width = sides[0].length;
  const isSeen = new Uint8Array(width * sides.length);
  let largest: number[] = [];
  for (let first = 0; first < isSeen.length; first++) {
    if (isSeen[first]) continue;
    const room = [first];
    isSeen[first] = 1;
    for (const cell of room) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      for (const [side, [dx, dy]] of MOVES.entries()) {
        const next = cell + dy * width + dx;
        if (!(sides[y][x] & (1 << side)) || sides[y + dy]?.[x + dx] === undefined) continue;
        if (!isSeen[next]) room.push(next);
        isSeen[next] = 1;
      }
    }
    if (room.length > largest.length) largest = room;
  }
  const [xs, ys] = [largest.map((it) => it % width), largest.map((it) => Math.floor(it / width))];
  const isWide =
    largest.length >= LEAST_ROOM && [xs, ys].every((it) => new Set(it).size >= LEAST_SPAN);
  return isWide && new Set(xs.map((x, at) => (x % 2) + 2 * (ys[at] % 2))).size < 4;
}
