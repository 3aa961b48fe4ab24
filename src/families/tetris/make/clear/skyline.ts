/** The filled squares that a Clean Sweep board starts with. */

import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";

export interface BoardSize {
  readonly width: number;
  readonly rows: number;
  readonly pieces: number;
}

/** The height of each column. */
export type Skyline = readonly number[];

/** How readily a column grows, from 0 to 1, by its place from 0 at one side to 1 at the other. */
type Profile = (place: number) => number;

export const PROFILES: readonly Profile[] = Object.values({
  rough: () => 1,
  slope: (place) => place * place,
  valley: (place) => Math.abs(2 * place - 1),
  hill: (place) => 1 - Math.abs(2 * place - 1),
} satisfies Record<string, Profile>);
/** Any column may grow a little, or a profile could run out of room. */
const LEAST_CHANCE = 0.1;

/** Columns that leave just room for the pieces. One stays empty, so no row is full. */
export function randomSkyline(
  { width, rows, pieces }: BoardSize,
  profile: Profile,
  random: Random,
): Skyline {
  const heights: number[] = Array(width).fill(0);
  // A column that reaches the top cuts the board in two, so it is a last resort.
  const tallest = width + rows - 1 <= 4 * pieces ? rows - 1 : rows;
  const well = random.below(width);
  for (let left = rows * width - 4 * pieces; left > 0; ) {
    const x = random.below(width);
    if (x === well || !random.chance(LEAST_CHANCE + profile(x / (width - 1)))) continue;
    const added = Math.min(random.between(1, 2), left, tallest - heights[x]);
    heights[x] += added;
    left -= added;
  }
  return random.chance(0.5) ? heights.reverse() : heights;
}

export function boardOf(skyline: Skyline, { rows }: BoardSize): Rows {
  return Array.from({ length: rows }, (_, depth) =>
    skyline.map((height) => (height >= rows - depth ? "#" : ".")).join(""),
  );
}

/**
 * Whether three columns in a row leave only the top row open. Such a shelf makes a board wide but
 * no harder. It is borne where so much is filled that there is hardly another way.
 */
export function hasIdleShelf(skyline: Skyline, { width, rows, pieces }: BoardSize): boolean {
  if (rows <= 3 || 4 * pieces < 0.45 * width * rows) return false;
  const isHigh = (x: number): boolean => x < width && skyline[x] >= rows - 1;
  return skyline.some((_, x) => isHigh(x) && isHigh(x + 1) && isHigh(x + 2));
}
