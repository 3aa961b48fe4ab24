/**
 * Trades the clues that a book has had already, in the puzzles that were made without it in view:
 * free-form ones, those from the stock, and the later ones of a huge book. A clue's stand-in is of its
 * own level, so the grade holds.
 */

import type { Memory } from "../../../../kit/kind.ts";
import type { WordEntry } from "../../../../kit/supplies.ts";
import type { RecordOf } from "../../../../proof/record.ts";
import { freshClues } from "../../../../words/fresh-clues.ts";
import { diagramOf, textIn } from "../../model/slots.ts";
import type { Clue, CrosswordPuzzle } from "../../schema.ts";
import { poolOf } from "./pool.ts";
import type { Settings } from "./settings.ts";

type Crossword = RecordOf<"crossword">;

export function cluesOf({ across, down }: CrosswordPuzzle): Clue[] {
  return [...across, ...down];
}

/** In the order of `cluesOf`. */
export function answersOf({ puzzle, solution }: Crossword): string[] {
  const { slots, cells } = diagramOf((solution ?? puzzle).rows, puzzle.bars);
  return (["across", "down"] as const).flatMap((direction) =>
    slots.filter((slot) => slot.direction === direction).map((slot) => textIn(slot, cells)),
  );
}

export function finishCrosswords(
  records: readonly Crossword[],
  memory: Memory<"crossword">,
): CrosswordPuzzle[] {
  const trades = freshClues(records, memory, {
    cluesOf: ({ puzzle }) => cluesOf(puzzle).map(({ clue }) => clue),
    choicesOf(record) {
      const { settings, supplies } = memory.planOf(record);
      const { entryFor } = poolOf(settings as Settings, supplies);
      const clues = cluesOf(record.puzzle);
      return {
        entries: answersOf(record).map((word, at) => atLevelOf(clues[at], entryFor(word))),
        level: 1,
      };
    },
  });
  return records.map(({ puzzle }, place) => {
    const clues = cluesOf(puzzle).map((it, at) => ({
      ...it,
      clue: trades[place][at]?.text ?? it.clue,
    }));
    const { length } = puzzle.across;
    return { ...puzzle, across: clues.slice(0, length), down: clues.slice(length) };
  });
}

function atLevelOf({ level }: Clue, entry: WordEntry): WordEntry {
  if (!entry.clues) return entry;
  return { ...entry, clues: [level ? (entry.clues[level - 1] ?? []) : entry.clues.flat()] };
}
