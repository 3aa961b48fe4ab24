/** Other people's sudoku as records. */

import { UserError } from "../../../kit/errors.ts";
import {
  type Imported,
  type ImportedPuzzle,
  SURENESS,
  type Sureness,
} from "../../../kit/formats.ts";
import { usualBox } from "../model/layout.ts";
import { EMPTY, squareOf } from "../model/symbols.ts";
import { isBlank, isCell, spelt } from "./cells.ts";
import { SIDES, type TypedGrid, typedGrids } from "./scan.ts";

const SAMPLE_CHARACTERS = 8000;
/** A typing slip repeats a symbol in a row or two. Other grids of digits do so in most. */
const MOST_ROWS_WITH_REPEATS = 2;

export function surenessOf(text: string): Sureness | undefined {
  const grids = [...typedGrids(text.slice(0, SAMPLE_CHARACTERS))].filter(looksLikeSudoku);
  if (grids.length === 0) return undefined;
  if (grids.every(isMereLatinSquare)) return SURENESS.possible;
  const isPlain = grids.some(({ rows, fault }) => !fault && rows.length > 4);
  return isPlain ? SURENESS.complete : SURENESS.likely;
}

/** It is full, and its first box repeats more symbols than a slip would. */
function isMereLatinSquare({ rows }: TypedGrid): boolean {
  const [width, height] = usualBox(rows.length);
  const box = new Set(rows.slice(0, height).flatMap((row) => row.slice(0, width)));
  return !rows.flat().some(isBlank) && box.size < rows.length - 1;
}

function looksLikeSudoku({ rows, fault }: TypedGrid): boolean {
  const size = Math.max(...rows.map((row) => row.length));
  const givens = rows.map((row) => row.filter((cell) => !isBlank(cell)));
  const symbols = new Set(givens.flat());
  const withRepeats = givens.filter((row) => new Set(row).size < row.length).length;
  const hasBlanks = rows.some((row) => row.some(isBlank));
  return (
    rows.length > size / 2 &&
    rows.some((row) => SIDES.includes(row.length)) &&
    (hasBlanks || !fault) &&
    symbols.size >= Math.min(size - 1, 5) &&
    symbols.size <= size + 1 &&
    [...symbols].filter((symbol) => !isCell(symbol) || Number(symbol) > size).length <=
      (size > 4 ? 1 : 0) &&
    withRepeats <= Math.min(MOST_ROWS_WITH_REPEATS, size / 4)
  );
}

/** Nothing where the text holds no grid. */
export function readSudoku(text: string): Imported | undefined {
  const [first] = typedGrids(text);
  if (!first) return undefined;
  const read = readGrid(first);
  const notes = read instanceof UserError || !read.note ? [] : [read.note];
  return { puzzles: { [Symbol.iterator]: () => puzzlesIn(text) }, notes };
}

interface ReadGrid {
  readonly line: number;
  readonly givens: string;
  readonly answer?: string;
  readonly box?: readonly [number, number];
  readonly note?: string;
}

/** A full grid that follows a puzzle, and has most of its givens, is its solution. */
function* puzzlesIn(text: string): Generator<ImportedPuzzle | UserError> {
  let held: ReadGrid | undefined;
  for (const typed of typedGrids(text)) {
    const grid = readGrid(typed);
    const isAnswer = held && !(grid instanceof UserError) && answers(grid, held);
    if (held) yield imported(isAnswer ? { ...held, answer: grid.givens } : held);
    held = isAnswer || grid instanceof UserError ? undefined : grid;
    if (grid instanceof UserError) yield grid;
  }
  if (held) yield imported(held);
}

function answers({ givens: full }: ReadGrid, { givens, answer }: ReadGrid): boolean {
  if (answer || full.includes(EMPTY) || !givens.includes(EMPTY) || full.length !== givens.length)
    return false;
  const kept = [...givens].filter((symbol, cell) => symbol === full[cell]);
  return 2 * kept.length > givens.replaceAll(EMPTY, "").length;
}

function readGrid({ line, rows, answer, boxWidth = 0, fault }: TypedGrid): ReadGrid | UserError {
  if (fault) return new UserError(fault.reason, { line: fault.line });
  const size = rows.length;
  const isOddBox =
    boxWidth > 1 && boxWidth < size && size % boxWidth === 0 && boxWidth !== usualBox(size)[0];
  try {
    const { symbols: givens, note } = spelt(rows.flat(), size);
    const solved = answer && spelt(answer, size).symbols;
    if (solved?.includes(EMPTY)) {
      throw new UserError("this line holds two puzzles. Give each a line of its own.");
    }
    return {
      line,
      givens,
      note,
      answer: solved,
      box: isOddBox ? [boxWidth, size / boxWidth] : undefined,
    };
  } catch (error) {
    if (error instanceof UserError) return error.at({ line });
    throw error;
  }
}

function imported({ line, givens, answer, box }: ReadGrid): ImportedPuzzle {
  const puzzle = { rows: squareOf(givens), ...(box && { box }) };
  const solution = answer && { solution: { rows: squareOf(answer) } };
  return { line, record: { kind: "sudoku", puzzle, ...solution } };
}
