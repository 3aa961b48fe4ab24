/** Counts what an editor would send a book of crosswords back for. */

import type { Count, Memory, Review } from "../../../../kit/kind.ts";
import { baseOf, type Language } from "../../../../kit/language.ts";
import type { RecordOf } from "../../../../proof/record.ts";
import { lengthOf } from "../../model/slots.ts";
import { isPinwheel } from "../patterns/looks.ts";
import { patternOf } from "../patterns/pattern.ts";
import { type DenseStyle, STYLES } from "../patterns/styles.ts";
import { answersOf, cluesOf } from "./finish.ts";
import { patternKey } from "./history.ts";
import { endsInS, SHOWPIECE_LENGTH } from "./offer.ts";
import {
  type Answered,
  doubtsOf,
  hasTwoForms,
  type RootsFor,
  rememberedRoots,
  reviewRepeats,
} from "./repeats.ts";
import { blocksIn, DAILY, limitsOf } from "./wished-pattern.ts";

type Crossword = RecordOf<"crossword">;

interface Grid extends Answered {
  readonly puzzle: Crossword["puzzle"];
  /** Of no meaning in a free-form grid. */
  readonly style: DenseStyle;
}

export function reviewCrosswords({
  language,
  book,
  series,
}: Omit<Memory<"crossword">, "planOf">): Review {
  const records = [...book];
  const grids = records.map(gridOf);
  const dense = grids.filter(({ puzzle }) => puzzle.style && puzzle.style !== "freeform");
  const earlier = Array.from(series, ({ puzzle }) => cluesOf(puzzle));
  const { counts, warnings } = reviewRepeats(grids, earlier, language, "crossword");
  return {
    counts: [...counts, ...(dense.length > 0 ? gridCounts(dense, language) : [])],
    warnings: [...warnings, ...doubtsOf(records, "crossword")],
  };
}

function gridOf(record: Crossword): Grid {
  const clues = cluesOf(record.puzzle);
  return {
    puzzle: record.puzzle,
    style: record.puzzle.style === "british" ? "british" : "american",
    answers: answersOf(record).map((word, at) => ({ ...clues[at], word })),
  };
}

/** What is counted grid by grid. Where `isAbout` is given, only among the grids that it names. */
interface GridCount {
  readonly label: string;
  isAbout?(grid: Grid): boolean;
  has(grid: Grid, rootsFor: RootsFor): boolean;
}

const GRID_COUNTS: Readonly<Record<string, GridCount>> = {
  overWordLimit: {
    label: `American 15 x 15 grids of over ${DAILY.entries} words`,
    isAbout: isDaily,
    has: ({ answers }) => answers.length > DAILY.entries,
  },
  overBlockLimit: {
    label: `American 15 x 15 grids of over ${DAILY.blocks} blocks`,
    isAbout: isDaily,
    has: ({ puzzle }) => blocksIn(puzzle.rows) > DAILY.blocks,
  },
  withLongAnswers: {
    label: `Grids with two answers of ${SHOWPIECE_LENGTH} or more letters`,
    has: ({ answers }) =>
      answers.filter(({ word }) => lengthOf(word) >= SHOWPIECE_LENGTH).length > 1,
  },
  withPhrases: {
    label: "Grids with two phrases",
    has: ({ answers }) =>
      answers.filter(({ enumeration = "" }) => /\D/.test(enumeration)).length > 1,
  },
  withTwoForms: { label: "Grids with two forms of one word", has: hasTwoForms },
  pinwheels: {
    label: "Grids whose blocks turn like a pinwheel",
    has: ({ puzzle, style }) => isPinwheel(patternOf(puzzle.rows), STYLES[style].looks),
  },
};

function gridCounts(grids: readonly Grid[], language: Language): Count[] {
  const patterns = new Set(grids.map(({ puzzle }) => patternKey(puzzle.rows)));
  const rootsFor = rememberedRoots(language);
  const counts = Object.entries(GRID_COUNTS).map(([key, { label, isAbout, has }]) => {
    const among = isAbout ? grids.filter(isAbout) : grids;
    return { key, label, value: among.filter((it) => has(it, rootsFor)).length, of: among.length };
  });
  const british = grids
    .filter(({ style }) => style === "british" && baseOf(language) === "en")
    .flatMap(({ answers }) => answers.map(({ word }) => word));
  return [
    ...counts,
    {
      key: "britishPlurals",
      label: "British answers that end in the S of a plural or a verb",
      value: british.filter(endsInS).length,
      of: british.length,
    },
    {
      key: "patterns",
      label: "Different patterns, up to symmetry",
      value: patterns.size,
      of: grids.length,
    },
  ].filter(({ of }) => of > 0);
}

function isDaily({ style, puzzle: { rows } }: Grid): boolean {
  return limitsOf({ style, width: rows[0].length, height: rows.length }) !== undefined;
}
