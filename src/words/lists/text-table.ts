/**
 * Splits a typed or exported list into cells. A word hardly ever holds a separator while a clue
 * often does, so each line votes for the first separator in it.
 */

import { CsvError, parse } from "csv-parse/sync";
import { UserError } from "../../kit/errors.ts";
import {
  filledRows,
  MOST_ENTRIES,
  type Row,
  sampleOf,
  share,
  type Table,
  withoutMarker,
} from "./table.ts";

/** These divide a line into any number of cells, which may be quoted. */
const DELIMITERS = ["\t", ";", ",", "|"];
/** These are typed between a word and its clue, and divide a line once. */
const TYPED = /\s[-–]{1,2}>?(?:\s|$)|(?<=\p{L})[-–]\s|[—→:]|=>?/u;
const ANY_SEPARATOR = new RegExp(`[\\t;,|]|${TYPED.source}`, "u");
/** With no separator, a clue or a score can still be told from the rest of a phrase. */
const SPACED = /^(\p{Lu}{2,}) +(?=\P{Ll}*\p{Ll})|^(\S+) +(?=\d+$)|^(\S+(?: \S+)?) {2,}/u;

/** Comments, Markdown headings and fences, ruled lines and Excel's `sep=;`. */
const NOT_AN_ENTRY = /^(?:#(?![\t;,])|\/\/|```|[-=_*|:+\s]+$|"?sep=.?"?$)/;

/** A bullet as a word processor exports it, whose tab parts no cells. */
const TABBED_BULLET = /^\s*[-–—*•◦▪●○■·o\uf0b7]\t/;

/** Only where "a." is followed by "b." is the "E." of "E. coli" taken for a bullet. */
const LETTERED_LIST = /^[ \t]{0,20}a\.[ \t].{1,400}\s{1,20}b\.[ \t]/im;
const LETTERED_ITEM = /^\s*[a-z]\.\s/i;

/** How far into a line its first separator is looked for. */
const LOOK_AHEAD = 400;

export function textTable(text: string): Table {
  const lines = text
    .split("\n", MOST_ENTRIES + 2)
    .map((line) => line.replace(/[\u00a0\u202f]/g, " "));
  if (lines.length > MOST_ENTRIES + 1) {
    throw new UserError(`it has more than ${MOST_ENTRIES.toLocaleString("en")} lines. Split it.`);
  }
  const bullet = LETTERED_LIST.test(text) ? LETTERED_ITEM : TABBED_BULLET;
  const content = lines.map((line) =>
    NOT_AN_ENTRY.test(line.trim()) ? "" : line.replace(bullet, "• "),
  );
  const separator = electSeparator(content);
  const rows =
    separator !== undefined && DELIMITERS.includes(separator)
      ? delimitedRows(content, separator)
      : content.map((line, at) => typedRow(line, at + 1, separator));
  const notes = lines.flatMap((line, at) =>
    /^\s*#\p{L}+\s*(?:[\t;,]|$)/u.test(line)
      ? { line: at + 1, text: "skipped a line that starts with #." }
      : [],
  );
  return { rows: filledRows(rows), separator, notes };
}

function electSeparator(lines: readonly string[]): string | undefined {
  const sample = sampleOf(lines.filter((line) => line.trim() !== "")).map((line) =>
    withoutMarker(line.trim().slice(0, LOOK_AHEAD))
      .replace(/^"[^"]*"/, "x")
      .replace(/:$/, ""),
  );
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

function typedRow(text: string, line: number, separator: string | undefined): Row {
  const trimmed = text.trim();
  const item = withoutMarker(trimmed);
  return { line, cells: splitOnce(item, separator), isItem: item !== trimmed };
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
    if (record.length === 1) return typedRow(record[0], line, undefined);
    const cells = record.map((cell) => cell.trim());
    const first = cells[0];
    cells[0] = withoutMarker(first);
    return { line, cells, isItem: cells[0] !== first };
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
