/** Files of records: one a line, or JSON as editors and other programs lay it out. */

import { UserError } from "../kit/errors.ts";
import { chunksOf, fileError, gather, MEGABYTE, nameOf, peek } from "./files.ts";
import { decodeStart, decodeText, utf16Order } from "./text.ts";

/** One record, or one JSON array of them. The largest maze takes about half of this. */
export const MOST_RECORD_BYTES = 256 * MEGABYTE;

/** Files up to this size are read whole, which lets them be laid out in any way at all. */
export const SMALL_FILE_BYTES = MEGABYTE;

/** What should be one record. It is left as text so that whoever checks it also parses it. */
export interface RecordText {
  /** Absent for the items of an array, and for a record that is the whole file. */
  readonly line?: number;
  readonly text: string;
}

/** Splits a stream into records. With one record a line, memory does not grow with the file. */
export async function* recordTexts(source: AsyncIterable<Buffer>): AsyncGenerator<RecordText> {
  const { head, isWhole, chunks } = await peek(source, SMALL_FILE_BYTES);
  const isArray = decodeStart(head.subarray(0, 1024)).trimStart().startsWith("[");
  if (!isWhole && !isArray && !utf16Order(head)) return yield* joinValues(linesOf(chunks));
  const text = decodeText(await gather(chunks, MOST_RECORD_BYTES));
  const whole = parseOrUndefined(text);
  if (whole === undefined) return yield* joinValues(text.split("\n"));
  if (!Array.isArray(whole)) return yield { text };
  for (const item of whole) yield { text: stringify(item) };
}

export function parseRecordText({ text, line }: RecordText): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, " ").replace(/ in JSON/, "");
    throw new UserError(`this is not valid JSON (${cause}). Write one whole record a line.`, {
      line,
    });
  }
}

/** Every record of a file, as parsed JSON. The first bad line is an error, and so is an empty file. */
export async function readRecords(file: string): Promise<{ line?: number; json: unknown }[]> {
  try {
    const records = [];
    for await (const found of recordTexts(chunksOf(file))) {
      records.push({ line: found.line, json: parseRecordText(found) });
    }
    if (records.length === 0) throw noRecords();
    return records;
  } catch (error) {
    throw fileError(error, nameOf(file));
  }
}

export function noRecords(): UserError {
  return new UserError("it holds no records. Name a puzzles.jsonl file.");
}

function parseOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function stringify(item: unknown): string {
  try {
    return JSON.stringify(item);
  } catch {
    throw new UserError("a record is nested thousands of levels deep. Real ones have five.");
  }
}

async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let pending: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    // A `\r` at the very end may be half of a `\r\n`.
    const end = Math.max(chunk.lastIndexOf("\n"), chunk.subarray(0, -1).lastIndexOf("\r"));
    if (end >= 0) {
      yield* decodeText(Buffer.concat([...pending, chunk.subarray(0, end + 1)]))
        .split("\n")
        .slice(0, -1);
      [pending, size] = [[], 0];
    }
    pending.push(chunk.subarray(end + 1));
    size += chunk.length - end - 1;
    if (size > MOST_RECORD_BYTES) throw tooLong();
  }
  yield* decodeText(Buffer.concat(pending)).split("\n");
}

/**
 * A record that does not close on its first line runs on to a `}` in the first column, or to the
 * next `{` there. So indented records are joined, and a line that was cut short spoils only itself.
 */
async function* joinValues(
  lines: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<RecordText> {
  let open: { line: number; text: string } | undefined;
  let line = 0;
  for await (const text of lines) {
    line++;
    if (open && !text.startsWith("{")) {
      open.text += `\n${text}`;
      if (open.text.length > MOST_RECORD_BYTES) throw tooLong();
      if (!text.startsWith("}")) continue;
      yield open;
      open = undefined;
      continue;
    }
    if (open) yield open;
    const trimmed = text.trim();
    open = trimmed.startsWith("{") && !trimmed.endsWith("}") ? { line, text } : undefined;
    if (!open && trimmed !== "") yield { line, text: trimmed };
  }
  if (open) yield open;
}

function tooLong(): UserError {
  const limit = MOST_RECORD_BYTES / MEGABYTE;
  return new UserError(
    `a record is longer than the limit of ${limit} MB. Write one record a line.`,
  );
}
