/** Small puzzles as editors type them. */

import { reduction } from "../proof/support/records.ts";

/** It can be filled as drawn, or mirrored in its diagonal. */
export const AMBIGUOUS_FILL_IN = "...\n.#.\n...\n\nCAT, COW, TOT, WET\n";
export const UNIQUE_FILL_IN = ".A.\n.#.\n...\n\nCAT, COW, TOT, WET\n";

export const PERFECT_MAZE = `
+  +--+--+
|     |  |
+--+  +  +
|        |
+--+--+  +
`;

/** One route, but a loop beside it. */
export const LOOPED_MAZE = `
# #######
#       #
# ### # #
# ###   #
# #######
`;

export const GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

const maze = (puzzle) => ({ kind: "maze", puzzle: { start: [0, 0], enclosed: true, ...puzzle } });

/** Puzzles small enough to count their solutions by eye. */
// biome-ignore format: one puzzle a line
export const AMBIGUOUS = [
  { count: 2, record: maze({ grid: "square", rows: ["6c", "39"], goal: [1, 1] }) },
  { count: 2, record: maze({ grid: "weave", rows: ["6c", "39"], goal: [1, 1], bridges: [] }) },
  { count: 2, record: maze({ grid: "hex", rows: ["6o", "x."], goal: [1, 0] }) },
  { count: 2, record: maze({ grid: "triangle", rows: ["6ac", "3a9"], goal: [2, 1] }) },
  { count: 2, record: maze({ grid: "polar", rings: ["3", "350000"], goal: [0, 1] }) },
  { count: 2, record: { kind: "kriss-kross", puzzle: { rows: ["...", ".#.", "..."], words: ["cat", "cow", "tot", "wet"] } } },
  { count: 2, record: reduction([4, 6, 2, 2, 7, 3]) },
  { count: 2, record: { kind: "tetris-clear", puzzle: { board: ["....", "...."], pieces: "OO" } } },
  { count: 3, record: { kind: "tetris-play", claim: "unique", puzzle: { board: ["...."], headroom: 4, pieces: "O", rotation: "srs", objective: "pieces", score: 1 } } },
  { count: 5, record: { kind: "life-reverse", puzzle: { next: ["oo", "oo"] } } },
  { count: 2, record: { kind: "life-still", puzzle: { rows: ["??", "??"] } } },
];
