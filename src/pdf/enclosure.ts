/**
 * What `verify` needs, carried inside a PDF. Print houses refuse attachments, annotations and
 * metadata, so it is a stream of private data, which the format lets any page point to. Its lines
 * are the layout and then each record, as JSON, and an empty line ends it.
 */

import { deflateSync, inflateSync } from "node:zlib";
import type { Layout } from "../book/layout.ts";
import { MEGABYTE } from "../io/files.ts";
import { UserError } from "../kit/errors.ts";
import type { PuzzleRecord } from "../proof/record.ts";

const TYPE = "PuzzlepressRecords";
/** Unpacked. Five hundred large mazes take about 10 MB. */
const MOST_ENCLOSED_BYTES = 256 * MEGABYTE;
/** The stream's dictionary has a few short entries, in whatever order a program saves them. */
const DICTIONARY_BYTES = 200;

export interface Enclosure {
  /** Points the current page to it, so that it stays with any pages that are taken out. */
  attach(): void;
  fill(layout: Layout, records: readonly PuzzleRecord[]): void;
}

export function openEnclosure(doc: PDFKit.PDFDocument): Enclosure {
  const stream = doc.ref({ Type: TYPE, Filter: "FlateDecode" });
  const LastModified = doc.info.CreationDate;
  return {
    attach() {
      const PieceInfo = { Puzzlepress: { LastModified, Private: stream } };
      Object.assign(doc.page.dictionary.data, { LastModified, PieceInfo });
    },
    fill(layout, records) {
      const hasAnswers = layout.figures.some(({ role }) => role === "answer");
      const lines = [layout, ...records.map((record) => disclosed(record, hasAnswers))];
      const bytes = lines.map((line) => Buffer.from(`${JSON.stringify(line)}\n`));
      stream.end(deflateSync(Buffer.concat([...bytes, Buffer.from("\n")]), { level: 1 }));
    },
  };
}

/** A recipe is left out too: its seed would make the solution again, and its params hold secrets. */
function disclosed(record: PuzzleRecord, hasAnswers: boolean): object {
  const { recipe: _, measures: __, solution, ...rest } = record;
  return hasAnswers ? { ...rest, solution } : rest;
}

/**
 * The lines that a PDF carries, if any. A stream's dictionary is never itself compressed, so it can
 * be found without parsing the file, however that was saved again.
 */
export function enclosedLines(file: Uint8Array): string[] | undefined {
  const pdf = Buffer.from(file.buffer, file.byteOffset, file.length);
  const start = streamStart(pdf);
  if (start === undefined) return undefined;
  const bytes = unpacked(pdf.subarray(start));
  const end = bytes.indexOf("\n\n");
  if (end < 0 || end > MOST_ENCLOSED_BYTES) throw damaged();
  return bytes.toString("utf8", 0, end).split("\n");
}

/** The name may also stand in a title, but there it is inside brackets. */
function streamStart(pdf: Buffer): number | undefined {
  for (let at = pdf.lastIndexOf(`/${TYPE}`); at > 0; at = pdf.lastIndexOf(`/${TYPE}`, at - 1)) {
    const rest = pdf.toString("latin1", at, at + DICTIONARY_BYTES);
    const opening = /^[^()]*?>>\s*stream\r?\n/.exec(rest);
    if (opening) return at + opening[0].length;
  }
  return undefined;
}

/** A program may have stored the stream uncompressed. Inflating stops by itself at its end. */
function unpacked(bytes: Buffer): Buffer {
  if (bytes.toString("latin1", 0, 1) === "{") return bytes;
  try {
    return inflateSync(bytes, { maxOutputLength: MOST_ENCLOSED_BYTES });
  } catch {
    throw damaged();
  }
}

function damaged(): UserError {
  const limit = `${MOST_ENCLOSED_BYTES / MEGABYTE} MB`;
  return new UserError(
    `the records inside it are damaged, encrypted or over ${limit}. Verify it beside the files that were printed with it.`,
  );
}
