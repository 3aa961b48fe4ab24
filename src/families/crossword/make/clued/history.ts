/** What the earlier crosswords of a book and its series have used up. */

import type { Earlier } from "../../../../kit/kind.ts";
import { least, symmetries, transposed } from "../../../../kit/symmetry.ts";
import type { Rows } from "../../../../proof/grid.ts";
import type { RecordOf } from "../../../../proof/record.ts";
import { type ClueKey, clueKey, lastUses, type SpentClues } from "../../../../words/clue-choice.ts";
import { BLOCK, blanked, lengthOf } from "../../model/slots.ts";

/** How often a book may have one answer. A solver remembers a long one. */
const MOST_USES = { short: 5, long: 1 };
export const MEMORABLE_LENGTH = 7;
/** A book is exhausted once so many of its latest puzzles had to repeat something. */
const EXHAUSTION = { repeating: 2, among: 20 };
const RADIX = 36;
/** Those of a few long books. */
const MOST_KEPT_TRACES = 2000;

export interface History {
  /** How often the book has had each answer. */
  readonly uses: ReadonlyMap<string, number>;
  readonly answersOfSeries: ReadonlySet<string>;
  readonly spent: SpentClues;
  /** Those of the book, as `patternKey` gives them. */
  readonly patterns: ReadonlySet<string>;
  /** Whether the book has begun to repeat itself, so that a grid with no repeats is too slow to find. */
  readonly isExhausted: boolean;
}

export function mostUses(word: string): number {
  return MOST_USES[lengthOf(word) >= MEMORABLE_LENGTH ? "long" : "short"];
}

export function isOverused(word: string, { uses }: Pick<History, "uses">): boolean {
  const count = uses.get(word);
  return count !== undefined && count >= mostUses(word);
}

export function traceOf({ puzzle, solution }: RecordOf<"crossword">): string {
  return gridTrace((solution ?? puzzle).rows, [...puzzle.across, ...puzzle.down]);
}

/** The grid, and then the key of each clue. */
export function gridTrace(rows: Rows, clues: readonly { readonly clue: string }[]): string {
  return [rows.join("/"), ...clues.map(({ clue }) => clueKey(clue).toString(RADIX))].join(" ");
}

/** Each grid has so many theme words, which may repeat though the list is far from used up. */
export function historyOf(
  earlier: Pick<Earlier, "book" | "series"> | undefined,
  themeWords: number,
): History {
  const [book, series] = [earlier?.book ?? [], earlier?.series ?? []].map((it) =>
    it.map(readTrace),
  );
  const uses = new Map<string, number>();
  const clues = new Map<ClueKey, number>();
  const hasRepeats = book.map(({ answers, keys }, at) => {
    const overused = answers.filter((word) => isOverused(word, { uses }));
    const repeated = keys.filter((key) => clues.has(key));
    for (const word of answers) uses.set(word, (uses.get(word) ?? 0) + 1);
    for (const key of keys) clues.set(key, at + 1);
    return Math.max(overused.length, repeated.length) > themeWords;
  });
  return {
    uses,
    answersOfSeries: new Set(series.flatMap(({ answers }) => answers)),
    spent: {
      book: clues,
      series: lastUses(series.map(({ keys }) => keys)),
    },
    patterns: new Set(book.map(({ pattern }) => pattern)),
    isExhausted: hasRepeats.slice(-EXHAUSTION.among).filter(Boolean).length >= EXHAUSTION.repeating,
  };
}

interface Trace {
  readonly answers: readonly string[];
  readonly keys: readonly ClueKey[];
  readonly pattern: string;
}

/** Each try of a book is given the same traces and a few more. */
const readTraces = new Map<string, Trace>();

function readTrace(text: string): Trace {
  const known = readTraces.get(text);
  if (known) return known;
  const [grid, ...keys] = text.split(" ");
  const rows = grid.split("/");
  const trace = {
    answers: answersIn(rows),
    keys: keys.map((key) => Number.parseInt(key, RADIX)),
    pattern: patternKey(rows),
  };
  if (readTraces.size >= MOST_KEPT_TRACES) readTraces.clear();
  readTraces.set(text, trace);
  return trace;
}

/** Across and then down, in no order that matters. */
function answersIn(rows: Rows): string[] {
  return [...rows, ...transposed(rows)]
    .flatMap((line) => line.split(BLOCK))
    .filter((run) => lengthOf(run) > 1);
}

/** Equal for patterns that are turns or mirror images of each other. */
export function patternKey(rows: Rows): string {
  return least(symmetries(blanked(rows)).map((image) => image.join("/")));
}
