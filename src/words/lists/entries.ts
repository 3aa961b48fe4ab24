/** Turns rows into entries. Every row ends up as an entry or in a note: none is dropped unsaid. */

import { UserError } from "../../kit/errors.ts";
import type { Language, Letters } from "../../kit/language.ts";
import { unsettableScript } from "../../kit/scripts.ts";
import type { WordEntry } from "../../kit/supplies.ts";
import { oneLine, quoted } from "../../kit/user-text.ts";
import { enumerationOf, isLetters, wordKey } from "../letters.ts";
import { spelt } from "../spelling.ts";
import { articleRemover } from "./articles.ts";
import type { Arrangement, Columns } from "./columns.ts";
import { letterNotes } from "./letter-notes.ts";
import { digitsOf } from "./numbers.ts";
import {
  listedWords,
  type Note,
  type Row,
  refuseTooMany,
  sampleOf,
  share,
  USUAL_SCORE,
  withoutMarker,
  wordCount,
} from "./table.ts";

/** No page has room for a longer entry. */
const MOST_LETTERS = 64;
/** Characters. A longer clue is nearly always several rows run together by a stray quote. */
const MOST_CLUE_LENGTH = 1000;

/** An answer of more words than this may be a word and its clue, run together. */
const MOST_WORDS_UNREMARKED = 4;

/** As in "run (verb)". */
const REMARK = / \([^()]{1,200}\)$/;

/** What a spreadsheet writes into a CSV file for a formula that failed, in the languages of our books. */
const SHEET_ERROR = /^#(?:N\/[AD]|NV|[¡¿]?[A-Z]{3,9}(?:\/0)?[!?])$/;

/** What the list as a whole decides about each of its entries. */
interface Reading {
  readonly language: Language;
  readonly letters?: Letters;
  readonly isOfNumbers: boolean;
  withoutArticle(text: string): string;
}

/** An entry as it was typed. */
interface Typed {
  readonly line: number;
  readonly word: string;
  readonly clue?: string;
  readonly score?: string;
}

export function collectEntries(
  arrangement: Arrangement,
  separator: string | undefined,
  language: Language,
  letters?: Letters,
): { entries: WordEntry[]; notes: Note[] } {
  const all = typedEntries(arrangement, separator);
  const reading = readingOf(all, language, letters);
  const changes = letterNotes(language, letters);
  const entries: WordEntry[] = [];
  const lines: number[] = [];
  const places = new Map<string, number>();
  const notes: Note[] = [];
  for (const typed of all) {
    const note = (text: string): void => void notes.push({ line: typed.line, text });
    const text = answerIn(typed.word, reading, note);
    const entry = toEntry(typed, text, reading, note);
    if (!entry) continue;
    changes.add(typed.line, text, entry.word);
    const place = places.get(entry.word);
    if (place === undefined) {
      places.set(entry.word, entries.push(entry) - 1);
      lines.push(typed.line);
      continue;
    }
    const first = entries[place];
    const differs = (first.clue ?? entry.clue) !== (entry.clue ?? first.clue);
    const kept = differs ? ", whose clue is kept" : "";
    note(`merged ${quoted(typed.word)} with ${first.word} of line ${lines[place]}${kept}.`);
    entries[place] = { ...entry, ...first };
  }
  return { entries, notes: [...notes, ...changes.notes()] };
}

function readingOf(all: readonly Typed[], language: Language, letters?: Letters): Reading {
  const sample = sampleOf(all);
  const foreign = sample.filter(({ word }) => unsettableScript(word));
  if (foreign.length > 0 && 2 * foreign.length >= sample.length) {
    const [{ word, line }] = foreign;
    throw new UserError(
      `${quoted(word)} is in ${unsettableScript(word)}, which Puzzlepress cannot set. Write the words in another script, such as Latin.`,
      { line },
    );
  }
  const texts = sample.map(({ word }) => withoutMarker(word).replace(REMARK, ""));
  const isOfNumbers = share(texts, (text) => digitsOf(text) !== undefined) >= 0.5;
  return { language, letters, isOfNumbers, withoutArticle: articleRemover(texts, language) };
}

function typedEntries({ rows, columns }: Arrangement, separator = ","): Typed[] {
  // Nobody makes a list of one long phrase, so a lone line of words is divided at its spaces.
  const isSpaced =
    rows.length === 1 && rows[0].cells.length === 1 && wordCount(rows[0].cells[0]) > 2;
  if (columns && !isSpaced) {
    const opensWithClue = columns.clue === 0 && share(rows, (row) => !!row.isItem) < 0.8;
    const whole = (row: Row): Row =>
      opensWithClue && row.unstripped ? { ...row, cells: row.cells.with(0, row.unstripped) } : row;
    return rows.map((row) => typedEntry(whole(row), columns, separator));
  }
  const words = rows.map((row) => (isSpaced ? spacedWords(row.cells[0]) : listedWords(row)));
  const count = words.reduce((sum, { length }) => sum + length, 0);
  refuseTooMany(count, "entries");
  return rows.flatMap(({ line }, at) => words[at].map((word) => ({ line, word })));
}

function spacedWords(line: string): string[] {
  const numbered = line.split(/\s\d+[.)]\s/);
  return numbered.length > 1 ? numbered : line.split(/\s+/);
}

function typedEntry({ line, cells }: Row, columns: Columns, separator: string): Typed {
  const { word, clue, score, width } = columns;
  const rest = clue === width - 1 ? cells.slice(width).filter(Boolean) : [];
  const joiner = separator === "\t" ? " " : `${separator} `;
  const whole = [cells[clue ?? -1] ?? "", ...rest].join(joiner);
  return {
    line,
    word: cells[word] ?? "",
    // A thousands comma has no space after it.
    clue: rest.length > 0 ? whole.replace(/(?<=\d), (?=\d{3}\b)/g, ",") : whole,
    score: cells[score ?? -1],
  };
}

/** The part of a cell that goes into the grid. */
function answerIn(cell: string, reading: Reading, note: (text: string) => void): string {
  const item = withoutMarker(cell).slice(0, 8 * MOST_LETTERS);
  // Stars round a word are Markdown's bold or italic.
  const bare = item.replace(REMARK, "").replace(/^(\*\*?)([^*]+)\1$/, "$2");
  const text = reading.withoutArticle(bare);
  const left = [bare.replace(text, " "), REMARK.exec(item)?.[0] ?? ""];
  for (const part of left.map((it) => it.trim()).filter(Boolean)) {
    note(`left ${quoted(part)} out of ${wordKey(text, reading.language, reading.letters)}.`);
  }
  return text;
}

function toEntry(
  typed: Typed,
  text: string,
  { language, letters, isOfNumbers }: Reading,
  note: (text: string) => void,
): WordEntry | undefined {
  const word = isOfNumbers ? (digitsOf(text) ?? text) : wordKey(text, language, letters);
  const written = oneLine(typed.clue ?? "");
  const clue = SHEET_ERROR.test(written) ? "" : written;
  const fault = faultOf(word, clue, isOfNumbers);
  if (fault) {
    note(`skipped ${quoted(typed.word || clue || (typed.score ?? ""))}: ${fault}.`);
    return undefined;
  }
  if (clue !== written) note(`the clue for ${word} is the error ${written}, and was left out.`);
  if (holdsWord(clue, text)) note(`the clue for ${word} holds the answer.`);
  if (wordCount(text) > MOST_WORDS_UNREMARKED) note(`read all of ${quoted(text)} as one answer.`);
  const enumeration = isOfNumbers ? undefined : enumerationOf(text, language, letters);
  const entry = {
    word,
    score: readScore(typed.score, note),
    ...(clue !== "" && { clue }),
    ...(enumeration && { enumeration }),
  };
  return isOfNumbers ? entry : spelt(entry, text, language, letters);
}

function faultOf(word: string, clue: string, isOfNumbers: boolean): string | undefined {
  if (word === "") return "there is no word";
  const script = unsettableScript(word);
  if (script) return `it is in ${script}, which Puzzlepress cannot set`;
  if (isOfNumbers && digitsOf(word) === undefined)
    return "it is not a whole number, as the rest are";
  if (!isOfNumbers && !isLetters(word))
    return `${quoted(/\P{L}/u.exec(word)?.[0] ?? "")} is not a letter`;
  if (word.length > MOST_LETTERS) return `it has more than ${MOST_LETTERS} letters`;
  if (word.length <= 2 && [...word].length < 2) {
    return isOfNumbers ? "a number needs at least two digits" : "a word needs at least two letters";
  }
  if (clue.length > MOST_CLUE_LENGTH) return `its clue is over ${MOST_CLUE_LENGTH} characters long`;
  return undefined;
}

function holdsWord(clue: string, word: string): boolean {
  const [text, part] = [clue.toLowerCase(), word.toLowerCase()];
  const at = text.indexOf(part);
  return (
    at >= 0 &&
    !/[\p{L}\d]/u.test(text[at - 1] ?? "") &&
    !/^(?!s\b)[\p{L}\d]/u.test(text.slice(at + part.length))
  );
}

function readScore(cell: string | undefined, note: (text: string) => void): number {
  if (!cell) return USUAL_SCORE;
  const typed = Number(cell.normalize("NFKC").replace(",", "."));
  const score = Number.isNaN(typed) ? USUAL_SCORE : Math.min(100, Math.max(0, typed));
  if (score !== typed) note(`the score ${quoted(cell)} is not from 0 to 100, so ${score} is used.`);
  return score;
}
