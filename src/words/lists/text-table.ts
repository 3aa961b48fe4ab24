/**
 * Splits a typed or exported list into cells. A word hardly ever holds a separator while a clue
 * often does, so each line votes for the first separator in it.
 */

import { stripVTControlCharacters } from "node:util";
import { CsvError, parse } from "csv-parse/sync";
import { UserError } from "../../kit/errors.ts";
import { DIRECTION_MARKS } from "../../kit/scripts.ts";
import { cellsIn, commonForm, type LineForm, WORD_AND_SENTENCE } from "./line-forms.ts";
import { shielded } from "./markup.ts";
import { numberTable } from "./numbers.ts";
import {
  filledRows,
  MOST_ENTRIES,
  type Note,
  type Row,
  refuseTooMany,
  sampleOf,
  share,
  type Table,
  withoutMarker,
} from "./table.ts";

/** These divide a line into any number of cells, which may be quoted. */
const DELIMITERS = [..."\t;,|،؛，；、"];
/** These are typed between a word and its clue, and divide a line once. */
const TYPED = /\s[-–‐‒−־]{1,3}>?(?:\s|$)|(?<=\p{L})(?:[-–]\s|--?>|--)|[—―→⇒➔：]|::?|={1,2}>?/u;
const ANY_SEPARATOR = new RegExp(`[${DELIMITERS.join("")}]|${TYPED.source}`, "u");
/** With no separator, a clue or a score can still be told from the rest of a phrase. */
const SPACED = /^(\p{Lu}{2,}) +(?=\P{Ll}*\p{Ll})|^(\S+) +(?=\d+$)|^(\S+(?: \S+)?) {2,}/u;

/** Words along a line, as in "cat / dog / emu". */
const RUN_MARK = / [/•·] /g;

/** Comments, Markdown headings and fences, ruled lines and Excel's `sep=;`. */
const NOT_AN_ENTRY = /^(?:#(?![\t;,])|\/\/|```|[-=_*|:+\s]+$|"?sep=.?"?$)/;

/** A bullet as a word processor exports it, whose tab parts no cells. */
const TABBED_BULLET = /^\s*[-–—*•◦▪●○■·o\uf0b7]\t/;

/** Only where "a." is followed by "b." is the "E." of "E. coli" taken for a bullet. */
const LETTERED_LIST = /^[ \t]{0,20}a\.[ \t].{1,400}\s{1,20}b\.[ \t]/im;
const LETTERED_ITEM = /^\s*[a-z]\.\s/i;

/** How far into a line its first separator is looked for. */
const LOOK_AHEAD = 400;
/** A longer line holds no clue that would be kept. */
const LONGEST_LINE = 1100;

export function textTable(text: string): Table {
  // Direction marks, which word processors put round Hebrew, would hide bullets and separators.
  const lines = (text.includes("\x1b") ? stripVTControlCharacters(text) : text)
    .split("\n", MOST_ENTRIES + 2)
    .map((line) => line.replace(/[\u00a0\u202f]/g, " ").replace(DIRECTION_MARKS, ""));
  refuseTooMany(lines.length - 1, "lines");
  const bullet = LETTERED_LIST.test(text) ? LETTERED_ITEM : TABBED_BULLET;
  const content = lines.map((line) =>
    NOT_AN_ENTRY.test(line.trim()) ? "" : shielded(line).replace(bullet, "• "),
  );
  const { rows, separator, notes } = numberTable(content) ?? wordTable(content);
  const comments = lines.flatMap((line, at) =>
    /^\s*#\p{L}+\s*(?:[\t;,]|$)/u.test(line)
      ? { line: at + 1, text: "skipped a line that starts with #." }
      : [],
  );
  return { rows: filledRows(rows), separator, notes: [...notes, ...comments] };
}

function wordTable(typed: readonly string[]): Table {
  const isRun = (line: string): boolean =>
    !ANY_SEPARATOR.test(line) && line.split(RUN_MARK, 3).length > 2;
  const hasRuns = share(itemsOf(typed), isRun) > 0.5;
  const lines = hasRuns ? typed.map((line) => line.replace(RUN_MARK, "\t")) : typed;
  const items = itemsOf(lines);
  const separator = electSeparator(items);
  const form = separator === " " ? undefined : formInPlaceOf(separator, items);
  if (form) {
    const notes: Note[] = form.note ? [{ text: form.note }] : [];
    return {
      rows: lines.map((line, at) => typedRow(line, at + 1, " ", form)),
      separator: " ",
      notes,
    };
  }
  const rows =
    separator !== undefined && DELIMITERS.includes(separator)
      ? delimitedRows(lines, separator)
      : lines.map((line, at) => typedRow(line, at + 1, separator));
  return withSentences({ rows, separator, notes: [] });
}

/** A sample of the lines, without their numbers and bullets. */
function itemsOf(lines: readonly string[]): string[] {
  return sampleOf(lines.filter((line) => line.trim() !== "")).map((line) =>
    withoutMarker(line.trim().slice(0, LOOK_AHEAD)),
  );
}

/** A separator that nearly every line has is believed, unless it is the comma of a sentence. */
function formInPlaceOf(
  separator: string | undefined,
  items: readonly string[],
): LineForm | undefined {
  if (separator === undefined) return commonForm(items);
  const isProse = (line: string): boolean =>
    separator === "," && /^\p{Ll}[^,]* \p{Lu}[^,]* [^,]*, \p{Ll}/u.test(line);
  const isParted = (line: string): boolean => ANY_SEPARATOR.test(line) && !isProse(line);
  return share(items, isParted) < 0.6 ? commonForm(items) : undefined;
}

/** Among words with clues, parts a line whose separator was forgotten. */
function withSentences(table: Table): Table {
  const filled = sampleOf(table.rows.filter(({ cells }) => cells[0] !== ""));
  if (share(filled, ({ cells }) => cells.length > 1) <= 0.5) return table;
  const notes: Note[] = [];
  const rows = table.rows.map((row) => {
    const cells = row.cells.length === 1 && cellsIn(row.cells[0], WORD_AND_SENTENCE);
    if (!cells) return row;
    notes.push({
      line: row.line,
      text: `read "${cells[0]}" as the answer, and the rest as its clue.`,
    });
    return { ...row, cells };
  });
  return { ...table, rows, notes };
}

function electSeparator(items: readonly string[]): string | undefined {
  const sample = items.map((line) => line.replace(/^"[^"]*"/, "x").replace(/:$/, ""));
  const votes = new Map<string, number>();
  for (const line of sample) {
    const found = ANY_SEPARATOR.exec(line)?.[0];
    if (found !== undefined) votes.set(found, (votes.get(found) ?? 0) + 1);
  }
  // Nobody types a tab into a clue, so tabs win even where a comma comes first.
  if (share(sample, (line) => line.includes("\t")) > 0.5) return "\t";
  if (share(sample, (line) => SPACED.test(line) && !isSeparated(line)) > 0.6) return " ";
  // Among equals the later line wins, since the earlier may be a title.
  return [...votes].sort((a, b) => a[1] - b[1]).at(-1)?.[0];
}

/** Whether a separator comes before, or directly after, the first space. */
function isSeparated(line: string): boolean {
  const at = line.search(ANY_SEPARATOR);
  return at >= 0 && line.slice(0, at).trim().search(/\s/) < 0;
}

function typedRow(text: string, line: number, separator?: string, form?: LineForm): Row {
  const trimmed = text.trim();
  const item = withoutMarker(trimmed);
  const cells =
    (form && item.length <= LONGEST_LINE && cellsIn(item, form)) || splitOnce(item, separator);
  return { line, cells, isItem: item !== trimmed };
}

function splitOnce(text: string, separator: string | undefined): string[] {
  const head = text.slice(0, LOOK_AHEAD);
  const spaced = separator === " " ? SPACED.exec(head) : null;
  if (spaced) return [spaced[0].trim(), text.slice(spaced[0].length).trim()];
  const found = TYPED.exec(head) ?? ANY_SEPARATOR.exec(head);
  // A line that ends in its colon is a heading, and keeps it.
  if (!found || (found[0] === ":" && found.index === text.length - 1)) {
    return [text.replace(/^"(.*)"$/, "$1")];
  }
  return [text.slice(0, found.index).trim(), text.slice(found.index + found[0].length).trim()];
}

function delimitedRows(lines: readonly string[], delimiter: string): Row[] {
  const records = lines.some((line) => line.includes('"'))
    ? quotedRecords(lines, delimiter)
    : lines.map((line) => line.split(delimiter));
  let next = 1;
  return records.map((record) => {
    const line = next++;
    for (const cell of record) if (cell.includes("\n")) next += cell.split("\n").length - 1;
    if (record.length === 1) return typedRow(record[0], line);
    const cells = record.map((cell) => cell.trim());
    const first = cells[0];
    cells[0] = withoutMarker(first);
    return cells[0] === first ? { line, cells } : { line, cells, isItem: true, unstripped: first };
  });
}

function quotedRecords(lines: readonly string[], delimiter: string): string[][] {
  // The parser takes a quote for the edge of a cell only if it touches the delimiter.
  const padded = new RegExp(
    `(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)`,
    "gm",
  );
  try {
    return parse(lines.join("\n").replace(padded, "$1$2"), {
      delimiter,
      record_delimiter: "\n",
      relax_quotes: true,
      relax_column_count: true,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = lines.findLastIndex((text) => text.split('"').length % 2 === 0) + 1;
    throw new UserError("a quotation mark is never closed. Close it or remove it.", {
      line: line || undefined,
    });
  }
}
