/** Finds the grid among the lines of a typed word search. */

import { UserError } from "../../../kit/errors.ts";

const CELL = /^[\p{L}#.*_-]$/u;
const SEPARATORS = /[\s,;|"]+/;
/** A rule between rows, or the edge of a table. */
const RULING = /^[\s+|:=\u2500-\u257f-]*$/;
const LEAST_SIDE = 3;

export interface Block {
  /** The lines that it takes: from `first` up to but not including `end`. */
  readonly first: number;
  end: number;
  readonly isSpaced: boolean;
  readonly rows: { readonly line: number; readonly cells: readonly string[] }[];
}

/** Four or more letters that stand apart, perhaps after the row's number, and what follows them. */
const ROW_AMID_TEXT =
  /^(?:[\s|"]*\d+[.:]?)?((?:[\s,;|"]*(?<!\p{L})[\p{L}#.](?=[\s,;|"]|$)){4,})(.*)$/u;

/** Parts each line into what may be a row, and the words that stand to the right of it. */
export function withoutMargins(lines: readonly string[]): { lines: string[]; beside: string[] } {
  const parts = lines.map((line) => {
    const [, row = line, rest = ""] = ROW_AMID_TEXT.exec(line) ?? [];
    return /\p{L}{2}|^[\s,;|"]*$/u.test(rest) ? [row, rest] : [line, ""];
  });
  return { lines: parts.map(([row]) => row), beside: parts.map(([, rest]) => rest) };
}

function cellsIn(line: string): { cells: string[]; isSpaced: boolean } | undefined {
  const parts = line
    .replace(/[\u2500-\u257f]/g, "|")
    .split(SEPARATORS)
    .filter(Boolean);
  const isSpaced = parts.length > 1;
  const cells = isSpaced ? parts : [...(parts[0] ?? "")];
  const isRow = cells.length >= LEAST_SIDE && cells.every((cell) => CELL.test(cell));
  return isRow ? { cells, isSpaced } : undefined;
}

/** The largest run of lines that look like rows. Letters that are set apart count for more. */
export function gridBlock(lines: readonly string[]): Block | undefined {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const [at, line] of lines.entries()) {
    if (open?.isSpaced && RULING.test(line)) continue;
    const row = cellsIn(line);
    if (!row) {
      open = undefined;
      continue;
    }
    // Among rows that are run together, one of another length is a word, unless the grid goes on.
    const width = open?.rows[0].cells.length;
    const goesOn = (cells?: readonly string[]): boolean => cells?.length === width;
    const isSlip =
      (open?.rows.length ?? 0) > 1 &&
      [1, 2].every((ahead) => goesOn(cellsIn(lines[at + ahead] ?? "")?.cells));
    if (open?.isSpaced !== row.isSpaced || !(row.isSpaced || goesOn(row.cells) || isSlip)) {
      open = { first: at, end: at, isSpaced: row.isSpaced, rows: [] };
      blocks.push(open);
    }
    open.rows.push({ line: at + 1, cells: row.cells });
    open.end = at + 1;
  }
  const weight = ({ rows, isSpaced }: Block): number =>
    rows.length * rows[0].cells.length ** (isSpaced ? 3 : 2);
  return blocks
    .filter(({ rows }) => rows.length >= LEAST_SIDE)
    .sort((a, b) => weight(b) - weight(a))[0];
}

function widthOf({ rows }: Block): number {
  return rows.map(({ cells }) => cells.length).sort((a, b) => a - b)[rows.length >> 1];
}

/** In capitals, with `#` for no cell. A row of another length is cut or padded: see `refuseRagged`. */
export function rowsOf(block: Block): string[] {
  const width = widthOf(block);
  return block.rows.map(({ cells }) =>
    Array.from({ length: width }, (_, x) =>
      /\p{L}/u.test(cells[x] ?? "") ? capitals(cells[x]) : "#",
    ).join(""),
  );
}

/** Letter for letter, so ß keeps its one cell. */
export function capitals(text: string): string {
  return text.replace(/./gu, (letter) =>
    letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter,
  );
}

export function refuseRagged(block: Block): void {
  const width = widthOf(block);
  const odd = block.rows.find(({ cells }) => cells.length !== width);
  if (!odd) return;
  const reason = `this row has ${odd.cells.length} cells, and most have ${width}. Make them equal, with # for a gap in a shape.`;
  throw new UserError(reason, { line: odd.line });
}
