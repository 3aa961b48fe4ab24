/** CSV as spreadsheets save it, whose delimiter follows the country. */

import { CsvError, parse } from "csv-parse/sync";
import { UserError } from "../kit/errors.ts";

export interface CsvRow {
  /** As a spreadsheet numbers it, from 1. A cell with several lines is still one row. */
  readonly line: number;
  /** Trimmed, and not all empty. */
  readonly cells: readonly string[];
}

const DELIMITERS = [",", ";", "\t", "|"];

/**
 * The rows from the header on, or `undefined` if there is no header. The delimiter is the one that
 * gives a header.
 */
export function csvRows(
  text: string,
  isHeader: (cells: readonly string[]) => boolean,
): { header: CsvRow; rows: CsvRow[]; above: CsvRow[] } | undefined {
  const delimiter = delimiterOf(text, isHeader);
  if (delimiter === undefined) return undefined;
  const all = records(text, delimiter)
    .map((record, at) => ({ line: at + 1, cells: record.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean) && !/^sep=.?$/.test(cells[0]));
  const at = all.findIndex(({ cells }) => isHeader(cells));
  return at < 0 ? undefined : { header: all[at], rows: all.slice(at + 1), above: all.slice(0, at) };
}

function delimiterOf(
  text: string,
  isHeader: (cells: readonly string[]) => boolean,
): string | undefined {
  for (const [line] of text.matchAll(/^.{1,2000}/gm)) {
    const bare = line.replaceAll('"', "");
    const found = DELIMITERS.find((it) => isHeader(bare.split(it).map((cell) => cell.trim())));
    if (found) return found;
  }
  return undefined;
}

function records(text: string, delimiter: string): string[][] {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: "\n",
      ltrim: delimiter !== "\t",
      relax_quotes: true,
      relax_column_count: true,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UserError("a quotation mark is never closed. Close it or remove it.", {
      line: Number(error.records) + 1,
    });
  }
}

/** One row, with its line end. A cell is quoted wherever any country's delimiter would split it. */
export function csvLine(cells: readonly string[]): string {
  const quoted = (cell: string): string =>
    /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return `${cells.map(quoted).join(",")}\r\n`;
}
