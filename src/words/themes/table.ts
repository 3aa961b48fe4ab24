/** A table with a Theme column, divided into a word list for each theme. */

import { UserError } from "../../kit/errors.ts";
import type { Language, Letters } from "../../kit/language.ts";
import type { WordEntry } from "../../kit/supplies.ts";
import { oneLine, quoted } from "../../kit/user-text.ts";
import { type Arrangement, arrange } from "../lists/columns.ts";
import { collectEntries } from "../lists/entries.ts";
import { roleOf } from "../lists/headers.ts";
import { filledCells, type Note, type Row } from "../lists/table.ts";
import { themeColumn } from "./heading.ts";

export interface TableTheme {
  readonly title: string;
  /** The first row that names it. */
  readonly line: number;
  readonly entries: readonly WordEntry[];
}

export function isThemeHeader(cells: readonly string[]): boolean {
  return cells.filter(Boolean).length > 1 && themeColumn(cells) >= 0;
}

/** In the order of their first rows. The rows of one theme need not stand together. */
export function themesIn(
  header: Row,
  body: readonly Row[],
  language: Language,
  letters?: Letters,
): { themes: TableTheme[]; notes: Note[] } {
  const column = themeColumn(header.cells);
  const rows = body.filter(({ cells }) => cells.join() !== header.cells.join());
  const groups = grouped(rows, column);
  const withoutTheme = (row: Row): Row => ({ ...row, cells: row.cells.toSpliced(column, 1) });
  const whole = arranged(
    withoutTheme(header),
    rows.map(withoutTheme).filter((row) => filledCells(row).length > 0),
  );
  const byLine = new Map(rows.map(({ line }): [number, Row[]] => [line, []]));
  for (const row of whole.rows) byLine.get(row.line)?.push(row);
  const notes = whole.notes.filter(({ line }) => line !== header.line);
  const themes = groups.map(({ title, lines }) => {
    const own = lines.flatMap((line) => byLine.get(line) ?? []);
    const collected = collectEntries({ ...whole, rows: own }, ",", language, letters);
    for (const note of collected.notes) notes.push(note);
    return { title, line: lines[0], entries: collected.entries };
  });
  return { themes, notes };
}

/** An empty cell repeats the one above. Capitals do not make another theme. */
function grouped(rows: readonly Row[], column: number): { title: string; lines: number[] }[] {
  const groups = new Map<string, { title: string; lines: number[] }>();
  let title = "";
  for (const row of rows) {
    title = oneLine(row.cells[column] ?? "") || title;
    if (title === "") {
      const reason = `${quoted(filledCells(row)[0])} has no theme. Name one in its row, or above it.`;
      throw new UserError(reason, { line: row.line });
    }
    const group = groups.get(title.toLowerCase()) ?? { title, lines: [] };
    groups.set(title.toLowerCase(), group);
    group.lines.push(row.line);
  }
  return [...groups.values()];
}

/** Where there are no clues, a row may hold many words: in a cell each, or in one with commas. */
function arranged(header: Row, rows: readonly Row[]): Arrangement {
  const roles = header.cells.map((cell) => roleOf(cell.replace(/[\s_#]*\d+$/, "")));
  const hasOnlyWords =
    roles.includes("word") && !roles.includes("clue") && !roles.includes("score");
  if (!hasOnlyWords && filledCells(header).length > 1) return arrange([header, ...rows]);
  const isWords = (at: number): boolean =>
    !hasOnlyWords || roles[at] === "word" || (at > roles.indexOf("word") && !header.cells[at]);
  const unread = header.cells.filter((name, at) => name && !isWords(at));
  return {
    rows: rows.flatMap(({ line, cells }) =>
      cells
        .flatMap((cell, at) => (isWords(at) ? cell.split(/[,;\n]/) : []))
        .flatMap((word) => (word.trim() ? { line, cells: [word.trim()] } : [])),
    ),
    columns: { word: 0, width: 1 },
    notes: unread.map((name) => ({ text: `the column ${quoted(name)} was not read.` })),
  };
}
