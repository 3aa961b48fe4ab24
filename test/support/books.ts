import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { bookFields, editionSchema } from "../../src/book/edition.ts";
import { layoutSchema } from "../../src/book/layout.ts";
import { maze } from "../../src/families/maze/kinds.ts";
import { LANGUAGES } from "../../src/kit/language.ts";
import { type PrintOptions, prepareEditions, printBook } from "../../src/pdf/print-book.ts";
import type { PuzzleRecord } from "../../src/proof/record.ts";
import { catalogue } from "./catalogue.ts";
import { scratch } from "./cli.ts";
import { make } from "./kind.ts";

export function mazes(count: number, params: object = { width: 6, height: 6 }, notes: object = {}) {
  return Array.from(
    { length: count },
    (_, at): PuzzleRecord => ({ ...make(maze, params, at), ...notes }),
  );
}

/** Prepares editions as a config would give them. */
export function pressOf(editions: object[], book: Record<string, unknown> = {}, folder = ".") {
  const language = z.enum(LANGUAGES).default("en").parse(book.language);
  const parsed = editions.map((edition) => editionSchema.parse(edition));
  return prepareEditions({ ...z.object(bookFields).parse(book), language }, parsed, { folder });
}

interface Printing extends Partial<PrintOptions> {
  book?: Record<string, unknown>;
  /** Files beside the config. */
  files?: Record<string, Uint8Array>;
}

/** Prints one edition into a scratch folder. To save time, it is read back only if it asks to be. */
export async function printed(
  edition: object,
  records: PuzzleRecord[],
  { book, files, ...options }: Printing = {},
) {
  const out = scratch();
  const press = await pressOf([{ readBack: false, ...edition }], book, scratch(files));
  const { editions, unproved } = await printBook(catalogue, press, records, { out, ...options });
  const path = (suffix = "") => join(out, `${press.editions[0].name}${suffix}.pdf`);
  return {
    out,
    unproved,
    report: editions[0],
    path,
    bytes: (suffix = "") => readFileSync(path(suffix)),
    layout: (suffix = "") =>
      layoutSchema.parse(
        JSON.parse(readFileSync(path(suffix).replace(/pdf$/, "layout.json"), "utf8")),
      ),
  };
}
