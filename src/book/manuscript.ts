/** What a book says, before any edition lays it out. */

import { checkRecord } from "../check.ts";
import type { Kind, Passage } from "../kit/kind.ts";
import type { Language } from "../kit/language.ts";
import type { StoredRecord } from "../proof/record.ts";
import { kindNamed } from "../registry.ts";
import type { Book } from "./edition.ts";
import { WORDING, type Wording } from "./text/en.ts";

export interface BookPuzzle {
  /** Its place in the records file, from 1. */
  readonly number: number;
  readonly record: StoredRecord;
  readonly kind: Kind;
  /** What a reader must be told where the usual promise of one solution does not hold. */
  readonly caveat?: keyof Wording["caveats"];
}

export interface Chapter {
  readonly title: string;
  readonly kind: Kind;
  readonly entries: readonly BookPuzzle[];
  readonly lesson: readonly Passage[];
  /** The earlier section whose lesson opens with so many of the same passages. */
  readonly recalls?: { readonly chapter: Chapter; readonly passages: number };
}

export interface Manuscript {
  readonly title: string;
  readonly entries: readonly BookPuzzle[];
  readonly chapters: readonly Chapter[];
  /** The word data's notices. */
  readonly notices: readonly string[];
  /** By puzzle number, and empty unless an edition prints hints. */
  readonly hints: ReadonlyMap<number, string>;
}

/** The records must have been proved. */
export function manuscriptOf(
  book: Book,
  records: readonly StoredRecord[],
  { notices, wantsHints }: { readonly notices: readonly string[]; readonly wantsHints: boolean },
): Manuscript {
  const { language } = book;
  const numbered = records.map((record, at) => ({
    number: at + 1,
    record,
    kind: kindNamed(record.kind),
  }));
  const runs = runsOf(numbered, ({ record }) => `${record.kind} ${record.section ?? ""}`);
  const chapters = withoutRepeats(runs.map((run) => chapterOf(withCaveats(run), language)));
  const entries = chapters.flatMap((chapter) => chapter.entries);
  return {
    title: book.title ?? (chapters.length === 1 ? chapters[0].title : WORDING[language].untitled),
    entries,
    chapters,
    notices,
    hints: wantsHints ? hintsOf(entries, language) : new Map(),
  };
}

/** Splits a list wherever the key changes. */
function runsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const runs: Item[][] = [];
  for (const [at, item] of items.entries()) {
    if (at === 0 || keyOf(items[at - 1]) !== keyOf(item)) runs.push([]);
    runs[runs.length - 1].push(item);
  }
  return runs;
}

/** A pattern in a field guide is only looked at. */
export function isPuzzle({ kind }: BookPuzzle): boolean {
  return kind.page.drawAnswer !== undefined;
}

/** Such as "40 puzzles". Patterns are counted only where there is nothing else. */
export function tally(entries: readonly BookPuzzle[], words: Wording): string {
  const puzzles = entries.filter(isPuzzle).length;
  return puzzles > 0 ? words.count(puzzles) : words.patterns(entries.length);
}

export function hasAnswer({ record, kind }: BookPuzzle): boolean {
  if (record.claim === "unsolvable") return true;
  return record.solution !== undefined && kind.page.drawAnswer !== undefined;
}

/** Where only some have no solution, marking those would give the answer away, so all are marked. */
function withCaveats(entries: readonly BookPuzzle[]): BookPuzzle[] {
  const isMixed = new Set(entries.map(({ record }) => record.claim === "unsolvable")).size > 1;
  return entries.map((entry) => {
    const { claim, kind } = entry.record;
    if (isMixed) return { ...entry, caveat: "open" };
    // What is proved of a crossword is said once, in the front matter.
    return claim === "unique" || kind === "crossword" ? entry : { ...entry, caveat: claim };
  });
}

export function describeEntry({ number, record }: BookPuzzle): string {
  return `puzzle ${number} (${record.id})`;
}

function chapterOf(entries: readonly BookPuzzle[], language: Language): Chapter {
  const [{ kind, record }] = entries;
  const puzzles = entries.map((entry) => entry.record.puzzle);
  const lesson = proved(kind, kind.page.lesson(puzzles, language));
  return { title: record.section?.trim() || kind.page.title(language), kind, entries, lesson };
}

/** The kinds of one family open their lessons alike, and a book needs that opening only once. */
function withoutRepeats(chapters: readonly Chapter[]): Chapter[] {
  const spelt = ({ lesson }: Chapter): string[] => lesson.map((passage) => JSON.stringify(passage));
  const firstWith = new Map<string, Chapter>();
  return chapters.map((chapter) => {
    const own = spelt(chapter);
    const recalls = firstWith.get(own[0]) ?? chapter;
    firstWith.set(own[0], recalls);
    const earlier = spelt(recalls);
    let shared = own.findIndex((passage, at) => passage !== earlier[at]);
    if (chapter.lesson[shared - 1]?.type === "heading") shared--;
    if (recalls.kind === chapter.kind || shared < 2) return chapter;
    return { ...chapter, recalls: { chapter: recalls, passages: shared } };
  });
}

/** The passages, once the checker has verified each of their examples. */
export function proved(kind: Kind, passages: readonly Passage[]): readonly Passage[] {
  for (const passage of passages) {
    if (passage.type !== "example") continue;
    const record = { kind: kind.name, puzzle: passage.puzzle, solution: passage.solution };
    const verdict = checkRecord(JSON.parse(JSON.stringify(record)));
    if (verdict.status === "verified") continue;
    throw new Error(`An example of ${kind.name} is ${verdict.status}: ${verdict.detail}`);
  }
  return passages;
}

function hintsOf(entries: readonly BookPuzzle[], language: Language): Map<number, string> {
  return new Map(
    entries.flatMap(({ number, kind, record: { puzzle, solution } }) => {
      const hint = solution && kind.page.hint?.(puzzle, solution, language);
      return hint ? [[number, hint] as const] : [];
    }),
  );
}
