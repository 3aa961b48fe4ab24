/** Everything that a user hands in, recognised by content and turned into a stream of records. */

import { basename, extname } from "node:path";
import { chunksOf, fileError, gatherFile, MEGABYTE, nameOf, peek } from "../io/files.ts";
import { type RecordText, recordTexts, SMALL_FILE_BYTES } from "../io/records.ts";
import { decodeStart } from "../io/text.ts";
import { describeLocation, type Place, UserError } from "../kit/errors.ts";
import type { Imported, Pictured } from "../kit/formats.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { artworkIn, isPdf } from "./artwork.ts";
import type { BookOptions } from "./book.ts";
import { importersOf, importFile, type Reading, requireKnownKind } from "./import.ts";
import { type Source, sourcesAt } from "./sources.ts";

/** A typed grid of 4000 x 4000 cells takes 64 MB. */
const MOST_FOREIGN_BYTES = 128 * MEGABYTE;
/** KDP takes no larger book. */
const MOST_PDF_BYTES = 650 * MEGABYTE;

const MOST_KEYS_NAMED = 8;

export interface SubmittedRecord extends RecordText {
  readonly type: "record";
  readonly file: string;
  /** Stands in for the id of a record that has none. */
  readonly name: string;
  readonly page?: number;
  readonly trace?: Pictured["trace"];
}

export interface SubmittedBook extends Source {
  readonly type: "book";
  readonly pdf: Uint8Array;
}

/** Something to tell the user. After a fault, the rest is still read. */
export type Remark =
  | { readonly type: "note"; readonly message: string }
  | {
      readonly type: "fault";
      readonly message: string;
      /** A picture that was not clear, with the name that its puzzle would have had. */
      readonly unclear?: { readonly name: string; readonly trace: () => string };
    };

export type Submission = SubmittedRecord | SubmittedBook | Remark;

/** `paths` are files, folders, or `-` for standard input. */
export async function* submissionsIn(
  catalogue: Catalogue,
  paths: readonly string[],
  reading: Reading & Pick<BookOptions, "layout">,
): AsyncGenerator<Submission> {
  requireKnownKind(catalogue, reading);
  for (const path of paths) {
    let isEmpty = true;
    for await (const source of sourcesAt(path)) {
      for await (const submission of submissionsOf(catalogue, source, reading)) {
        isEmpty &&= submission.type === "note";
        yield submission;
      }
    }
    if (!isEmpty) continue;
    const formats = (await importersOf(catalogue)).map(({ reads }) => reads);
    const list = new Intl.ListFormat("en").format([
      "its own records and books",
      ...new Set(formats),
    ]);
    yield fault(
      new UserError(`it holds no puzzles. Puzzlepress reads ${list}.`, { file: nameOf(path) }),
    );
  }
}

export function fault({ message }: UserError): Remark {
  return { type: "fault", message };
}

/** Gives the notes on a record's ignored keys. A key is named once a file, however many have it. */
export function keyNoter(): (keys: readonly string[], place: Place) => Remark[] {
  const said = new Set<string>();
  return (keys, place) => {
    const fresh = keys.filter((key) => !said.has(`${place.file} ${key}`));
    if (fresh.length === 0) return [];
    for (const key of fresh) said.add(`${place.file} ${key}`);
    const names = [
      ...fresh.slice(0, MOST_KEYS_NAMED),
      ...(fresh.length > MOST_KEYS_NAMED ? ["others"] : []),
    ];
    const message = `${describeLocation(place)}: ignored, as this kind has no such key there: ${names.join(", ")}.`;
    return [{ type: "note", message }];
  };
}

export function placeOf({ file, line, page }: SubmittedRecord): Place {
  return { file, line, ...(page !== undefined && { page }) };
}

/** The remark for an error met while reading a file. A bug is thrown on. */
export function faultIn(file: string, error: unknown): Remark {
  const known = fileError(error, file);
  if (known instanceof UserError) return fault(known);
  throw known;
}

async function* submissionsOf(
  catalogue: Catalogue,
  source: Source,
  reading: Reading & Pick<BookOptions, "layout">,
): AsyncGenerator<Submission> {
  const file = nameOf(source.file);
  try {
    const { head, chunks } = await peek(chunksOf(source.file), SMALL_FILE_BYTES);
    if (isPdf(head)) {
      const pdf = await gatherFile(source.file, MOST_PDF_BYTES, chunks);
      return yield* inPdf(catalogue, { type: "book", ...source, pdf }, reading);
    }
    if (source.isByBooks && artworkIn(head)) return yield passedOver(source);
    if (holdsRecords(head)) {
      let count = 0;
      for await (const found of recordTexts(chunks)) {
        count++;
        yield { type: "record", file, name: `${stemOf(source)}-${found.line ?? count}`, ...found };
      }
      return;
    }
    const bytes = await gatherFile(source.file, MOST_FOREIGN_BYTES, chunks);
    const foreign = await importFile(catalogue, bytes, reading, source.isNamed);
    if (foreign) yield* submissionsAmong(foreign, source);
    else if (!source.isNamed) yield passedOver(source);
  } catch (error) {
    yield faultIn(file, error);
  }
}

/** A book of ours is read back against its records. Any other is only pictures. */
async function* inPdf(
  catalogue: Catalogue,
  book: SubmittedBook,
  reading: Reading & Pick<BookOptions, "layout">,
): AsyncGenerator<Submission> {
  const { hasPapers } = await import("./book-papers.ts");
  if (reading.layout !== undefined || hasPapers(book)) return yield book;
  const file = nameOf(book.file);
  if (book.isByBooks) {
    return yield { type: "note", message: `${file}: passed over, as it has no layout file.` };
  }
  // As pictures, the other kinds of our own book would each be reported as an unclear maze.
  const { isOwnBook } = await import("./pdf-artwork.ts");
  const isSpared = reading.kind === undefined && (await isOwnBook(book.pdf));
  const foreign = !isSpared && (await importFile(catalogue, book.pdf, reading, book.isNamed));
  const found = foreign ? [...submissionsAmong(foreign, book)] : [];
  const why = "it carries no records, and its layout file is not beside it";
  if (found.some(({ type }) => type !== "note")) {
    yield { type: "note", message: `${file}: ${why}, so its pages are read as pictures.` };
    return yield* found;
  }
  if (!book.isNamed) return yield passedOver(book);
  yield* found;
  throw new UserError(
    isSpared
      ? `${why}. Name that file in --layout, or give --kind to read its pages as pictures. A cover has none.`
      : `${why}, and no puzzle could be read from its pages. If Puzzlepress printed it, name the layout file in --layout.`,
  );
}

function* submissionsAmong(
  { puzzles, notes = [] }: Imported,
  source: Source,
): Generator<Submission> {
  const file = nameOf(source.file);
  const nameFor = (part: string | number | undefined): string =>
    part ? `${stemOf(source)}-${part}` : stemOf(source);
  for (const note of notes) yield { type: "note", message: `${file}: ${note}` };
  for (const puzzle of puzzles) {
    const { label, trace } = puzzle;
    if (puzzle instanceof UserError) {
      const unclear = trace && { unclear: { name: nameFor(label), trace } };
      yield { ...fault(puzzle.at({ file })), ...unclear };
      continue;
    }
    const { line, page, record } = puzzle;
    const [name, text] = [nameFor(label ?? line), JSON.stringify(record)];
    yield { type: "record", file, line, page, name, text, trace };
  }
}

function stemOf({ file }: Source): string {
  return file === "-" ? "input" : basename(file, extname(file));
}

function passedOver({ file }: Source): Remark {
  return { type: "note", message: `${nameOf(file)}: passed over, as it holds no puzzles.` };
}

/**
 * JSON with one of our keys, on any line: the first may be broken. Other formats have keys of these
 * names too, but with a list or a URL in them.
 */
function holdsRecords(head: Buffer): boolean {
  const text = decodeStart(head);
  return /^[ \t]*[[{]/m.test(text) && /"kind"\s*:\s*"[^":]*"|"puzzle"\s*:\s*\{/.test(text);
}
