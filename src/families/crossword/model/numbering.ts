import { isRightToLeft } from "../../../kit/scripts.ts";
import type { Rows } from "../../../proof/grid.ts";
import type { Clue, CrosswordPuzzle } from "../schema.ts";
import { statedDirection } from "./direction.ts";
import { blanked, type Direction, diagramOf, textIn, type WordSlot } from "./slots.ts";

/** The puzzle of a filled grid, with standard numbers. British clues always give their lengths. */
export function cluedPuzzle(
  rows: Rows,
  style: NonNullable<CrosswordPuzzle["style"]>,
  entryFor: (word: string, slot: WordSlot) => Partial<Omit<Clue, "number">> | undefined,
): CrosswordPuzzle {
  const { slots, cells } = diagramOf(rows);
  const cluesGoing = (direction: Direction): Clue[] =>
    slots
      .filter((slot) => slot.direction === direction)
      .map((slot) => {
        const entry = entryFor(textIn(slot, cells), slot);
        const length = style === "british" ? String(slot.cells.length) : undefined;
        const enumeration = entry?.enumeration ?? length;
        return {
          number: slot.number,
          clue: entry?.clue ?? "",
          ...(enumeration && { enumeration }),
          ...(entry?.level && { level: entry.level }),
          ...(entry?.isRare && { isRare: true }),
        };
      });
  const clues = { across: cluesGoing("across"), down: cluesGoing("down") };
  const direction = statedDirection(isRightToLeft(rows.join("")), clues);
  return { rows: blanked(rows), ...clues, style, ...(direction && { direction }) };
}
