import { DIRECTIONS, type Direction, type Placement } from "../schema.ts";

// biome-ignore format: one line
export const VECTORS: Readonly<Record<Direction, readonly [dx: number, dy: number]>> = {
  E: [1, 0], SE: [1, 1], S: [0, 1], SW: [-1, 1], W: [-1, 0], NW: [-1, -1], N: [0, -1], NE: [1, -1],
};

/** The ways in which no word reads backwards, and the other four. */
export const FORWARDS: readonly Direction[] = ["E", "SE", "S", "NE"];
export const BACKWARDS: readonly Direction[] = ["SW", "W", "NW", "N"];

export function opposite(direction: Direction): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + 4) % 8];
}

export function directionOf({ from, to }: Placement): Direction {
  const [dx, dy] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  return DIRECTIONS.find((it) => VECTORS[it][0] === dx && VECTORS[it][1] === dy) ?? "E";
}

/** Each once, clockwise. */
export function inOrder(directions: readonly Direction[] = DIRECTIONS): Direction[] {
  return DIRECTIONS.filter((direction) => directions.includes(direction));
}
