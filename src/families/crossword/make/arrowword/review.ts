/** Counts what an editor would send a book of arrowwords back for. */

import type { Memory, Review } from "../../../../kit/kind.ts";
import { answerTo } from "../../model/arrow-texts.ts";
import { diagramOf } from "../../model/slots.ts";
import { doubtsOf, hasTwoForms, rememberedRoots, reviewRepeats } from "../clued/repeats.ts";
import { type Tally, tallyOf } from "./arrows.ts";

export function reviewArrowwords(memory: Omit<Memory<"arrowword">, "planOf">): Review {
  const { language } = memory;
  const records = [...memory.book];
  const grids = records.map(({ puzzle, solution }) => ({
    answers: puzzle.clues.map((it) => ({ ...it, word: answerTo(it, (solution ?? puzzle).rows) })),
  }));
  const series = Array.from(memory.series, ({ puzzle }) => puzzle.clues);
  const { counts, warnings } = reviewRepeats(grids, series, language, "arrowword");
  const tallies = records.map(({ puzzle }) => tallyOf(diagramOf(puzzle.rows), puzzle.clues));
  const total = (key: keyof Tally): number => tallies.reduce((sum, it) => sum + it[key], 0);
  const share = (key: keyof Tally, label: string, of: keyof Tally) => ({
    key,
    label,
    value: total(key),
    of: total(of),
  });
  const rootsFor = rememberedRoots(language);
  return {
    counts: [
      ...counts,
      share("clueCells", "Cells for clues", "cells"),
      share("emptyCells", "Clue cells that are empty", "clueCells"),
      share("crossedLetters", "Letters that are in two answers", "letters"),
      {
        key: "withTwoForms",
        label: "Grids with two forms of one word",
        value: grids.filter((grid) => hasTwoForms(grid, rootsFor)).length,
        of: grids.length,
      },
    ],
    warnings: [...warnings, ...doubtsOf(records, "arrowword")],
  };
}
