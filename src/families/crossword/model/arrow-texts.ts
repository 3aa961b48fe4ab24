/** The clues of an arrowword with their answers, and as its owner rewords them. */

import type { Editable } from "../../../kit/kind.ts";
import type { Rows } from "../../../proof/grid.ts";
import type { ArrowClue } from "../schema.ts";
import { BLOCK } from "./slots.ts";

export function answerTo({ start: [x, y], direction }: ArrowClue, rows: Rows): string {
  const line = direction === "across" ? [...rows[y]] : rows.map((row) => [...row][x]);
  return line
    .slice(direction === "across" ? x : y)
    .join("")
    .split(BLOCK)[0];
}

/** By the row and column of its first letter, as `R2C5A`. */
function entryOf({ start: [x, y], direction }: ArrowClue): string {
  return `R${y + 1}C${x + 1}${direction === "across" ? "A" : "D"}`;
}

export const arrowTexts: Editable<"arrowword"> = {
  textsOf: ({ clues }, solution) =>
    clues.map((it) => ({
      entry: entryOf(it),
      answer: solution && answerTo(it, solution.rows),
      text: it.clue,
    })),
  withText: (puzzle, entry, text) => ({
    ...puzzle,
    clues: puzzle.clues.map((it) => (entryOf(it) === entry ? { ...it, clue: text } : it)),
  }),
};
