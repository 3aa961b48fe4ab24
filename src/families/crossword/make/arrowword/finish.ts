/**
 * Trades the clues that a book has had already, in the puzzles that were made without it in view. A
 * clue's stand-in is of its level and no longer, so the grade holds and the cell has room.
 */

import type { Memory } from "../../../../kit/kind.ts";
import type { RecordOf } from "../../../../proof/record.ts";
import { freshClues } from "../../../../words/fresh-clues.ts";
import { answerTo } from "../../model/arrow-texts.ts";
import type { ArrowwordPuzzle } from "../../schema.ts";
import type { Settings } from "./settings.ts";
import { wordbookOf } from "./wordbook.ts";

export function finishArrowwords(
  records: readonly RecordOf<"arrowword">[],
  memory: Memory<"arrowword">,
): ArrowwordPuzzle[] {
  const trades = freshClues(records, memory, {
    cluesOf: ({ puzzle }) => puzzle.clues.map(({ clue }) => clue),
    choicesOf(record) {
      const plan = memory.planOf(record);
      const settings = plan.settings as Settings;
      const { entryFor, linesOf } = wordbookOf(settings, settings.cellEms, plan.supplies);
      const entries = record.puzzle.clues.map((old) => {
        const entry = entryFor(answerTo(old, (record.solution ?? record.puzzle).rows));
        const peers = entry.clues?.[(old.level ?? 1) - 1] ?? [];
        return { ...entry, clues: [peers.filter((it) => linesOf(it) <= linesOf(old.clue))] };
      });
      return { entries, level: 1 };
    },
  });
  return records.map(({ puzzle }, place) => ({
    ...puzzle,
    clues: puzzle.clues.map((it, at) => ({ ...it, clue: trades[place][at]?.text ?? it.clue })),
  }));
}
