/** The named sections after a .puz file's clues: GEXT marks cells, and GRBS and RTBL hold rebuses. */

import { UserError } from "../../../kit/errors.ts";
import type { Cell } from "../../../proof/grid.ts";
import { type Crossword, cellsOf } from "./clued-grid.ts";
import { checksum, MARK, twoBytes, ZERO } from "./puz-layout.ts";

/** A key of the table has two digits. */
const MOST_REBUSES = 100;

export function damaged(how: string): UserError {
  return new UserError(`this .puz file is damaged: ${how}. Download or export it again.`);
}

/** The text of each cell that has a rebus, by its place in the grid. A cell's byte is its key plus 1. */
export function rebusesIn(grid: Uint8Array, table: string): (string | undefined)[] {
  const texts = new Map(
    Array.from(table.matchAll(/(\d{1,3}):([^;]+)/g), ([, key, text]) => [Number(key) + 1, text]),
  );
  return Array.from(grid, (byte) => {
    if (byte === 0 || texts.has(byte)) return texts.get(byte);
    throw damaged(`its table has no rebus ${byte - 1}`);
  });
}

export function extrasOf({ puzzle, solution }: Crossword, encoding: BufferEncoding): Buffer[] {
  const cells = cellsOf(puzzle.rows);
  const placeOf = ([x, y]: Cell): number => y * cells[0].length + x;
  const marks = Buffer.from(cells.flat().map((cell) => ("#.".includes(cell) ? 0 : MARK.given)));
  for (const cell of [puzzle.circled ?? [], puzzle.shaded ?? []].flat()) {
    marks[placeOf(cell)] |= MARK.circled;
  }

  const { rebus = [] } = solution ?? {};
  const texts = [...new Set(rebus.map(({ text }) => text))];
  if (texts.length > MOST_REBUSES || texts.some((text) => text.includes(";"))) {
    throw new UserError("a .puz file cannot hold these rebus cells. Export to ipuz instead.");
  }
  const keys = Buffer.alloc(marks.length);
  for (const { at, text } of rebus) keys[placeOf(at)] = texts.indexOf(text) + 1;
  const table = texts.map((text, key) => `${String(key).padStart(2)}:${text};`).join("");

  return Object.entries({ GRBS: keys, RTBL: Buffer.from(table, encoding), GEXT: marks })
    .filter(([, data]) => data.some(Boolean))
    .flatMap(([name, data]) => [
      Buffer.from(name),
      twoBytes(data.length),
      twoBytes(checksum(data)),
      data,
      ZERO,
    ]);
}
