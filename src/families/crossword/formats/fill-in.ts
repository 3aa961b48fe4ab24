/** A kriss-kross as an editor types it: a block of grid rows, and its words above or below. */

import { UserError } from "../../../kit/errors.ts";
import { transposed } from "../../../kit/symmetry.ts";
import { capitals } from "../../../proof/dialects.ts";
import type { RecordOf } from "../../../proof/record.ts";
import { type DiagramLine, parseDiagram } from "./diagram.ts";

/** A 100 x 100 grid with its words takes 30,000. */
export const MOST_CHARACTERS = 1_000_000;
const SAMPLE_CHARACTERS = 30_000;

export interface TypedFillIn {
  readonly record: RecordOf<"kriss-kross">;
  readonly notes: readonly string[];
}

/** A grid and its words, before the grid's faults are looked for. */
interface Parts {
  readonly grid: readonly DiagramLine[];
  readonly words: string[];
}

/** Whether the text is a grid with its words, even if `readFillIn` would refuse it. */
export function isFillIn(text: string, list?: string): boolean {
  if (text.length <= MOST_CHARACTERS) return partsOf(text, list) !== undefined;
  const start = text.slice(0, SAMPLE_CHARACTERS);
  return holdsGrid(start) && isFillIn(start, list);
}

/** `undefined` where the text is no grid with words. `list` is the text of a separate word list. */
export function readFillIn(text: string, list?: string): TypedFillIn | undefined {
  if (text.length > MOST_CHARACTERS) return refuseIfFillIn(text.slice(0, SAMPLE_CHARACTERS), list);
  const parts = partsOf(text, list);
  if (!parts) return undefined;
  const { grid, words } = parts;
  const rows = parseDiagram(grid);
  if (rows.some((row) => row.includes("."))) {
    return { record: { kind: "kriss-kross", puzzle: { rows, words } }, notes: [] };
  }
  const blank = rows.map((row) => row.replace(/[^#]/gu, "."));
  return {
    record: { kind: "kriss-kross", puzzle: { rows: blank, words }, solution: { rows } },
    notes: ["every cell holds a letter, so this is taken as the answer to an empty grid."],
  };
}

function partsOf(text: string, list: string | undefined): Parts | undefined {
  const lines = text.normalize("NFC").split("\n");
  const cells = lines.map(asGridRow);
  const [first, last] = gridLines(cells);
  const hasList = list !== undefined || entriesIn(lines.toSpliced(first, last - first)).length > 0;
  // Words as long as the grid is wide look like more of its rows, unless a gap sets them apart.
  const end = hasList ? last : cells.slice(0, last).findLastIndex(isMarked) + 1;
  const rough = cells.slice(first, end) as string[];
  // With words on both sides, what stands above the grid is its title.
  const wordLines = [
    list?.normalize("NFC").split("\n") ?? [],
    lines.slice(end),
    lines.slice(0, first),
  ];
  const entries = wordLines.map(entriesIn).find((found) => found.length > 0) ?? [];
  if (rough.length < 2 || !looksLikeWords(entries)) return undefined;
  const words = wordsOf(entries, rough);
  // A maze drawn in `#` and `.` may have a title, but not a word for every other run of cells.
  if (list === undefined && (slotsIn(rough) === 0 || 2 * words.length < slotsIn(rough)))
    return undefined;
  const grid = lines.slice(first, end).map((row, at) => ({ line: first + at + 1, text: row }));
  return { grid, words };
}

/** A text of any other kind may be longer. */
function refuseIfFillIn(start: string, list: string | undefined): undefined {
  if (!holdsGrid(start) || !readFillIn(start, list)) return undefined;
  const limit = MOST_CHARACTERS.toLocaleString("en");
  throw new UserError(`a grid with its words is past the limit of ${limit} characters.`);
}

/** Whether the text has a grid of blocks and empty cells, with or without words. */
export function holdsGrid(text: string): boolean {
  if (text.length > MOST_CHARACTERS) return false;
  const cells = text.split("\n").map(asGridRow);
  const rows = cells.slice(...gridLines(cells));
  return rows.length > 1 && rows.some((row) => row?.includes(".#") || row?.includes("#."));
}

/** The line's cells, if it could be a row. Words with gaps between them are prose or a list. */
function asGridRow(text: string): string | undefined {
  if (/\p{L}{2}/u.test(text) && /[^\s,;][\s,;]+[^\s,;]/.test(text)) return undefined;
  try {
    return parseDiagram([{ line: 1, text }])[0];
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function isMarked(row: string | undefined): boolean {
  return row !== undefined && /[#.]/.test(row);
}

/** The first run of lines in which two have grid marks. A row of letters alone must fit its width. */
function gridLines(cells: readonly (string | undefined)[]): [first: number, end: number] {
  for (let first = 0; first < cells.length; first++) {
    let end = first;
    while (cells[end] !== undefined) end++;
    const marked = cells.slice(first, end).filter(isMarked);
    if (
      marked.length >= 2 ||
      (marked.length === 1 && marked[0]?.includes("#") && end - first > 2)
    ) {
      const isRow = (row: string | undefined): boolean =>
        isMarked(row) || row?.length === marked[0]?.length;
      const anchor = cells.findIndex((row, at) => at >= first && isMarked(row));
      let [top, bottom] = [anchor, anchor];
      while (top > first && isRow(cells[top - 1])) top--;
      while (bottom < end && isRow(cells[bottom])) bottom++;
      return [top, bottom];
    }
    first = end;
  }
  return [0, 0];
}

/** The words in these lines, in capitals, for a grid of these rows. */
export function listedWords(lines: readonly string[], rows: readonly string[]): string[] {
  return wordsOf(entriesIn(lines.map((line) => line.normalize("NFC"))), rows);
}

/** Leaves out headings such as `Words:` and `4 letters`, and bullets and numbering. */
function entriesIn(lines: readonly string[]): string[] {
  return lines
    .map((line) => line.slice(line.indexOf(":") + 1))
    .filter((line) => !/^\s*(?:\d+[ -]?(?:letters?|Buchstaben)|word ?list)\s*$/i.test(line))
    .flatMap((line) => line.split(/[,;\t]/))
    .map((entry) => entry.trim().replace(/^(?:[-*•]|\d+[.)])\s+/, ""))
    .filter((entry) => /\p{L}/u.test(entry));
}

/** A Life pattern in plain text has rows of `O` and comments after `!`, which are no word list. */
function looksLikeWords(entries: readonly string[]): boolean {
  const isWord = (entry: string): boolean =>
    /^[\p{L}"'][\p{L}\s"'’-]+$/u.test(entry) && !/^O+$/i.test(entry);
  return entries.filter(isWord).length > entries.length / 2;
}

/** Spaces lie inside phrases where that leaves a word for each slot, and between words otherwise. */
function wordsOf(entries: readonly string[], rows: readonly string[]): string[] {
  const slots = slotsIn(rows);
  const split = entries.flatMap((entry) => entry.split(/\s+/));
  const isPhrased = Math.abs(entries.length - slots) <= Math.abs(split.length - slots);
  return (isPhrased ? entries : split).map((word) => capitals(word.replace(/[^\p{L}\p{N}]/gu, "")));
}

function slotsIn(rows: readonly string[]): number {
  return [...rows, ...transposed(rows)].join("#").match(/[^#]{2,}/gu)?.length ?? 0;
}
