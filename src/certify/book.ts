/** `verify` for a finished PDF: finds its layout and records, and reads it back. */

import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Layout, layoutFileOf, layoutSchema } from "../book/layout.ts";
import { MEGABYTE, nameOf, readUserFile } from "../io/files.ts";
import { parseRecordText, readRecords } from "../io/records.ts";
import type { Effort } from "../io/sat-solver.ts";
import { decodeText } from "../io/text.ts";
import { UserError } from "../kit/errors.ts";
import { readBack } from "../pdf/readback/index.ts";
import { parseRecord } from "../proof/index.ts";
import type { PuzzleRecord } from "../proof/record.ts";
import { type Catalogue, loadKinds } from "../registry/catalogue.ts";
import { faultIn, type SubmittedBook } from "./submissions.ts";
import type { Outcome } from "./verify.ts";

/** A figure takes a few hundred bytes. */
const MOST_LAYOUT_BYTES = 64 * MEGABYTE;

export interface BookOptions extends Effort {
  /** The layout file of a PDF that has been renamed or moved. Default: the one beside it. */
  readonly layout?: string;
}

export async function* verifyBook(
  catalogue: Catalogue,
  book: SubmittedBook,
  options: BookOptions,
): AsyncGenerator<Outcome> {
  const file = nameOf(book.file);
  const layoutFile = options.layout ?? layoutFileOf(book.file);
  try {
    if (options.layout === undefined && !existsSync(layoutFile)) {
      if (!book.isNamed)
        return yield { type: "note", message: `${file}: passed over, as it has no layout file.` };
      throw new UserError(
        `its layout file, ${basename(layoutFile)}, is not beside it. Name the one that was printed with it in --layout. A cover has none.`,
      );
    }
    const layout = await readUserFile(layoutFile, MOST_LAYOUT_BYTES, parseLayout);
    const records = await recordsOf(
      catalogue,
      layout,
      join(dirname(layoutFile), basename(layout.records)),
    );
    const results = readBack(await loadKinds(catalogue), book.pdf, layout, records, options);
    for await (const { number, record, verdict } of results) {
      const id = record.id ?? `puzzle-${number}`;
      yield { type: "verdict", id, kind: record.kind, verdict, place: { file }, record };
    }
  } catch (error) {
    yield faultIn(file, error);
  }
}

export function parseLayout(bytes: Buffer): Layout {
  const parsed = layoutSchema.safeParse(parseRecordText({ text: decodeText(bytes) }));
  if (parsed.success && parsed.data.figures.length > 0) return parsed.data;
  throw new UserError("this is not a layout file that places any puzzles. Print the book again.");
}

async function recordsOf(
  { checkers }: Catalogue,
  layout: Layout,
  file: string,
): Promise<PuzzleRecord[]> {
  const records = (await readRecords(file)).map(({ json, line }) => {
    const parsed = parseRecord(checkers, json);
    if (parsed.ok) return parsed.record;
    throw new UserError(parsed.message, { file, line });
  });
  const stray = layout.figures.find(({ number }) => number > records.length);
  if (!stray) return records;
  throw new UserError(
    `the book has a puzzle ${stray.number}, but this holds only ${records.length} records. Use the records that were printed with it.`,
    { file },
  );
}
