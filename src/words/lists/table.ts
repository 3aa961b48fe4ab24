/** What every form of word list is turned into before its columns are given a meaning. */

import { UserError } from "../../kit/errors.ts";

export interface Row {
  /** The line of the file or the row of the sheet, from 1. */
  readonly line: number;
  /** Trimmed, and not all empty. */
  readonly cells: readonly string[];
  /** It began with a number or a bullet, which has been taken off. */
  readonly isItem?: boolean;
  /** The first cell with that number, which in a clue such as "12 months" is no part of a count. */
  readonly unstripped?: string;
  /** All of it is bold, as a header often is. */
  readonly isBold?: boolean;
  /** A blank line follows it. */
  readonly endsBlock?: boolean;
}

export interface Table {
  readonly rows: readonly Row[];
  /** What stands between the cells of a text file, if anything does. */
  readonly separator?: string;
  readonly notes: readonly Note[];
}

/** Something that was merged, skipped or had to be guessed. */
export interface Note {
  readonly line?: number;
  readonly text: string;
}

/** Lines, rows or entries: four times the largest list that constructors pass round. */
export const MOST_ENTRIES = 2_000_000;

export function refuseTooMany(count: number, what: "lines" | "rows" | "entries"): void {
  if (count <= MOST_ENTRIES) return;
  throw new UserError(`it has more than ${MOST_ENTRIES.toLocaleString("en")} ${what}. Split it.`);
}

/** The score of a word that is given none. */
export const USUAL_SCORE = 50;

const MARKER =
  /^(?:\(?\d{1,7}[.)]+(?!\d)|\d{1,7}(?: +[-–:])? (?!\d{3}(?: \d{3})*$)|\d{1,3}-(?=\p{L}{3})|\(?[a-zA-Z]\) |[-–—*+>] (?:\[[ x]\] )?|-(?=\p{L})|[•◦▪●○■‣·☐\uf0b7])\s*(?=\S)/u;

/** A line without its list number or bullet. */
export function withoutMarker(text: string): string {
  return text.replace(MARKER, "");
}

/** The rows that hold something, from the lines or sheet rows of a file. */
export function filledRows(rows: readonly Row[]): Row[] {
  const isFilled = (row: Row): boolean => row.cells.some((cell) => cell !== "");
  return rows.flatMap((row, at) => {
    if (!isFilled(row)) return [];
    return at + 1 < rows.length && !isFilled(rows[at + 1]) ? { ...row, endsBlock: true } : row;
  });
}

export function filledCells(row: Row): string[] {
  return row.cells.filter((cell) => cell !== "");
}

/** The "and" of "cat, dog, and owl" is no part of a word. */
export function listedWords(row: Row): string[] {
  const cells = filledCells(row);
  return cells.with(-1, cells[cells.length - 1].replace(/^(?:and|und|et|y|&) /, ""));
}

export function isNumber(cell: string): boolean {
  return /^[-+]?\d+(?:[.,]\d*|\))?$/.test(cell);
}

export function wordCount(cell: string): number {
  return cell.split(/\s+/).length;
}

/** The share of `items`, from 0 to 1, that pass `test`. */
export function share<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / Math.max(1, items.length);
}

/** Enough to tell a list's form by, taken evenly from all through it. */
export function sampleOf<Item>(items: readonly Item[]): Item[] {
  const stride = Math.ceil(items.length / 500);
  return items.filter((_, at) => at % stride === 0);
}
