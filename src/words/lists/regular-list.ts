/**
 * A short cut for constructors' dictionaries, which are long and hold nothing but `WORD` or
 * `WORD;SCORE` lines in ASCII. It declines any file with a line that would need a decision or a note.
 */

import type { WordEntry } from "../../kit/supplies.ts";
import { type PackedList, wordsOfText } from "../packed-list.ts";
import { arrange, type Columns } from "./columns.ts";
import { MOST_ENTRIES, USUAL_SCORE } from "./table.ts";

/** A shorter list is read quickly enough the general way. */
const FEWEST_LINES = 1000;
/** Lines at each end among which a title, a header or a total could stand, and bytes that hold them. */
const END = { lines: 20, bytes: 2000 };
const LETTERS = { least: 2, most: 64 };
const BEST_SCORE = 100;
const SCORES = Array.from({ length: BEST_SCORE + 1 }, (_, rank) => BEST_SCORE - rank);

const [RETURN, NEWLINE, SEMICOLON, ZERO, NINE, A, Z] = Buffer.from("\r\n;09AZ");
/** The bit in which a small letter differs from its capital. */
const SMALL = 0x20;

export interface RegularList extends PackedList {
  readonly separator?: string;
  readonly columns?: Columns;
  entries(): WordEntry[];
}

interface Scan extends Pick<PackedList, "text" | "ranks"> {
  /** Most dictionaries are in order, which shows that no word comes twice. */
  readonly isInOrder: boolean;
}

export function regularList(bytes: Uint8Array): RegularList | undefined {
  const body = withOneLastNewline(bytes);
  const separator = body.includes(SEMICOLON) ? ";" : undefined;
  const scan = scanned(body, separator !== undefined);
  if (!scan || scan.ranks.length < FEWEST_LINES) return undefined;
  const { text, ranks } = scan;
  const packed = wordsOfText(text);
  if (!scan.isInOrder && new Set(packed.words()).size < ranks.length) return undefined;
  const rows = endsOf(body).map((line, at) => ({ line: at + 1, cells: line.trim().split(";") }));
  const { notes, columns } = arrange(rows);
  if (notes.length > 0) return undefined;
  const entries = (): WordEntry[] =>
    packed.words().map((word, at) => ({ word, score: SCORES[ranks[at]] }));
  return { ...packed, scores: SCORES, ranks, entries, separator, columns };
}

function withOneLastNewline(bytes: Uint8Array): Buffer {
  const end = bytes.findLastIndex((byte) => byte !== NEWLINE && byte !== RETURN) + 1;
  return Buffer.concat([bytes.subarray(0, end), Uint8Array.of(NEWLINE)]);
}

function scanned(body: Uint8Array, isScored: boolean): Scan | undefined {
  const text = new Uint8Array(body.length);
  const ranks = new Int32Array(Math.min(MOST_ENTRIES, body.length >> 1));
  let isInOrder = true;
  let count = 0;
  let end = 0;
  for (let at = 0, previous = 0; at < body.length; count++) {
    const start = end;
    for (let letter = body[at] & ~SMALL; letter >= A && letter <= Z; letter = body[++at] & ~SMALL) {
      text[end++] = letter;
    }
    if (end - start < LETTERS.least || end - start > LETTERS.most) return undefined;
    text[end++] = NEWLINE;
    let score = USUAL_SCORE;
    if (isScored) {
      if (body[at++] !== SEMICOLON || !isDigit(body[at])) return undefined;
      for (score = 0; isDigit(body[at]); at++) score = 10 * score + body[at] - ZERO;
    }
    if (body[at] === RETURN) at++;
    if (body[at++] !== NEWLINE || score > BEST_SCORE || count === MOST_ENTRIES) return undefined;
    ranks[count] = BEST_SCORE - score;
    isInOrder &&= count === 0 || isBefore(text, previous, start);
    previous = start;
  }
  return { text: text.subarray(0, end), ranks: ranks.subarray(0, count), isInOrder };
}

function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= NINE;
}

/** Of the words that start at two places in a text. */
function isBefore(text: Uint8Array, one: number, other: number): boolean {
  let at = 0;
  while (text[one + at] === text[other + at] && text[one + at] !== NEWLINE) at++;
  return text[one + at] < text[other + at];
}

function endsOf(body: Buffer): string[] {
  const head = body.subarray(0, END.bytes).toString().split("\n");
  const tail = body.subarray(-END.bytes, -1).toString().split("\n");
  return [...head.slice(0, END.lines), ...tail.slice(-END.lines)];
}
