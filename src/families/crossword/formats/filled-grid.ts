/**
 * A kriss-kross with every letter written in, as spreadsheets and other generators give it. One
 * sign, or a blank, stands wherever there is no letter, and the grid itself shows the words.
 */

import { capitals } from "../../../proof/dialects.ts";
import type { Rows } from "../../../proof/grid.ts";
import { BLOCK, diagramOf, wordListOf } from "../model/slots.ts";

const MOST_SIDE = 100;
const BLOCK_SIGN = /^[#*■█▓⬛@._\-□⬜·–—0 ]$/u;
const LETTER = /^\p{L}$/u;

export interface FilledGrid {
  /** Of capitals and `#`. */
  readonly rows: Rows;
  readonly words: readonly string[];
  /** The lines that may list its words. */
  readonly rest: readonly string[];
  /** Whether it is drawn as only a word puzzle is. Pictures and lists are made of letters too. */
  readonly isWordLike: boolean;
}

/** The ways to part a line into cells, the most telling first. */
const SPLITTERS: readonly ((line: string) => string[] | undefined)[] = [
  ...[",", ";", "\t", "|"].map((separator) => (line: string) => {
    const inner = separator === "|" ? line.trim().replace(/^\||\|$/g, "") : line;
    const fields = inner.split(separator).map((field) => field.replaceAll('"', "").trim() || " ");
    return line.includes(separator) ? fields : undefined;
  }),
  (line) => (/^\s*\S(?: +\S)+\s*$/u.test(line) ? line.trim().split(/ +/) : undefined),
  (line) => (/^\s*\S+\s*$/.test(line) ? [...line.trim()] : undefined),
  (line) =>
    /^(?:. )*.$/u.test(line.trimEnd())
      ? [...line.trimEnd()].filter((_, x) => x % 2 === 0)
      : undefined,
  (line) => [...line.trimEnd()],
];
/** From this one on, only a letter's place in its line says where it is. */
const FIRST_BY_PLACE = 6;

export function filledGridIn(text: string): FilledGrid | undefined {
  const lines = text
    .normalize("NFC")
    .replace(/\ufe0f/g, "")
    .replaceAll("\u00a0", " ")
    .split("\n", 10_000);
  for (const [way, split] of SPLITTERS.entries()) {
    const cells = lines.map((line) => (line.length <= 8 * MOST_SIDE ? split(line) : undefined));
    const isRow = (row: string[] | undefined): boolean =>
      !!row?.some((cell) => LETTER.test(cell)) &&
      row.every((cell) => LETTER.test(cell) || BLOCK_SIGN.test(cell));
    for (let first = 0; first < lines.length; first++) {
      let end = first;
      while (isRow(cells[end])) end++;
      const rows = cells.slice(first, end) as string[][];
      const mayBeRagged = way < 4 || way >= FIRST_BY_PLACE;
      const grid = end - first > 1 ? gridOf(rows, mayBeRagged) : undefined;
      if (grid && (grid.isWordLike || way < FIRST_BY_PLACE)) {
        // More rows after a gap are a second grid or the rest of this one, and neither may be dropped.
        const isLeftOut = (row: string[] | undefined): boolean =>
          isRow(row) && !row?.every((cell) => LETTER.test(cell));
        const isPart = way < FIRST_BY_PLACE && cells.toSpliced(first, end - first).some(isLeftOut);
        return isPart ? undefined : { ...grid, rest: besides(lines, first, end) };
      }
      first = end;
    }
  }
  return undefined;
}

/** With words below the grid, what stands above it is its title. */
function besides(lines: readonly string[], first: number, end: number): string[] {
  const below = lines.slice(end);
  return below.some((line) => /\p{L}/u.test(line)) ? below : lines.slice(0, first);
}

function gridOf(
  cells: readonly string[][],
  mayBeRagged: boolean,
): Omit<FilledGrid, "rest"> | undefined {
  const isLetter = (cell: string): boolean => LETTER.test(cell);
  const left = Math.min(...cells.map((row) => row.findIndex(isLetter)));
  const right = Math.max(...cells.map((row) => row.findLastIndex(isLetter)));
  if (cells.length > MOST_SIDE || right - left >= MOST_SIDE) return undefined;
  if (!mayBeRagged && cells.some((row) => row.length !== cells[0].length)) return undefined;
  const inner = cells.map((row) => row.slice(left, right + 1));
  if (new Set(inner.flat().filter((cell) => !isLetter(cell))).size !== 1) return undefined;
  const rows = inner.map((row) =>
    Array.from({ length: right + 1 - left }, (_, x) =>
      isLetter(row[x] ?? "") ? capitals(row[x]) : BLOCK,
    ).join(""),
  );
  const diagram = diagramOf(rows);
  if (new Set(diagram.slots.map(({ direction }) => direction)).size < 2) return undefined;

  const words = wordListOf(diagram);
  const letters = diagram.cells.filter((cell) => cell !== BLOCK);
  const isVaried =
    new Set(letters).size >= 4 && !words.some((word) => /(.)\1\1\1|^(.)\2\2$/u.test(word));
  const isWoven = new Set(diagram.slots.flatMap((slot) => slot.cells)).size === letters.length;
  // Lines of prose, one above another, make far more pairs of letters than a puzzle has.
  const pairs = words.filter((word) => [...word].length === 2).length;
  const isProse =
    mayBeRagged && rows.every((row) => !row.startsWith(BLOCK)) && 2 * words.length > letters.length;
  return { rows, words, isWordLike: isVaried && isWoven && 3 * pairs <= words.length && !isProse };
}
