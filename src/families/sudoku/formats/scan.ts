/** Finds the grids in a text: each on one line, or typed row by row, with any titles between them. */

import { cellsBeforeBar, cellsOf, isBlank, isCell, isRule } from "./cells.ts";

export const SIDES = [4, 6, 8, 9, 10, 12, 16];

/** As it was typed, so it may be ragged. */
export interface TypedGrid {
  readonly line: number;
  readonly rows: readonly (readonly string[])[];
  /** A second grid on the same line. */
  readonly answer?: readonly string[];
  /** Where bars show it. */
  readonly boxWidth?: number;
  readonly fault?: { readonly line: number; readonly reason: string };
}

const COMMENT = /^\s*(#|\/\/)/;
/** A .sdk file may go on to a player's progress, under headings such as `[State]`. */
const SECTION = /^\s*\[([A-Za-z]\w+)\]\s*$/;
/** A word as long as this is meant for a whole puzzle, even if a cell or two are missing. */
const LONG_WORD = /[\w.*?-]{33,}/g;
const SMALL_LINE = /^\s*([0-4.]{16})(?:[\s,;]+([1-4]{16}))?\s*$/;

interface OpenGrid extends TypedGrid {
  readonly rows: string[][];
  fault?: TypedGrid["fault"];
}

export function* typedGrids(text: string): Generator<TypedGrid> {
  const areDashesBlank = /\d ?- ?[-\d]/.test(text.slice(0, 2000).replace(/^.*[a-z]{2}.*$/gim, ""));
  // Sixteen cells may also be a row of the largest grid, which has other symbols somewhere.
  const hasSmallLines = !/^[\w.]*[5-9A-P][\w.]*$/im.test(
    text.match(/^[\w.]{16}$/gm)?.join("\n") ?? "",
  );
  let open: OpenGrid | undefined;
  let isPuzzleSection = true;
  for (const [at, typed] of text.split("\n").entries()) {
    const line = at + 1;
    const section = SECTION.exec(typed)?.[1];
    if (section) isPuzzleSection = section.toLowerCase() === "puzzle";
    if (section || !isPuzzleSection || COMMENT.test(typed)) continue;
    if (isRule(typed, open?.rows[0].length, areDashesBlank)) continue;
    const whole = onOneLine(typed, line, hasSmallLines);
    const cells = whole ? [] : cellsOf(typed);
    const isRow =
      cells.length === open?.rows[0].length
        ? !/[a-z]{2}/.test(typed) || looksLikeRow(cells)
        : looksLikeRow(cells);
    if (isRow) {
      open ??= { line, rows: [], boxWidth: cellsBeforeBar(typed) };
      addRow(open, cells, line);
    }
    // An empty line may part the bands of one grid, but ends a grid that has gone wrong.
    const isOver = isRow ? isComplete(open) : typed.trim() !== "" || open?.fault !== undefined;
    if (open && isOver) {
      yield closed(open);
      open = undefined;
    }
    if (whole) yield whole;
  }
  if (open) yield closed(open);
}

function looksLikeRow(cells: readonly string[]): boolean {
  // Words are made of letters too, but only the largest grids are.
  const hasLetters = cells.some((cell) => /[a-p]/i.test(cell));
  return cells.length >= (hasLetters ? 10 : 4) && cells.every(isCell);
}

function addRow(grid: OpenGrid, cells: string[], line: number): void {
  const size = grid.rows[0]?.length ?? cells.length;
  grid.rows.push(cells);
  if (cells.length === size && SIDES.includes(size)) return;
  const due = grid.rows.length > 1 ? `its first has ${size}` : "a sudoku has 4, 6, 9, 12 or 16";
  const reason = `this row has ${cells.length} cells, but ${due}. Write a dot for each empty cell.`;
  grid.fault ??= { line, reason };
}

function isComplete(grid: OpenGrid | undefined): boolean {
  return (
    grid !== undefined &&
    grid.rows.length === Math.max(grid.rows[0].length, grid.rows[1]?.length ?? 0)
  );
}

function closed(grid: OpenGrid): TypedGrid {
  if (grid.fault || isComplete(grid)) return grid;
  const { line, rows } = grid;
  const reason = `this sudoku is ${rows[0].length} cells wide, but ends after row ${rows.length}. Add the rows that are missing.`;
  return { ...grid, fault: { line, reason } };
}

/** Collections put a name, a rating or the solution on the same line. */
function onOneLine(typed: string, line: number, hasSmallLines: boolean): TypedGrid | undefined {
  const small = hasSmallLines ? SMALL_LINE.exec(typed)?.slice(1).filter(Boolean) : undefined;
  const words = (small ?? typed.match(LONG_WORD) ?? []).map((word) => [...word]);
  const parted = words.length > 0 ? [] : cellsOf(typed);
  const grids = [...words, ...(parted.length > 32 && parted.every(isCell) ? [parted] : [])];
  const cells =
    grids.find(({ length }) => SIDES.includes(Math.sqrt(length))) ??
    grids.find((grid) => grid.some(isBlank) && grid.every(isCell));
  if (!cells) return undefined;
  const size = Math.round(Math.sqrt(cells.length));
  const rows = Array.from({ length: size }, (_, y) => cells.slice(y * size, (y + 1) * size));
  if (size * size === cells.length && SIDES.includes(size)) {
    return {
      line,
      rows,
      answer: grids.find((grid) => grid !== cells && grid.length === cells.length),
    };
  }
  const reason = `this line has ${cells.length} cells, but a sudoku has 81, or else 16, 36, 144 or 256. Write a dot for each empty cell.`;
  return { line, rows, fault: { line, reason } };
}
