/** Parts of a grid of nine, each showing one technique. Only the marks that matter are written in. */

import type { Excerpt } from "../draw/marks.ts";

// biome-ignore format: drawn as grids
export const PATTERNS = {
  locked: [
    "*5  *5  =1  -5  .   -5  .   -5  .",
    "=2  =3  =4  .   .   .   .   .   .",
    "=6  =7  =8  .   .   .   .   .   .",
  ],
  "naked-pair": ["*27 =1 4-79 =5 *27 =6 -248 =3 -789"],
  "hidden-pair": ["=1 *3-48 46 =2 469 =5 *38-9 69 =7"],
  "x-wing": [
    ".   *4  .   .   .   .   .   *4  .",
    ".   -4  .   .   .   .   .   .   .",
    ".   .   .   .   .   .   .   -4  .",
    ".   *4  .   .   .   .   .   *4  .",
  ],
  "xy-wing": [
    "*12 .   .   .   .   .   .   *13 .",
    ".   .   .   .   .   .   .   .   .",
    ".   .   .   .   .   .   .   .   .",
    "*23 .   .   .   .   .   .   -389 .",
  ],
} satisfies Record<string, Excerpt>;
