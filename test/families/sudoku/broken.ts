// For each rule, a record that breaks that rule first.

import { rows, variations } from "../../proof/support/variations.ts";

const sudoku = variations("sudoku", rows("1...", "....", "....", "...."));

// biome-ignore format: one record a line
export const BROKEN = {
  sudoku: {
    "not-square": sudoku(rows("1...", "....")),
    "symbol-too-large": sudoku(rows("5...", "....", "....", "....")),
    "bad-box": sudoku({ box: [4, 1] }),
    "bad-region": sudoku({ regions: ["aabb", "abab", "ccdd", "ccdd"] }),
    "solution-shape": sudoku({}, rows("12", "21")),
    "given-changed": sudoku({}, rows("2134", "3421", "1243", "4312")),
    "repeated-symbol": sudoku({}, rows("1234", "2341", "3412", "4123")),
  },
};
