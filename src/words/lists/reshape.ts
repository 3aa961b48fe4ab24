/** Tables that do not give an entry to a row, turned into ones that do. */

import { type Row, share, type Table, wordCount } from "./table.ts";

export function reshaped(table: Table): Table {
  const paired = pairedLines(table.rows);
  const rows = paired ?? turned(table.rows);
  if (!rows) return table;
  const text = `each word was read with the clue ${paired ? "on the next line" : "below it"}.`;
  return { rows, notes: [...table.notes, { text }] };
}

function areWordsAndClues(words: readonly string[], clues: readonly string[]): boolean {
  return (
    words.length >= 3 &&
    words.every((word) => wordCount(word) <= 2 && !word.endsWith(":")) &&
    share(words, (word) => wordCount(word) === 1) > 0.6 &&
    share(clues, (clue) => wordCount(clue) > 1) > 0.8 &&
    share(clues, (clue) => wordCount(clue) > 2) > 0.5
  );
}

/** A word on one line and its clue on the next. A comma in the clue may have parted it. */
function pairedLines(rows: readonly Row[]): Row[] | undefined {
  if (rows.length % 2 !== 0 || rows.some((row, at) => at % 2 === 0 && row.cells.length > 1)) {
    return undefined;
  }
  const pairs = rows.flatMap((row, at) =>
    at % 2 === 0 ? { line: row.line, cells: [row.cells[0], rows[at + 1].cells.join(", ")] } : [],
  );
  const [words, clues] = [0, 1].map((at) => pairs.map(({ cells }) => cells[at]));
  return areWordsAndClues(words, clues) ? pairs : undefined;
}

/** Words along one row, and their clues along the next. */
function turned(rows: readonly Row[]): Row[] | undefined {
  if (rows.length !== 2 || rows[0].cells.length < 4) return undefined;
  const [{ line, cells: words }, { cells: clues }] = rows;
  if (!areWordsAndClues(words.slice(1), clues.slice(1))) return undefined;
  return words.map((word, at) => ({ line, cells: [word, clues[at] ?? ""] }));
}
