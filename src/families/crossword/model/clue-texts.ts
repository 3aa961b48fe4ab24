/** The clues of a crossword, as its owner rewords them. */

import type { Editable, EditableText } from "../../../kit/kind.ts";
import type { Clue } from "../schema.ts";
import { solvedDiagram } from "./marks.ts";
import { type Direction, textIn } from "./slots.ts";

function entryOf({ number }: Pick<Clue, "number">, direction: Direction): string {
  return `${number}${direction === "across" ? "A" : "D"}`;
}

export const clueTexts: Editable<"crossword"> = {
  textsOf(puzzle, solution) {
    const { slots = [], cells = [] } = solution ? solvedDiagram(puzzle, solution) : {};
    const answers = new Map(slots.map((it) => [entryOf(it, it.direction), textIn(it, cells)]));
    const clues = (["across", "down"] as const).flatMap((direction) =>
      puzzle[direction].map((clue): EditableText => {
        const entry = entryOf(clue, direction);
        return { entry, answer: answers.get(entry), text: clue.clue };
      }),
    );
    return puzzle.title ? [{ entry: "title", text: puzzle.title }, ...clues] : clues;
  },

  withText(puzzle, entry, text) {
    if (entry === "title") return { ...puzzle, title: text || undefined };
    const reworded = (direction: Direction): Clue[] =>
      puzzle[direction].map((it) =>
        entryOf(it, direction) === entry ? { ...it, clue: text } : it,
      );
    return { ...puzzle, across: reworded("across"), down: reworded("down") };
  },
};
