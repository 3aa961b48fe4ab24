/** Which copy of a word an answer has ringed. */

import { Illegible, type Scan } from "../../../kit/reader.ts";
import type { Cell, Rows } from "../../../proof/grid.ts";
import type { Placement } from "../schema.ts";

/** In cells, from the middle of a letter. */
export const RADIUS = 0.37;
const EIGHTH = Math.PI / 4;

export function ringed(word: string, rows: Rows, grid: Scan): Placement {
  const letters = rows.map((row) => [...row]);
  const wanted = [...word];
  for (const [y, row] of letters.entries()) {
    for (const x of row.keys()) {
      for (let turn = 0; row[x] === wanted[0] && turn < 8; turn++) {
        const [dx, dy] = [Math.cos, Math.sin].map((part) => Math.round(part(turn * EIGHTH)));
        const cells = wanted.map((_, at): Cell => [x + at * dx, y + at * dy]);
        const isCopy = cells.every(([column, line], at) => letters[line]?.[column] === wanted[at]);
        if (isCopy && hasRing(cells, turn, grid))
          return { word, from: [x, y], to: cells[cells.length - 1] };
      }
    }
  }
  throw new Illegible(`${word} has no ring`);
}

/** A line passes on both sides of every letter, and round both ends. `turn` is in eighths from east. */
function hasRing(cells: readonly Cell[], turn: number, grid: Scan): boolean {
  const passes = ([x, y]: Cell, turns: readonly number[]): boolean =>
    turns.every((more) => {
      const angle = (turn + more) * EIGHTH;
      return grid.shows(
        "line",
        x + 0.5 + RADIUS * Math.cos(angle),
        y + 0.5 + RADIUS * Math.sin(angle),
      );
    });
  return (
    cells.every((cell) => passes(cell, [2, -2])) &&
    passes(cells[0], [3, 4, 5]) &&
    passes(cells[cells.length - 1], [-1, 0, 1])
  );
}

/** Paper shows no order of the words, nor which end of a palindrome comes first. */
export function inPageOrder(placements: readonly Placement[]): Placement[] {
  return placements
    .map(({ word, from, to }) => {
      const isTurned = word === [...word].reverse().join("") && from.join() > to.join();
      return isTurned ? { word, from: to, to: from } : { word, from, to };
    })
    .sort((a, b) => (a.word < b.word ? -1 : 1));
}
