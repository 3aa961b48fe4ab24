/**
 * Catagolue's name for a pattern, which is the same for all of its phases, turned or mirrored.
 *
 * The pattern is cut into strips five cells high, joined by `z`. Each column of a strip is one
 * base-32 digit, and `w`, `x` and `y` shorten runs of zeros. The shortest spelling wins, and
 * among those the first in code-unit order.
 */

import { boxOf, type Cells, populationOf } from "../model/pattern.ts";
import type { PatternType } from "../schema.ts";

const STRIP_ROWS = 5;
/** `y0` is four zeros and `yz` is 39. */
const ZERO_RUNS = /0{2,39}/g;

export function apgcodeOf(type: PatternType, phases: readonly Cells[]): string {
  const prefix = {
    "still-life": `xs${populationOf(phases[0])}`,
    oscillator: `xp${phases.length}`,
    spaceship: `xq${phases.length}`,
  };
  return `${prefix[type]}_${bestSpelling(phases)}`;
}

export function bestSpelling(phases: readonly Cells[]): string {
  return phases
    .flatMap((cells) => Array.from({ length: 8 }, (_, image) => spell(cells, image)))
    .reduce((best, other) => {
      const isBetter = other.length === best.length ? other < best : other.length < best.length;
      return isBetter ? other : best;
    });
}

/** The three bits of `image` mirror the pattern, flip it and transpose it. */
function spell(cells: Cells, image: number): string {
  const box = boxOf(cells);
  const [width, height] = image & 4 ? [box.height, box.width] : [box.width, box.height];
  const strips = Array.from(
    { length: Math.ceil(height / STRIP_ROWS) },
    () => new Uint8Array(width),
  );
  for (let at = 0; at < cells.length; at += 2) {
    const across = image & 1 ? box.x + box.width - 1 - cells[at] : cells[at] - box.x;
    const down = image & 2 ? box.y + box.height - 1 - cells[at + 1] : cells[at + 1] - box.y;
    const [x, y] = image & 4 ? [down, across] : [across, down];
    strips[Math.floor(y / STRIP_ROWS)][x] |= 1 << (y % STRIP_ROWS);
  }
  return strips.map(spellStrip).join("z");
}

function spellStrip(columns: Uint8Array): string {
  const end = columns.findLastIndex((column) => column !== 0);
  let digits = "";
  for (let x = 0; x <= end; x++) digits += columns[x].toString(32);
  return digits.replace(ZERO_RUNS, ({ length }) =>
    length < 4 ? "wx"[length - 2] : `y${(length - 4).toString(36)}`,
  );
}
