/** One line of a typed sudoku as its cells, and cells as our symbols. */

import { UserError } from "../../../kit/errors.ts";
import { EMPTY } from "../model/symbols.ts";
import { SYMBOLS } from "../schema.ts";

const BLANK = /^[-.0_*?xX·•–—]?$/;
const BAR = /[|!│┃║¦]/;
/** What a line between rows is drawn with. */
const RULE = /^[-=+|!*.:,_ \t─-╿]*$/;

export function isBlank(cell: string): boolean {
  return BLANK.test(cell);
}

export function isCell(cell: string): boolean {
  return isBlank(cell) || /^([1-9]|1[0-6]|[a-p])$/i.test(cell);
}

/** Cells may be run together, or parted by spaces, commas, semicolons, tabs or bars. */
export function cellsOf(line: string): string[] {
  const bare = line.replace(/\],?\s*$/, "").replace(/[[\]"']/g, "");
  for (const fields of [bare.split(/[,;\t]/), betweenBars(bare)]) {
    const cells = fields.map((field) => field.trim());
    if (cells.length >= 4 && cells.every((cell) => cell.length < 2 || /^1\d$/.test(cell))) {
      return cells;
    }
  }
  const words = bare.split(/[\s|!+│┃║¦,;]+/).filter(Boolean);
  const areNumbers = words.length >= 12 && words.every((word) => /^(.|1\d)$/.test(word));
  return areNumbers ? words : [...words.join("")];
}

function betweenBars(line: string): string[] {
  const fields = line.trim().split(BAR);
  return fields[0] === "" && fields.at(-1) === "" ? fields.slice(1, -1) : fields;
}

/** How many cells stand before the first bar within a row. */
export function cellsBeforeBar(line: string): number {
  return betweenBars(line)[0]?.replace(/\s/g, "").length ?? 0;
}

/** A line of dashes is a row only where it has a cell for each column, and dashes are the blanks. */
export function isRule(line: string, size: number | undefined, areDashesBlank: boolean): boolean {
  if (!RULE.test(line) || !/[-=─-╿]|_{2}/.test(line.replace(/[│┃║]/g, ""))) return false;
  const cells = cellsOf(line);
  const fits = cells.length === (size ?? 9) && cells.every(isBlank) && !line.includes("+");
  return !(fits && (areDashesBlank || !line.includes("-")));
}

export interface Spelt {
  readonly symbols: string;
  /** Set where the file's own symbols were others. */
  readonly note?: string;
}

/** Large grids are also published with the numbers 1 to 16, with 0 to F, and with A to P. */
export function spelt(cells: readonly string[], size: number): Spelt {
  const typed = cells.map((cell) => cell.toUpperCase());
  const zeros = typed.filter((cell) => cell === "0").length;
  const isFromZero =
    size > 9 &&
    zeros > 0 &&
    zeros <= size &&
    !typed.includes(SYMBOLS[size - 1]) &&
    typed.every((cell) => cell.length < 2);
  const isLettered = size > 9 && !typed.some((cell) => /[1-9]/.test(cell));
  const alphabet = (isLettered ? "ABCDEFGHIJKLMNOP" : isFromZero ? `0${SYMBOLS}` : SYMBOLS).slice(
    0,
    size,
  );
  const symbols = typed.map((cell, at) => {
    const index = cell.length === 2 ? Number(cell) - 1 : alphabet.indexOf(cell || EMPTY);
    if (index >= 0 && index < size) return SYMBOLS[index];
    if (isBlank(cell)) return EMPTY;
    const place = `row ${Math.floor(at / size) + 1}, column ${(at % size) + 1}`;
    throw new UserError(
      `${place} of this sudoku holds "${cells[at]}". Write ${rangeOf(alphabet)}, or a dot for an empty cell.`,
    );
  });
  const isOurs = SYMBOLS.startsWith(alphabet);
  const note = `its symbols ${rangeOf(alphabet)} are read as ${rangeOf(SYMBOLS.slice(0, size))}.`;
  return { symbols: symbols.join(""), ...(!isOurs && { note }) };
}

function rangeOf(alphabet: string): string {
  return `${alphabet[0]} to ${alphabet.at(-1)}`;
}
