/** Finds which cells of a table's entries are word, clue and score. */

import { themeColumn } from "../themes/heading.ts";
import { isArticle } from "./articles.ts";
import { bodyOf } from "./body.ts";
import { type Role, roleOf } from "./headers.ts";
import { areAnswers, isClueOfNumber } from "./numbers.ts";
import {
  filledCells,
  isNumber,
  listedWords,
  type Note,
  type Row,
  sampleOf,
  share,
  withoutMarker,
  wordCount,
} from "./table.ts";

export interface Columns {
  readonly word: number;
  readonly clue?: number;
  readonly score?: number;
  /** Cells from here on are the rest of a clue that holds the separator. */
  readonly width: number;
}

export interface Arrangement {
  readonly rows: readonly Row[];
  /** Absent where every cell is a word. */
  readonly columns?: Columns;
  readonly notes: readonly Note[];
}

export function arrange(all: readonly Row[]): Arrangement {
  const { header, rows, notes } = bodyOf(all);
  const sample = sampleOf(rows);
  if (!header?.cells.some((cell) => roleOf(cell) === "clue") && isAllWords(sample, header)) {
    return { rows, notes };
  }
  const columns = assignColumns(sample, header);
  return {
    rows,
    columns,
    notes: [...notes, ...doubts(sample, columns, header), ...themeNotes(header)],
  };
}

function themeNotes(header: Row | undefined): Note[] {
  const name = header?.cells[themeColumn(header.cells)];
  if (name === undefined) return [];
  const text = `the column "${name}" does not divide this list. For one puzzle a theme, give the file as \`themes\`.`;
  return [{ line: header?.line, text }];
}

/** Whether rows are runs of words, as in `cat, dog, polar bear`, and not a word and its clue. */
function isAllWords(rows: readonly Row[], header: Row | undefined): boolean {
  const isNumbers = (row: Row): boolean => filledCells(row).every(isNumber);
  if (!header?.cells.some(roleOf) && share(rows, isNumbers) > 0.5) return !isCounted(rows);
  const texts = rows.map((row) => listedWords(row).filter((cell) => !isNumber(cell)));
  const later = texts.flatMap((cells) => cells.slice(1));
  if (later.length === 0 || (header && filledCells(header).length > 1)) return false;
  // A numbered list that was set in two columns.
  if (later.every((cell) => withoutMarker(cell) !== cell && wordCount(cell) <= 3)) return true;
  const isLong = share(texts, (cells) => cells.length > 2) >= 0.5;
  const meanWords = later.reduce((sum, cell) => sum + wordCount(cell), 0) / later.length;
  const isScored = share(rows, (row) => isNumber(row.cells[1] ?? "")) > 0.5;
  return (isLong || rows.length === 1) && meanWords <= 1.5 && !isScored;
}

/** Whether the first of two columns of numbers only counts the rows. */
function isCounted(rows: readonly Row[]): boolean {
  return (
    rows.length > 2 && rows.every(({ cells }, at) => cells.length === 2 && cells[0] === `${at + 1}`)
  );
}

function assignColumns(rows: readonly Row[], header: Row | undefined): Columns {
  const roles = header?.cells.map(roleOf) ?? [];
  const named = (role: Role): number | undefined =>
    roles.includes(role) ? roles.indexOf(role) : undefined;
  const cellsAt = (at: number): string[] => rows.map((row) => row.cells[at]).filter(Boolean);
  const free = usedColumns(rows).filter((at) => roles[at] === undefined);
  const numeric = free.filter((at) => share(cellsAt(at), isNumber) > 0.8);
  const textual = free.filter((at) => !numeric.includes(at) && share(cellsAt(at), isArticle) < 0.8);
  const wordiness = (at: number): number => share(cellsAt(at), (cell) => wordCount(cell) > 2);
  // Words come before clues, unless the first column is plainly the one with sentences.
  const isReversed = textual.length > 1 && wordiness(textual[0]) > wordiness(textual[1]) + 0.5;
  // Where no column could hold words, the answers are numbers.
  const hasWords = textual.some((at) => share(cellsAt(at), isClueOfNumber) <= 0.7);
  const numbers = hasWords ? undefined : numeric.find((at) => areAnswers(cellsAt(at)));
  const word = named("word") ?? numbers ?? textual[isReversed ? 1 : 0] ?? numeric.at(-1) ?? 0;
  const others = textual.filter((at) => at !== word);
  const clue = named("clue") ?? others.find((at) => wordiness(at) > 0.5) ?? others[0];
  const score =
    named("score") ?? (header?.cells.some(roleOf) ? undefined : numeric.find((at) => at > word));
  const widths = new Set(rows.map((row) => row.cells.length));
  const isRuled = widths.size === 1 && rows.length > 2;
  const width = header?.cells.length ?? (isRuled ? rows[0].cells.length : undefined);
  if (width !== undefined) return { word, clue, score, width };
  const firstClue = named("clue") ?? others[0];
  return { word, clue: firstClue, score, width: Math.max(word, firstClue ?? 0, score ?? 0) + 1 };
}

/** The first columns that hold anything: real lists have a handful. */
function usedColumns(rows: readonly Row[]): number[] {
  const candidates = Array.from({ length: 64 }, (_, at) => at);
  return candidates.filter((at) => rows.some((row) => row.cells[at]));
}

/** Where a list without a header could also be read another way, says which way it was read. */
function doubts(rows: readonly Row[], columns: Columns, header: Row | undefined): Note[] {
  if (header) return [];
  const { word, clue, score, width } = columns;
  const unread = usedColumns(rows).filter(
    (at) =>
      (at > word || isArticle(rows[0].cells[at] ?? "")) &&
      at < width &&
      ![word, clue, score].includes(at),
  );
  const notes = unread.map((at) => `column ${at + 1} was not read.`);
  if (clue === undefined) {
    if (rows.length > 1 && share(rows, (row) => wordCount(row.cells[word] ?? "") > 2) > 0.5) {
      notes.push('each line was read as one phrase. To give clues, write "word - clue".');
    }
  } else if (rows.every((row) => mayBeWords(row.cells[clue] ?? ""))) {
    notes.push(`column ${clue + 1} was read as clues. If it holds words, put one on each line.`);
  }
  return notes.map((text) => ({ text }));
}

/** One word, or a run of them such as follows "Fruits:". */
function mayBeWords(cell: string): boolean {
  const parts = cell.split(/, *| {2,}/);
  return parts.every((part) => wordCount(part) <= (parts.length > 2 ? 2 : 1));
}
