/** What a book says, before any edition lays it out. */

import { UserError } from "../kit/errors.ts";
import type { Passage } from "../kit/kind.ts";
import type { Locale } from "../kit/language.ts";
import { untranslated } from "../kit/phrasebook.ts";
import { counted } from "../kit/plural.ts";
import { checkersOf } from "../proof/checker.ts";
import { checkRecord } from "../proof/index.ts";
import type { StoredRecord } from "../proof/record.ts";
import { type KnownKind, kindNamed, type LoadedCatalogue } from "../registry/catalogue.ts";
import type { Book } from "./edition.ts";
import { withoutRepeats } from "./repeats.ts";
import { BOOK_TEXT, type BookWords } from "./text/index.ts";
import { phrasebooksOf } from "./text/replacements.ts";
import { typesetRecord } from "./text/typeset.ts";

export interface BookPuzzle {
  /** Its place in the records file, from 1. */
  readonly number: number;
  readonly record: StoredRecord;
  readonly kind: KnownKind;
  /** What a reader must be told where the usual promise of one solution does not hold. */
  readonly caveat?: "open" | "solvable" | "unsolvable";
}

export interface Chapter {
  readonly title: string;
  readonly kind: KnownKind;
  readonly entries: readonly BookPuzzle[];
  readonly lesson: readonly Passage[];
  /** The earlier section whose rules hold here too, and what is left to teach. */
  readonly recalls?: { readonly chapter: Chapter; readonly rest: readonly Passage[] };
}

export interface Manuscript {
  readonly title: string;
  readonly entries: readonly BookPuzzle[];
  readonly chapters: readonly Chapter[];
  /** The word data's notices. */
  readonly notices: readonly string[];
  /** What the user should know of its text. */
  readonly notes: readonly string[];
  /** By puzzle number, and empty unless an edition prints hints. */
  readonly hints: ReadonlyMap<number, string>;
}

/** The records must have been proved. */
export function manuscriptOf(
  catalogue: LoadedCatalogue,
  book: Book,
  records: readonly StoredRecord[],
  { notices, wantsHints }: { readonly notices: readonly string[]; readonly wantsHints: boolean },
): Manuscript {
  const numbered = records.map((record, at) => ({
    number: at + 1,
    record: typesetRecord(record, book.language),
    kind: kindNamed(catalogue, record.kind),
  }));
  const runs = runsOf(numbered, ({ record }) => `${record.kind} ${record.section ?? ""}`);
  const chapters = withoutRepeats(
    runs.map((run) => chapterOf(withCaveats(run), book)),
    book,
  );
  const entries = chapters.flatMap((chapter) => chapter.entries);
  return {
    title:
      book.title ?? (chapters.length === 1 ? chapters[0].title : BOOK_TEXT.in(book)("untitled")),
    entries,
    chapters,
    notices,
    notes: fallbackNotes(chapters, book),
    hints: wantsHints ? hintsOf(entries, book) : new Map(),
  };
}

function fallbackNotes(chapters: readonly Chapter[], { language, replacements }: Locale): string[] {
  return phrasebooksOf(chapters.map(({ kind }) => kind)).flatMap((text) => {
    const { length } = untranslated(text, language).filter(
      (key) => replacements?.[`${text.name}.${key}`] === undefined,
    );
    if (length === 0) return [];
    return `The ${text.name} text lacks ${counted(length, "phrase")} in "${language}". English is printed instead.`;
  });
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
export function tally(entries: readonly BookPuzzle[], say: BookWords): string {
  const puzzles = entries.filter(isPuzzle).length;
  return puzzles > 0
    ? say("count.puzzles", { count: puzzles })
    : say("count.patterns", { count: entries.length });
}

export function hasAnswer({ record, kind }: BookPuzzle): boolean {
  if (record.claim === "unsolvable") return true;
  return record.solution !== undefined && kind.page.drawAnswer !== undefined;
}

/** Where only some have no solution, marking those would give the answer away, so all are marked. */
function withCaveats(entries: readonly BookPuzzle[]): BookPuzzle[] {
  const isMixed = new Set(entries.map(({ record }) => record.claim === "unsolvable")).size > 1;
  return entries.map((entry) => {
    const { claim } = entry.record;
    if (isMixed) return { ...entry, caveat: "open" };
    // What is proved of a puzzle with clues is said once, in the front matter.
    return claim === "unique" || entry.kind.page.hasClues ? entry : { ...entry, caveat: claim };
  });
}

export function describeEntry({ number, record }: BookPuzzle): string {
  return `puzzle ${number} (${record.id})`;
}

function chapterOf(entries: readonly BookPuzzle[], locale: Locale): Chapter {
  const [{ kind, record }] = entries;
  const puzzles = entries.map((entry) => entry.record.puzzle);
  const lesson = proved(kind, kind.page.lesson(puzzles, locale));
  const title = record.section?.trim() || kind.page.title(locale);
  return { title, kind, entries, lesson };
}

/** The passages, once the checker has verified each of their examples. */
export function proved(kind: KnownKind, passages: readonly Passage[]): readonly Passage[] {
  for (const passage of passages) {
    if (passage.type !== "example") continue;
    const record = { kind: kind.name, puzzle: passage.puzzle, solution: passage.solution };
    const verdict = checkRecord(checkersOf([kind.checker]), JSON.parse(JSON.stringify(record)));
    if (verdict.status === "verified") continue;
    throw new UserError(`An example of ${kind.name} is ${verdict.status}: ${verdict.detail}`);
  }
  return passages;
}

function hintsOf(entries: readonly BookPuzzle[], locale: Locale): Map<number, string> {
  return new Map(
    entries.flatMap(({ number, kind, record: { puzzle, solution } }) => {
      const hint = solution && kind.page.hint?.(puzzle, solution, locale).trim();
      return hint ? [[number, hint] as const] : [];
    }),
  );
}
