/** A file of 3-PARTITION numbers: one instance laid out in any way, or one to a line or paragraph. */

import { UserError } from "../../../kit/errors.ts";
import {
  type Imported,
  type ImportedPuzzle,
  SURENESS,
  type Sureness,
} from "../../../kit/formats.ts";
import type { PuzzleRecord } from "../../../proof/record.ts";
import { reduce } from "../model/reduction.ts";
import { isNumberList, readNumbers } from "./numbers.ts";

/** Three numbers by themselves are one bucket of a larger instance, as they make no puzzle. */
const LEAST_NUMBERS = 6;
/** Enough to pass over a large file of another kind without taking it apart. */
const SAMPLE_CHARACTERS = 100_000;

const COMMENTS = /(?:#|\/\/).*/g;

interface Excerpt {
  /** Where it begins, from 1. */
  readonly line: number;
  readonly text: string;
}

/** What may part two instances. A line that ends in a comma runs on. */
const SEPARATORS = {
  "list in brackets": /(?<=\])(?=[\s,;]{0,99}\[)/,
  line: /(?<=(?<!, ?)\n)/,
  paragraph: /(?<=\n\n)/,
};

function hasLineOfNumbers(text: string): boolean {
  return text.slice(0, SAMPLE_CHARACTERS).split("\n").some(isNumberList);
}

/** Numbers are taken for an instance unless they are laid out as some grid or list of places is. */
export function surenessOf(text: string): Sureness | undefined {
  if (!hasLineOfNumbers(text)) return undefined;
  const lines = text
    .slice(0, SAMPLE_CHARACTERS)
    .replace(COMMENTS, "")
    .split(/[\n\]]/)
    .filter((line) => /[^\s,;[]/.test(line));
  const rows = lines.filter(isNumberList).map((line) => line.match(/\d+/g) ?? []);
  const isMostlyText = 2 * rows.length < lines.length;
  return isMostlyText || isGridLike(rows) ? SURENESS.possible : SURENESS.likely;
}

function isGridLike(rows: readonly (readonly string[])[]): boolean {
  const words = rows.flat();
  const [width, values] = [rows[0]?.length, words.map(Number)];
  if (words.length <= 3) return false;
  // Noughts and ones, or the blanks of a sudoku; and then such rows with no spaces in them.
  if (values.every((value) => value <= 1) && values.includes(0)) return true;
  if (3 * values.filter((value) => value === 0).length > values.length) return true;
  if (words.every((word) => /^[01]{3,}$/.test(word)) || words.some((word) => /^0\d{3}/.test(word)))
    return true;
  if (rows.length < 3 || rows.some((row) => row.length !== width)) return false;
  const isLatinSquare =
    width === rows.length && width > 3 && values.every((value) => value <= width);
  const isSquareOfDigits = width === 1 && words.every((word) => word.length === rows.length);
  return width === 2 || isLatinSquare || isSquareOfDigits;
}

/** `undefined` where the text is no such list. */
export function readNumberLists(text: string): Imported | undefined {
  if (!hasLineOfNumbers(text)) return undefined;
  const bare = text.replace(COMMENTS, "").replace(/^[ \t]+$/gm, "");
  for (const [unit, separator] of Object.entries(SEPARATORS)) {
    const excerpts = excerptsIn(bare, separator);
    if (excerpts.length < 2 || 2 * excerpts.filter(isInstance).length < excerpts.length) continue;
    const note = `each ${unit} is taken as one instance. If all are one, put them on one line.`;
    return { puzzles: instancesIn(excerpts), notes: [note] };
  }
  return isNumberList(text) ? { puzzles: [{ record: recordOf(text) }] } : undefined;
}

function excerptsIn(text: string, separator: RegExp): Excerpt[] {
  const excerpts: Excerpt[] = [];
  const lineEndsIn = (part: string): number => part.split("\n").length - 1;
  let line = 1;
  for (const part of text.split(separator)) {
    const start = part.search(/[^\s,;[]/);
    if (start >= 0) {
      excerpts.push({ line: line + lineEndsIn(part.slice(0, start)), text: part.slice(start) });
    }
    line += lineEndsIn(part);
  }
  return excerpts;
}

function isInstance({ text }: Excerpt): boolean {
  if (!isNumberList(text)) return false;
  const numbers = text.match(/\d+/g) ?? [];
  const sum = numbers.reduce((total, number) => total + Number(number), 0);
  const buckets = numbers.length / 3;
  return numbers.length >= LEAST_NUMBERS && Number.isInteger(buckets) && sum % buckets === 0;
}

/** A board is far larger than its numbers, so each is built only when it is asked for. */
function* instancesIn(excerpts: readonly Excerpt[]): Generator<ImportedPuzzle | UserError> {
  for (const { line, text } of excerpts) {
    try {
      yield { line, record: recordOf(text) };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      yield new UserError(error.reason, { line: line + (error.place.line ?? 1) - 1 });
    }
  }
}

function recordOf(text: string): PuzzleRecord {
  return { kind: "tetris-partition", puzzle: reduce(readNumbers(text), "rows") };
}
