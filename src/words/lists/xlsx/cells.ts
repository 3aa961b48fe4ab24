/** The cells of one sheet, as it shows them. */

import { UserError } from "../../../kit/errors.ts";
import { type Note, type Row, refuseTooMany, type Table } from "../table.ts";
import { type Calendar, type Style, shownDate, shownNumber } from "./styles.ts";
import { attribute, isSet, tagsOf, unescaped } from "./tags.ts";

/** Blank or not, up to the last in use in each row: a full-length sheet of twenty columns. */
const MOST_CELLS = 21_000_000;
const MOST_COLUMNS = 16_384;

/** What the sheets of a workbook share. */
export interface Shared extends Calendar {
  readonly strings: readonly string[];
  readonly styles: readonly Style[];
}

interface Cell {
  readonly column: number;
  readonly type: string;
  readonly style?: Style;
  /** Absent until a value is met. */
  stored?: string;
  hasFormula?: boolean;
}

interface StoredRow {
  readonly line: number;
  readonly isHidden: boolean;
  readonly cells: Cell[];
}

export function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let isPhonetic = false;
  for (const [, slash, name, attributes, text] of tagsOf(xml)) {
    if (name === "rPh") isPhonetic = !slash && !attributes.endsWith("/");
    else if (name === "si" && !slash) strings.push("");
    else if (name === "t" && !slash && !isPhonetic) strings[strings.length - 1] += text;
  }
  return strings;
}

export function tableOf(xml: string, shared: Shared): Table {
  const rows: Row[] = [];
  const notes: Note[] = [];
  const isHidden = hiddenColumns(xml);
  const passedOver = new Set<number>();
  let spanned = 0;
  for (const row of storedRows(xml, shared.styles)) {
    const { line } = row;
    const cells: string[] = [];
    let isBold = true;
    for (const cell of row.cells) {
      const fault = faultOf(cell);
      const text = fault ? "" : shownText(cell, shared);
      if (isHidden[cell.column]) {
        if (text !== "") passedOver.add(cell.column);
      } else if (fault && !row.isHidden) {
        notes.push({ line, text: `the cell ${columnName(cell.column)}${line} ${fault}` });
      } else if (text !== "") {
        spanned += Math.max(1, cell.column - cells.length);
        checkSize(Math.max(line, rows.length + 1), spanned);
        while (cells.length < cell.column) cells.push("");
        cells[cell.column - 1] = text;
        isBold &&= cell.style?.isBold ?? false;
      }
    }
    if (cells.length === 0) continue;
    if (row.isHidden) notes.push({ line, text: "skipped a hidden row." });
    else rows.push({ line, cells, ...(isBold && { isBold }) });
  }
  for (const at of passedOver) notes.push({ text: `skipped the hidden column ${columnName(at)}.` });
  const hasNote = new Set(notes.map(({ line }) => line));
  const endsBlock = ({ line }: Row, next?: Row): boolean =>
    next !== undefined && next.line > line + 1 && !hasNote.has(line + 1);
  return {
    rows: rows.map((row, at) => (endsBlock(row, rows[at + 1]) ? { ...row, endsBlock: true } : row)),
    notes,
  };
}

function* storedRows(xml: string, styles: readonly Style[]): Generator<StoredRow> {
  let row: StoredRow = { line: 0, isHidden: false, cells: [] };
  let isPhonetic = false;
  for (const [, slash, name, attributes, text] of tagsOf(xml)) {
    const cell = row.cells.at(-1);
    if (name === "rPh") isPhonetic = !slash && !attributes.endsWith("/");
    else if (name === "sheetData" && slash) break;
    else if (slash) continue;
    else if (name === "row") {
      yield row;
      const line = Number(attribute(attributes, "r")) || row.line + 1;
      row = { line, isHidden: isSet(attributes, "hidden"), cells: [] };
    } else if (name === "c") {
      const column = columnOf(attribute(attributes, "r")) || (cell?.column ?? 0) + 1;
      const style = styles[Number(attribute(attributes, "s"))];
      row.cells.push({ column, type: attribute(attributes, "t"), style });
      checkSize(0, row.cells.length);
    } else if (cell && name === "f") cell.hasFormula = true;
    else if (cell && (name === "v" || (name === "t" && !isPhonetic))) {
      cell.stored = (cell.stored ?? "") + text;
    }
  }
  yield row;
}

/** A formula that gives no text has the type `str`. One that was never worked out has no value. */
function faultOf({ type, stored, hasFormula }: Cell): string | undefined {
  if (type === "e") return `shows the error ${unescaped(stored ?? "")}, and was read as empty.`;
  if (!hasFormula || stored?.trim() || (type === "str" && stored !== undefined)) return undefined;
  return "holds a formula with no saved result, and was read as empty. Open the workbook and save it.";
}

function shownText({ type, stored = "", style }: Cell, shared: Shared): string {
  if (stored.trim() === "") return "";
  // A spreadsheet takes the typed word "true" for a truth value.
  if (type === "b") return stored.trim() === "1" ? "TRUE" : "FALSE";
  if (type === "d") return shownDate(stored.trim(), style?.pattern, shared);
  if (type === "" || type === "n") return shownNumber(stored.trim(), style?.pattern, shared);
  return unescaped(type === "s" ? shared.strings[Number(stored)] : stored).trim();
}

function hiddenColumns(xml: string): Uint8Array {
  const isHidden = new Uint8Array(MOST_COLUMNS + 1);
  for (const [, , name, attributes] of tagsOf(xml)) {
    if (name === "sheetData") break;
    if (name !== "col" || !isSet(attributes, "hidden")) continue;
    isHidden.fill(
      1,
      Number(attribute(attributes, "min")),
      Number(attribute(attributes, "max")) + 1,
    );
  }
  return isHidden;
}

function checkSize(rows: number, cells: number): void {
  refuseTooMany(rows, "rows");
  if (cells > MOST_CELLS) {
    throw new UserError(
      `a sheet spans more than ${MOST_CELLS.toLocaleString("en")} cells. Delete stray cells far from the list.`,
    );
  }
}

/** From 1 for the A of "A7". */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; at < 4 && address[at] >= "A"; at++) {
    column = column * 26 + (address.charCodeAt(at) & 31);
  }
  return column;
}

function columnName(column: number): string {
  if (column === 0) return "";
  return columnName(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}
