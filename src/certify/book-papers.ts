/** Finds the layout and the records that a finished PDF is read back against. */

import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Layout, layoutFileOf, layoutSchema } from "../book/layout.ts";
import { MEGABYTE, readUserFile } from "../io/files.ts";
import { parseRecordText, readRecords } from "../io/records.ts";
import { decodeText } from "../io/text.ts";
import { type Place, UserError } from "../kit/errors.ts";
import { enclosedLines } from "../pdf/enclosure.ts";
import { parseRecord } from "../proof/index.ts";
import type { PuzzleRecord } from "../proof/record.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import type { SubmittedBook } from "./submissions.ts";

/** A figure takes a few hundred bytes. */
const MOST_LAYOUT_BYTES = 64 * MEGABYTE;

export interface Papers {
  readonly layout: Layout;
  /** Those beside the PDF if there are any, since they always have their solutions. */
  readonly records: readonly PuzzleRecord[];
  /** Those inside it. A book of the first release has none. */
  readonly carried?: readonly PuzzleRecord[];
}

export function hasPapers({ file, pdf }: SubmittedBook): boolean {
  try {
    return existsSync(layoutFileOf(file)) || enclosedLines(pdf) !== undefined;
  } catch (error) {
    // Damaged ones are papers too, and `papersOf` says what is wrong with them.
    if (error instanceof UserError) return true;
    throw error;
  }
}

/** The book must have papers, or their layout file must be named. */
export async function papersOf(
  catalogue: Catalogue,
  book: SubmittedBook,
  namedLayout?: string,
): Promise<Papers> {
  const layoutFile = namedLayout ?? layoutFileOf(book.file);
  const hasLayoutFile = namedLayout !== undefined || existsSync(layoutFile);
  const [ownLayout, ...ownRecords] = carriedBy(book.pdf, hasLayoutFile);
  const layout = hasLayoutFile
    ? await readUserFile(layoutFile, MOST_LAYOUT_BYTES, parseLayout)
    : parseLayout(Buffer.from(ownLayout));
  const carried =
    ownLayout === undefined
      ? undefined
      : ownRecords.map((text) => recordOf(catalogue, parseRecordText({ text }), {}));
  const file = join(dirname(layoutFile), basename(layout.records));
  if (carried && (book.file === "-" || !existsSync(file))) {
    return { layout, records: covering(layout, carried, {}), carried };
  }
  const beside = (await readRecords(file)).map(({ json, line }) =>
    recordOf(catalogue, json, { file, line }),
  );
  return { layout, records: covering(layout, beside, { file }), carried };
}

/** A file that was encrypted since is still read back against the files beside it. */
function carriedBy(pdf: Uint8Array, canDoWithout: boolean): string[] {
  try {
    return enclosedLines(pdf) ?? [];
  } catch (error) {
    if (canDoWithout && error instanceof UserError) return [];
    throw error;
  }
}

export function parseLayout(bytes: Buffer): Layout {
  const parsed = layoutSchema.safeParse(parseRecordText({ text: decodeText(bytes) }));
  if (parsed.success && parsed.data.figures.length > 0) return parsed.data;
  throw new UserError("this is not a layout file that places any puzzles. Print the book again.");
}

function recordOf({ checkers }: Catalogue, json: unknown, place: Place): PuzzleRecord {
  const parsed = parseRecord(checkers, json);
  if (parsed.ok) return parsed.record;
  throw new UserError(parsed.message, place);
}

function covering(layout: Layout, records: PuzzleRecord[], place: Place): PuzzleRecord[] {
  const stray = layout.figures.find(({ number }) => number > records.length);
  if (!stray) return records;
  throw new UserError(
    `the book has a puzzle ${stray.number}, but this holds only ${records.length} records. Use the records that were printed with it.`,
    place,
  );
}
