// Catagolue's names for objects, such as `xq4_153`: a prefix, then the cells in extended Wechsler
// format. Strips five cells high are parted by `z`. In a strip, each base-32 digit is a column with
// its top cell as the lowest bit; `w` and `x` are two and three blank columns, and `y` followed by
// a base-36 digit is four more than that digit.

import type { Cell } from "../../../proof/grid.ts";

const STRIP_HEIGHT = 5;

/** The live cells that the part after the prefix spells, or nothing if it is no such spelling. */
export function spelledCells(spelling: string): Cell[] | undefined {
  const cells: Cell[] = [];
  let [x, top] = [0, 0];
  for (const [token] of spelling.matchAll(/y[0-9a-z]|./gs)) {
    if (token === "z") [x, top] = [0, top + STRIP_HEIGHT];
    else if (token === "w") x += 2;
    else if (token === "x") x += 3;
    else if (token.length === 2) x += 4 + Number.parseInt(token[1], 36);
    else if (!/[0-9a-v]/.test(token)) return undefined;
    else {
      const column = Number.parseInt(token, 32);
      for (let bit = 0; bit < STRIP_HEIGHT; bit++)
        if (column & (1 << bit)) cells.push([x, top + bit]);
      x++;
    }
  }
  return cells;
}
