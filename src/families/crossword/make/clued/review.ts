/** Counts what an editor would send a book of crosswords back for. */

import type { Count, Memory, Review } from "../../../../kit/kind.ts";
import { baseOf, type Language } from "../../../../kit/language.ts";
import { counted } from "../../../../kit/plural.ts";
import type { RecordOf } from "../../../../proof/record.ts";
import { answerSpotter, plainClue } from "../../../../words/clue-choice.ts";
import { rootsOf } from "../../../../words/roots.ts";
import { lengthOf } from "../../model/slots.ts";
import { isPinwheelGrid } from "../patterns/looks.ts";
import { type DenseStyle, STYLES } from "../patterns/styles.ts";
import { answersOf, cluesOf } from "./finish.ts";
import { MEMORABLE_LENGTH, mostUses, patternKey } from "./history.ts";
import { endsInS, SHOWPIECE_LENGTH } from "./offer.ts";
import { blocksIn, DAILY, limitsOf } from "./wished-pattern.ts";

type Crossword = RecordOf<"crossword">;

interface Grid {
  readonly puzzle: Crossword["puzzle"];
  /** Of no meaning in a free-form grid. */
  readonly style: DenseStyle;
  readonly answers: readonly { word: string; clue: string; enumeration?: string }[];
}

export function reviewCrosswords({
  language,
  book,
  series,
}: Omit<Memory<"crossword">, "planOf">): Review {
  const records = [...book];
  const grids = records.map(gridOf);
  const clues = grids.map(({ answers }) => answers.map(({ clue }) => plainClue(clue)));
  const repeats = repeatsIn(clues);
  const dense = grids.filter(({ puzzle }) => puzzle.style && puzzle.style !== "freeform");
  const counts = [
    {
      key: "repeatedClues",
      label: "Clues that repeat",
      value: sum(repeats),
      of: clues.flat().length,
    },
    ...seriesCounts(clues.flat(), series),
    ...answerCounts(grids, language),
    ...(dense.length > 0 ? gridCounts(dense, language) : []),
  ];
  return { counts, warnings: [...warningsOf(grids, repeats), ...doubtsOf(records)] };
}

function doubtsOf(records: readonly Crossword[]): string[] {
  const { length } = records.filter(({ credits }) => credits?.includes("wordnet"));
  if (length === 0) return [];
  return [
    `Some clues of ${counted(length, "crossword")} are derived from WordNet, and may be wrong. Read those of the theme words, or give your own in a file.`,
  ];
}

function warningsOf(grids: readonly Grid[], clueRepeats: readonly number[]): string[] {
  const uses = new Map<string, number>();
  const overuses = grids.map(({ answers }) => {
    for (const { word } of answers) uses.set(word, (uses.get(word) ?? 0) + 1);
    return answers.filter(({ word }) => (uses.get(word) ?? 0) > mostUses(word)).length;
  });
  const first = grids.findIndex((_, at) => clueRepeats[at] + overuses[at] > 0);
  if (first < 0) return [];
  return [
    `From crossword ${first + 1} of ${grids.length} on, the book repeats itself, as its words had no fresh ones to offer: ${counted(sum(clueRepeats), "clue")} came before, and ${counted(sum(overuses), "answer")} came too often. For no repeats, make fewer or smaller crosswords, or give a longer list or theme.`,
  ];
}

function gridOf(record: Crossword): Grid {
  const clues = cluesOf(record.puzzle);
  return {
    puzzle: record.puzzle,
    style: record.puzzle.style === "british" ? "british" : "american",
    answers: answersOf(record).map((word, at) => ({ ...clues[at], word })),
  };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** For each puzzle, how many of its items have come before. */
function repeatsIn(puzzles: readonly (readonly string[])[]): number[] {
  const seen = new Set<string>();
  return puzzles.map((items) => items.filter((item) => seen.size === seen.add(item).size).length);
}

function seriesCounts(clues: readonly string[], series: Iterable<Crossword>): Count[] {
  const old = new Set<string>();
  for (const { puzzle } of series) for (const { clue } of cluesOf(puzzle)) old.add(plainClue(clue));
  if (old.size === 0) return [];
  const value = clues.filter((clue) => old.has(clue)).length;
  return [
    { key: "cluesOfSeries", label: "Clues that other volumes have", value, of: clues.length },
  ];
}

function answerCounts(grids: readonly Grid[], language: Language): Count[] {
  const words = grids.flatMap(({ answers }) => answers.map(({ word }) => word));
  const uses = new Map<string, number>();
  for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const long = words.filter((word) => lengthOf(word) >= MEMORABLE_LENGTH);
  const telling = grids.map(({ answers }) => {
    const answerIn = answerSpotter(
      answers.map(({ word }) => word),
      language,
    );
    return answers.filter(({ word, clue }) => answerIn(clue, word)).length;
  });
  const most = [...uses.values()].reduce((a, b) => Math.max(a, b), 0);
  return [
    { key: "mostUses", label: "Most uses of one answer", value: most },
    {
      key: "repeatedLongAnswers",
      label: `Answers of ${MEMORABLE_LENGTH} or more letters that repeat`,
      value: long.length - new Set(long).size,
      of: long.length,
    },
    {
      key: "cluesWithAnswer",
      label: "Clues that hold another answer of their grid",
      value: sum(telling),
      of: words.length,
    },
  ];
}

/** What is counted grid by grid. Where `isAbout` is given, only among the grids that it names. */
interface GridCount {
  readonly label: string;
  isAbout?(grid: Grid): boolean;
  has(grid: Grid, rootsFor: RootsFor): boolean;
}

type RootsFor = (answer: Grid["answers"][number]) => readonly string[];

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
    has: ({ puzzle, style }) => isPinwheelGrid(puzzle.rows, STYLES[style].looks),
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

function hasTwoForms({ answers }: Grid, rootsFor: RootsFor): boolean {
  const roots = answers.flatMap(rootsFor);
  return new Set(roots).size < roots.length;
}

/** A long book has the same answers again and again. */
function rememberedRoots(language: Language): RootsFor {
  const known = new Map<string, string[]>();
  return (answer) => {
    const roots = known.get(answer.word) ?? [...rootsOf(answer, language)];
    known.set(answer.word, roots);
    return roots;
  };
}
