/** A crossword diagram as people type it, paste it or save it from a spreadsheet. */

import { MEGABYTE } from "../../../io/files.ts";
import { decodeText } from "../../../io/text.ts";
import { UserError } from "../../../kit/errors.ts";
import { counted } from "../../../kit/plural.ts";
import { capitals } from "../../../proof/dialects.ts";
import type { Rows } from "../../../proof/grid.ts";

export const MOST_DIAGRAM_BYTES = MEGABYTE;
const MOST_DIAGRAM_SIDE = 100;

const BLOCK_MARKS = "#*■█▓⬛@";
const EMPTY_MARKS = "._-?□⬜·–—";
/** A comment starts with `//`, or with `#` and a space where more than single cells follow. */
const COMMENT = /^\s*(\/\/|#+\s.*\p{L}{2})/u;

export interface DiagramLine {
  /** From 1. */
  readonly line: number;
  readonly text: string;
}

export function readDiagram(bytes: Uint8Array): Rows {
  const lines = decodeText(bytes).split("\n");
  return parseDiagram(lines.map((text, at) => ({ line: at + 1, text })));
}

/**
 * Gives rows of `#`, `.` and capitals. Cells may stand side by side or be parted by spaces, tabs,
 * commas, semicolons or bars. Blank lines and comments are passed over.
 */
export function parseDiagram(lines: readonly DiagramLine[]): Rows {
  const unquoted = lines
    .map(({ line, text }) => ({
      line,
      text: text
        .normalize("NFC")
        .replace(/["\p{Cf}]|\ufe0f/gu, "")
        .replaceAll("…", "..."),
    }))
    .filter(({ text }) => !(COMMENT.test(text) || /^\s*(sep=.|```\w*)\s*$/.test(text)));
  const filled = unquoted.filter(({ text }) => /[^\s,;|]/.test(text));
  if (filled.length === 0)
    throw new UserError("it holds no grid. Write # for a block and . for an empty cell.");
  const separator = [",", ";", "\t", "|"].find((it) =>
    filled.every(({ text }) => isTable(text, it)),
  );
  const rows = (separator ? tableRows(unquoted, separator) : filled.map(typedRow)).map(checked);
  const [first] = rows;
  if (rows.length > MOST_DIAGRAM_SIDE) {
    throw new UserError(
      `it has ${counted(rows.length, "row")}, over the limit of ${MOST_DIAGRAM_SIDE}.`,
    );
  }
  const odd = rows.find(({ cells }) => cells.length !== first.cells.length);
  if (odd) {
    const reason = `this row has ${counted(odd.cells.length, "cell")}, but line ${first.line} has ${first.cells.length}. Make all rows the same length, with . for an empty cell, and put // before any line that is not a row.`;
    throw new UserError(reason, { line: odd.line });
  }
  // Beside `-`, `_` or `?`, other programs write `.` for a block.
  const marks = new Set(rows.flatMap(({ cells }) => cells));
  const hasBlocks = [...BLOCK_MARKS].some((mark) => marks.has(mark));
  const isDotBlock = !hasBlocks && [...EMPTY_MARKS.slice(1)].some((mark) => marks.has(mark));
  return rows.map(({ cells }) => cells.map((cell) => meaningOf(cell, isDotBlock)).join(""));
}

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A tab or a comma after a whole row of cells is only litter. */
function isTable(text: string, separator: string): boolean {
  const fields = text.split(separator);
  return fields.length > 1 && fields.every((field) => [...field.trim()].length < 2);
}

function typedRow({ line, text }: DiagramLine): Row {
  return { line, cells: [...text.replace(/[\s|,;]/g, "")] };
}

/**
 * Where no cell is marked as empty, a blank field is an empty cell and a row of them is a row.
 * Otherwise blank fields are padding.
 */
function tableRows(lines: readonly DiagramLine[], separator: string): Row[] {
  const rows = lines
    .filter(({ text }) => text.includes(separator))
    .map(({ line, text }) => {
      const inner = separator === "|" ? text.trim().replace(/^\||\|$/g, "") : text;
      return { line, cells: inner.split(separator).map((field) => field.trim()) };
    });
  const marksEmpty = rows.some(({ cells }) =>
    cells.some((it) => it !== "" && EMPTY_MARKS.includes(it)),
  );
  if (!marksEmpty)
    return rows.map(({ line, cells }) => ({ line, cells: cells.map((it) => it || ".") }));
  return rows
    .map(({ line, cells }) => ({ line, cells: cells.filter(Boolean) }))
    .filter(({ cells }) => cells.length > 0);
}

function checked(row: Row): Row {
  const { line, cells } = row;
  if (cells.length > MOST_DIAGRAM_SIDE) {
    const reason = `this row has ${counted(cells.length, "cell")}, over the limit of ${MOST_DIAGRAM_SIDE}.`;
    throw new UserError(reason, { line });
  }
  const isKnown = (cell: string): boolean =>
    (BLOCK_MARKS + EMPTY_MARKS).includes(cell) || /^\p{L}$/u.test(capitals(cell));
  const at = cells.findIndex((cell) => !isKnown(cell));
  if (at < 0) return row;
  const reason = `cell ${at + 1} is "${cells[at]}". Write # for a block, . for an empty cell, or one letter.`;
  throw new UserError(reason, { line });
}

function meaningOf(cell: string, isDotBlock: boolean): string {
  if (BLOCK_MARKS.includes(cell) || (isDotBlock && cell === ".")) return "#";
  return EMPTY_MARKS.includes(cell) ? "." : capitals(cell);
}
