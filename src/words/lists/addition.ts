/**
 * Works out the bytes that add one entry to a user's list, in the list's own form. They are given
 * only if the longer file reads as all of the old entries, unchanged, and then the new one.
 */

import { isUtf8 } from "node:buffer";
import { isDeepStrictEqual } from "node:util";
import { decodeText, decodeWindows1252, utf16Order } from "../../io/text.ts";
import type { Language, Letters } from "../../kit/language.ts";
import { capitals } from "../../proof/dialects.ts";
import { wordKey } from "../letters.ts";
import { USUAL_SCORE, withoutMarker } from "./table.ts";
import { isSpreadsheet, type ParsedList, readWordList } from "./word-list.ts";

export interface NewWord {
  /** As it was typed, with its spaces and accents. */
  readonly text: string;
  readonly clue: string;
}

export interface Addition {
  readonly bytes: Buffer;
  /** False for a list that has no clues, which is left that way. */
  readonly hasClue: boolean;
}

export async function additionTo(
  file: Buffer,
  word: NewWord,
  language: Language,
  letters?: Letters,
): Promise<Addition | undefined> {
  if (isSpreadsheet(file)) return undefined;
  const before = await readWordList(file, language, letters);
  const text = decodeText(file);
  const end = lineEndOf(file);
  const line =
    before.entries.length === 0 ? `${word.text} - ${word.clue}` : lineFor(word, before, text);
  const bytes = encodeLike(file, `${/[^\n]$/.test(text) ? end : ""}${line}${end}`);
  if (!bytes) return undefined;
  const { entries } = await readWordList(Buffer.concat([file, bytes]), language, letters);
  const added = entries.at(-1);
  const isSound =
    isDeepStrictEqual(entries.slice(0, -1), before.entries) &&
    added?.word === wordKey(word.text, language, letters) &&
    (added.clue ?? word.clue) === word.clue;
  return isSound ? { bytes, hasClue: added.clue !== undefined } : undefined;
}

/** Modelled on the list's last line: its number or bullet, its separator and its capitals. */
function lineFor(
  { text, clue }: NewWord,
  { columns, separator = "" }: ParsedList,
  file: string,
): string {
  const last = file
    .trimEnd()
    .slice(file.trimEnd().lastIndexOf("\n") + 1)
    .trim();
  const item = withoutMarker(last);
  const marker = last.slice(0, last.length - item.length).replace(/\d+/, (n) => `${Number(n) + 1}`);
  const word = /\p{Ll}/u.test(item) ? text : capitals(text);
  if (!columns || (columns.clue ?? columns.score) === undefined) return marker + word;
  const cells = new Array<string>(columns.width).fill("");
  cells[columns.word] = word;
  if (columns.clue !== undefined) cells[columns.clue] = clue;
  if (columns.score !== undefined) cells[columns.score] = `${USUAL_SCORE}`;
  const needsQuotes = (cell: string): boolean =>
    /^[\t;,|]$/.test(separator) && (cell.includes(separator) || cell.includes('"'));
  const written = cells.map((cell) =>
    needsQuotes(cell) ? `"${cell.replaceAll('"', '""')}"` : cell,
  );
  return (columns.word === 0 ? marker : "") + written.join(withSpaces(separator, item));
}

/** The separator with the spaces that `line` puts round it. */
function withSpaces(separator: string, line: string): string {
  const at = line.indexOf(separator);
  if (at < 0 || separator === "\t") return separator;
  const [before, after] = [line[at - 1], line[at + separator.length]];
  return `${before === " " ? " " : ""}${separator}${after === " " ? " " : ""}`;
}

function lineEndOf(file: Buffer): string {
  const text = new TextDecoder(utf16Order(file) ?? "utf-8").decode(file);
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}

function encodeLike(file: Buffer, text: string): Buffer | undefined {
  const order = utf16Order(file);
  if (order === "utf-16le") return Buffer.from(text, "utf16le");
  if (order === "utf-16be") return Buffer.from(text, "utf16le").swap16();
  if (isUtf8(file)) return Buffer.from(text);
  const characters = decodeWindows1252(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const bytes = [...text].map((character) => characters.indexOf(character));
  return bytes.includes(-1) ? undefined : Buffer.from(bytes);
}
