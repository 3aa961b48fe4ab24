/** Turns rows into entries. Every row ends up as an entry or in a note: none is dropped unsaid. */

import { UserError } from "../../kit/errors.ts";
import type { Language } from "../../kit/language.ts";
import type { WordEntry } from "../../kit/supplies.ts";
import { enumerationOf, isLetters, wordKey } from "../letters.ts";
import { spelt } from "../spelling.ts";
import type { Arrangement, Columns } from "./columns.ts";
import {
  listedWords,
  MOST_ENTRIES,
  type Note,
  plainLine,
  quoted,
  type Row,
  withoutMarker,
  wordCount,
} from "./table.ts";

export const USUAL_SCORE = 50;
/** No page has room for a longer entry. */
const MOST_LETTERS = 64;
/** Characters. A longer clue is nearly always several rows run together by a stray quote. */
const MOST_CLUE_LENGTH = 1000;

/** As in "run (verb)". */
const REMARK = / \([^()]{1,200}\)$/;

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
): { entries: WordEntry[]; notes: Note[] } {
  const entries: WordEntry[] = [];
  const lines: number[] = [];
  const places = new Map<string, number>();
  const notes: Note[] = [];
  for (const typed of typedEntries(arrangement, separator)) {
    const note = (text: string): void => void notes.push({ line: typed.line, text });
    const entry = toEntry(typed, language, note);
    if (!entry) continue;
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
  return { entries, notes };
}

function typedEntries({ rows, columns }: Arrangement, separator = ","): Typed[] {
  // Nobody makes a list of one long phrase, so a lone line of words is divided at its spaces.
  const isSpaced =
    rows.length === 1 && rows[0].cells.length === 1 && wordCount(rows[0].cells[0]) > 2;
  if (columns && !isSpaced) return rows.map((row) => typedEntry(row, columns, separator));
  const words = rows.map((row) => (isSpaced ? spacedWords(row.cells[0]) : listedWords(row)));
  if (words.reduce((count, { length }) => count + length, 0) > MOST_ENTRIES) {
    throw new UserError(`it has more than ${MOST_ENTRIES.toLocaleString("en")} entries. Split it.`);
  }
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

function toEntry(
  typed: Typed,
  language: Language,
  note: (text: string) => void,
): WordEntry | undefined {
  const item = withoutMarker(typed.word);
  const remark = REMARK.exec(item)?.[0] ?? "";
  // Stars round a word are Markdown's bold or italic.
  const text = item.slice(0, item.length - remark.length).replace(/^(\*\*?)([^*]+)\1$/, "$2");
  const word = wordKey(text.slice(0, 8 * MOST_LETTERS), language);
  const clue = plainLine(typed.clue ?? "");
  const fault = faultOf(word, clue);
  if (fault) {
    note(`skipped ${quoted(typed.word || clue || (typed.score ?? ""))}: ${fault}.`);
    return undefined;
  }
  if (remark) note(`left ${quoted(remark.trim())} out of ${word}.`);
  if (holdsWord(clue, text)) note(`the clue for ${word} holds the answer.`);
  const enumeration = enumerationOf(text, language);
  const entry = {
    word,
    score: readScore(typed.score, note),
    ...(clue !== "" && { clue }),
    ...(enumeration && { enumeration }),
  };
  return spelt(entry, text, language);
}

function faultOf(word: string, clue: string): string | undefined {
  if (word === "") return "there is no word";
  if (!isLetters(word)) return `${quoted(/\P{L}/u.exec(word)?.[0] ?? "")} is not a letter`;
  if (word.length > MOST_LETTERS) return `it has more than ${MOST_LETTERS} letters`;
  if (word.length <= 2 && [...word].length < 2) return "a word needs at least two letters";
  if (clue.length > MOST_CLUE_LENGTH) return `its clue is over ${MOST_CLUE_LENGTH} characters long`;
  return undefined;
}

function holdsWord(clue: string, word: string): boolean {
  const [text, part] = [clue.toLowerCase(), word.toLowerCase()];
  const at = text.indexOf(part);
  return (
    at >= 0 &&
    !/\p{L}/u.test(text[at - 1] ?? "") &&
    !/^(?!s\b)\p{L}/u.test(text.slice(at + part.length))
  );
}

function readScore(cell: string | undefined, note: (text: string) => void): number {
  if (!cell) return USUAL_SCORE;
  const typed = Number(cell.normalize("NFKC").replace(",", "."));
  const score = Number.isNaN(typed) ? USUAL_SCORE : Math.min(100, Math.max(0, typed));
  if (score !== typed) note(`the score ${quoted(cell)} is not from 0 to 100, so ${score} is used.`);
  return score;
}
