/** Counts what a book of clued grids says twice, whatever their kind. */

import type { Count, Review } from "../../../../kit/kind.ts";
import type { Language } from "../../../../kit/language.ts";
import { counted } from "../../../../kit/plural.ts";
import type { PuzzleRecord } from "../../../../proof/record.ts";
import { answerSpotter, plainClue } from "../../../../words/clue-choice.ts";
import { rootsOf } from "../../../../words/roots.ts";
import { lengthOf } from "../../model/slots.ts";
import { MEMORABLE_LENGTH, mostUses } from "./history.ts";

export interface Answered {
  readonly answers: readonly { word: string; clue: string; enumeration?: string }[];
}

type Clues = readonly { readonly clue: string }[];
export type RootsFor = (answer: Answered["answers"][number]) => readonly string[];

/** `series` has the clues of each puzzle of the other volumes, and `noun` is what a puzzle is called. */
export function reviewRepeats(
  grids: readonly Answered[],
  series: readonly Clues[],
  language: Language,
  noun: string,
): Review {
  const clues = grids.map(({ answers }) => answers.map(({ clue }) => plainClue(clue)));
  const repeats = repeatsIn(clues);
  const counts = [
    {
      key: "repeatedClues",
      label: "Clues that repeat",
      value: sum(repeats),
      of: clues.flat().length,
    },
    ...seriesCounts(clues.flat(), series),
    ...answerCounts(grids, language),
  ];
  return { counts, warnings: warningsOf(grids, repeats, noun) };
}

export function doubtsOf(
  records: readonly Pick<PuzzleRecord, "credits">[],
  noun: string,
): string[] {
  const { length } = records.filter(({ credits }) => credits?.includes("wordnet"));
  if (length === 0) return [];
  return [
    `Some clues of ${counted(length, noun)} are derived from WordNet, and may be wrong. Read those of the theme words, or give your own in a file.`,
  ];
}

function warningsOf(
  grids: readonly Answered[],
  clueRepeats: readonly number[],
  noun: string,
): string[] {
  const uses = new Map<string, number>();
  const overuses = grids.map(({ answers }) => {
    for (const { word } of answers) uses.set(word, (uses.get(word) ?? 0) + 1);
    return answers.filter(({ word }) => (uses.get(word) ?? 0) > mostUses(word)).length;
  });
  const first = grids.findIndex((_, at) => clueRepeats[at] + overuses[at] > 0);
  if (first < 0) return [];
  return [
    `From ${noun} ${first + 1} of ${grids.length} on, the book repeats itself: ${counted(sum(clueRepeats), "clue")} came before, and ${counted(sum(overuses), "answer")} came too often. For no repeats, make fewer or smaller ${noun}s, or give a longer list or theme.`,
  ];
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** For each puzzle, how many of its items have come before. */
function repeatsIn(puzzles: readonly (readonly string[])[]): number[] {
  const seen = new Set<string>();
  return puzzles.map((items) => items.filter((item) => seen.size === seen.add(item).size).length);
}

function seriesCounts(clues: readonly string[], series: readonly Clues[]): Count[] {
  const old = new Set(series.flat().map(({ clue }) => plainClue(clue)));
  if (old.size === 0) return [];
  const value = clues.filter((clue) => old.has(clue)).length;
  return [
    { key: "cluesOfSeries", label: "Clues that other volumes have", value, of: clues.length },
  ];
}

function answerCounts(grids: readonly Answered[], language: Language): Count[] {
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

export function hasTwoForms({ answers }: Answered, rootsFor: RootsFor): boolean {
  const roots = answers.flatMap(rootsFor);
  return new Set(roots).size < roots.length;
}

/** A long book has the same answers again and again. */
export function rememberedRoots(language: Language): RootsFor {
  const known = new Map<string, string[]>();
  return (answer) => {
    const roots = known.get(answer.word) ?? [...rootsOf(answer, language)];
    known.set(answer.word, roots);
    return roots;
  };
}
