/** Random boards. */

import type { Box } from "../../../kit/drawing.ts";
import type { Cells } from "../model/pattern.ts";

type Move = (x: number, y: number, right: number, bottom: number) => readonly [number, number];

const mirror: Move = (x, y, right) => [right - x, y];
const flip: Move = (x, y, _, bottom) => [x, bottom - y];
const halfTurn: Move = (x, y, right, bottom) => [right - x, bottom - y];
const quarterTurns: Move[] = [(x, y, right) => [right - y, x], (x, y, right) => [y, right - x]];
const diagonals: Move[] = [(x, y) => [y, x], (x, y, right) => [right - y, right - x]];

/** Every move, but standing still, that leaves a soup of each symmetry as it is. */
const MOVES = {
  none: [],
  mirror: [mirror],
  "half-turn": [halfTurn],
  "two-mirrors": [mirror, flip, halfTurn],
  "quarter-turn": [halfTurn, ...quarterTurns],
  full: [mirror, flip, halfTurn, ...quarterTurns, ...diagonals],
} satisfies Record<string, readonly Move[]>;

export type Symmetry = keyof typeof MOVES;
export const SYMMETRIES = Object.keys(MOVES) as Symmetry[];

export function needsSquare(symmetry: Symmetry): boolean {
  return symmetry === "quarter-turn" || symmetry === "full";
}

/** Fills the box in reading order, asking `isLive` about each cell that symmetry leaves open. */
export function soup(box: Box, symmetry: Symmetry, isLive: () => boolean): Cells {
  const { width, height } = box;
  const grid = new Uint8Array(width * height);
  let population = 0;
  for (let at = 0; at < grid.length; at++) {
    let first = at;
    for (const move of MOVES[symmetry]) {
      const [x, y] = move(at % width, Math.floor(at / width), width - 1, height - 1);
      first = Math.min(first, y * width + x);
    }
    grid[at] = first < at ? grid[first] : Number(isLive());
    population += grid[at];
  }
  const cells = new Int32Array(2 * population);
  for (let at = 0, to = 0; at < grid.length; at++) {
    if (grid[at] === 0) continue;
    cells[to++] = box.x + (at % width);
    cells[to++] = box.y + Math.floor(at / width);
  }
  return cells;
}

const LEHMER_MULTIPLIER = 969_969n;
export const LEHMER_MODULUS = 9_095_665_192_937;

/** The fractions that make the reference soup. Their products overflow a double. */
export function lehmerFractions(seed: number): () => number {
  const modulus = BigInt(LEHMER_MODULUS);
  let state = BigInt(seed);
  return () => {
    state = (state * LEHMER_MULTIPLIER) % modulus;
    return Number(state) / LEHMER_MODULUS;
  };
}
