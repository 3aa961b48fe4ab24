/** Tells a table's entries from the titles, headers, headings and total round them. */

import { quoted } from "../../kit/user-text.ts";
import { oddness, roleOf } from "./headers.ts";
import { filledCells, isNumber, type Note, type Row, sampleOf, share, wordCount } from "./table.ts";

interface Body {
  readonly header?: Row;
  readonly rows: readonly Row[];
  /** One for each row that was left out. */
  readonly notes: readonly Note[];
}

/** A phrase such as "Spelling list" is a title even with no blank line under it. */
const TITLE =
  /(?:^| )(?:list|words|spellings?|vocabulary|\p{L}*liste|\p{L}*wörter|mots|vocabulaire|lista|palabras|vocabulario)(?: |$)/iu;
const DIRECTION = /^(?:across|down|waage?recht|senkrecht|(?:horizontal|vertical)(?:es|ement)?)$/i;
/** The blanks that a pupil fills in at the top of a worksheet. */
const FORM_FIELD = /^(?:name|date|datum|classe?|klasse|nom|prénom|nombre|fecha|clase)\W*__/i;
const TOTAL =
  /^(?:(?:grand )?totals?(?: words)?|sum|count|summe|gesamt(?:summe)?|anzahl|somme|suma) ?:?$/i;

/** The most rows that may stand above a header, or be taken for a title. */
const MOST_TITLE_ROWS = 10;

export function bodyOf(all: readonly Row[]): Body {
  const named = findHeader(all);
  const first = named < 0 ? countTitles(all) : named;
  const doubt = named < 0 && first < all.length ? oddness(all[first], all.slice(first + 1)) : 0;
  const headerAt = doubt > 1 ? first : named;
  const header = all[headerAt] as Row | undefined;
  const titles = all.slice(0, first);
  const notes = titles.map((row) => skipped(row, "a title"));
  // Two names leave no doubt, but a lone "Word" or "Answer" might have been meant as an entry.
  if (header && new Set(header.cells.map(roleOf).filter(Boolean)).size < 2) {
    notes.push(skipped(header, "a header"));
  }
  const below = all.slice(header ? headerAt + 1 : titles.length);
  const hasColumns = isWide(below);
  const otherThanEntry = (row: Row, at: number): string | undefined => {
    if (header && isSameRow(row, header)) return "a header";
    if (isHeading(row, hasColumns)) return "a heading";
    return at === below.length - 1 && isTotal(row, below.slice(0, -1)) ? "a total" : undefined;
  };
  const rows = below.filter((row, at) => {
    const what = otherThanEntry(row, at);
    if (what) notes.push(skipped(row, what));
    return !what;
  });
  if (doubt === 1 && rows[0] === all[first]) {
    const text = `${quoted(filledCells(rows[0]).join(" "))} was read as an entry. If it is a header, delete it or name the columns "Word" and "Clue".`;
    notes.push({ line: rows[0].line, text });
  }
  return { header, rows, notes };
}

function isWide(rows: readonly Row[]): boolean {
  return share(sampleOf(rows), (row) => filledCells(row).length > 1) > 0.5;
}

function skipped(row: Row, what: string): Note {
  return { line: row.line, text: `skipped ${quoted(filledCells(row).join(" "))} as ${what}.` };
}

function findHeader(rows: readonly Row[]): number {
  const top = rows.slice(0, MOST_TITLE_ROWS + 1);
  const hasColumns = isWide(rows);
  const first = hasColumns
    ? top.findIndex((row) => filledCells(row).length > 1)
    : countTitles(rows);
  return top.findIndex((row, at) => {
    const cells = filledCells(row);
    const roles = new Set(cells.map(roleOf));
    if (row.isItem || cells.some(isNumber)) return false;
    if (roles.has("word") && (roles.has("clue") || roles.has("score"))) return true;
    if (rows.length === 1 || (at !== first && (hasColumns || at > 0))) return false;
    // "Animal, Clue" and "Word, Topic" are headers, but "clue, What a detective seeks" is not.
    if (roles.has("word")) return cells.every((cell) => wordCount(cell) <= 2);
    return cells.slice(1).some((cell) => roleOf(cell) !== undefined);
  });
}

/** How many rows at the top differ in shape from those below, as a title does. */
function countTitles(rows: readonly Row[]): number {
  const top = rows.slice(0, Math.min(MOST_TITLE_ROWS, rows.length - 1));
  const body = sampleOf(rows.slice(1));
  const firstItem = rows.slice(0, top.length + 1).findIndex((row) => row.isItem);
  if (firstItem > 0 && share(sampleOf(rows.slice(firstItem)), (row) => !!row.isItem) > 0.8) {
    if (firstItem < rows.length / 2) return firstItem;
  }
  const hasColumns = isWide(body);
  const isSpacedOut = share(body, (row) => !!row.endsBlock) > 0.4;
  const blockEnd = isSpacedOut ? -1 : top.slice(0, 3).findLastIndex((row) => row.endsBlock);
  const isTitle = (row: Row, at: number): boolean => {
    const cells = filledCells(row);
    if (row.isItem || cells.length > 1) return false;
    const isPhrase = wordCount(cells[0]) > 1;
    if (at <= blockEnd) return isPhrase || (blockEnd === 0 && (hasColumns || rows.length > 3));
    return isPhrase && (hasColumns || (at === 0 && TITLE.test(cells[0])));
  };
  const count = top.findIndex((row, at) => !isTitle(row, at));
  return count < 0 ? top.length : count;
}

function isHeading({ cells, isItem }: Row, hasColumns: boolean): boolean {
  if (cells.length > 1) return FORM_FIELD.test(`${cells[0]} ${cells[1]}`);
  return cells[0].endsWith(":") || (hasColumns && !isItem && DIRECTION.test(cells[0]));
}

function isSameRow(row: Row, header: Row): boolean {
  return header.cells.length > 1 && header.cells.every((cell, at) => cell === row.cells[at]);
}

/** In a list with scores, `TOTAL;50` is an entry, unless the scores above it add up to that. */
function isTotal(row: Row, above: readonly Row[]): boolean {
  const [label, ...figures] = filledCells(row);
  if (!TOTAL.test(label) || figures.length === 0 || !figures.every(isNumber)) return false;
  const column = row.cells.indexOf(figures[0]);
  const scores = above
    .map(({ cells }) => Number(cells[column] || Number.NaN))
    .filter(Number.isFinite);
  const sum = scores.reduce((total, score) => total + score, 0);
  return scores.length < above.length / 2 || Math.abs(sum - Number(figures[0])) < 0.01;
}
