/** From stored records to a folder of books. It prints nothing on the terminal. */

import { realpath } from "node:fs/promises";
import { join } from "node:path";
import { editionFiles } from "../book/edition.ts";
import { CNF_KINDS } from "../bound.ts";
import { writeWhole } from "../io/files.ts";
import { readRecords } from "../io/records.ts";
import { loadSatSolver } from "../io/sat-solver.ts";
import { VERSION } from "../io/version.ts";
import { parseConfig, readConfig } from "../job/config.ts";
import { datedBook, today } from "../job/date.ts";
import { byKey, placed } from "../job/validate.ts";
import { UserError } from "../kit/errors.ts";
import { type Press, type PrintReport, prepareEditions, printBook } from "../pdf/print-book.ts";
import { proveRecords } from "../pdf/verified-records.ts";
import { RECORDS_FILE } from "../pdf/write-edition.ts";
import type { CheckOptions } from "../proof/index.ts";
import { loadNotices } from "../words/lists/load.ts";
import { claimFolder } from "./print-folder.ts";

export interface PrintRecordsOptions {
  readonly out: string;
  /** A file, or what one would hold. Only the book's keys and `editions` are used. */
  readonly config?: string | object;
  /** Replace other work in the folder. */
  readonly force?: boolean;
  onProgress?(step: string): void;
}

export interface PrintRecordsReport extends PrintReport {
  readonly command: "print";
  readonly version: string;
  readonly puzzles: number;
  /** Every file in the folder that was printed from these records, now or earlier. */
  readonly files: readonly string[];
}

/** `source` is a file, or records as parsed from JSON. If any is not verified, nothing is written. */
export async function printRecords(
  source: string | readonly unknown[],
  { out, config = {}, force, onProgress }: PrintRecordsOptions,
): Promise<PrintRecordsReport> {
  const press = await pressFor(config);
  const isFile = typeof source === "string";
  const candidates = isFile ? (await readRecords(source)).map(({ json }) => json) : source;
  if (candidates.length === 0) throw new UserError("there are no puzzles to print.");
  const about = { command: "print", version: VERSION, puzzles: candidates.length } as const;
  const check = await checkOptionsFor(candidates);
  const { records, unproved } = proveRecords(candidates, check);
  if (unproved.length > 0) return { ...about, files: [], unproved, editions: [] };

  const { reportFile, earlierFiles } = await claimFolder(records, {
    out,
    force,
    files: press.editions.flatMap(({ edition }) => editionFiles(edition)),
    isInPlace: isFile && (await isSameFile(source, join(out, RECORDS_FILE))),
  });
  const notices = await loadNotices(records.flatMap(({ credits }) => credits ?? []));
  const printed = await printBook(press, records, {
    out,
    notices,
    check,
    onProgress,
    isProved: true,
  });
  const files = new Set([...earlierFiles, ...printed.editions.flatMap((edition) => edition.files)]);
  const report = { ...about, files: [...files], ...printed };
  await writeWhole(join(out, reportFile), `${JSON.stringify(report, null, 2)}\n`);
  return report;
}

async function pressFor(config: string | object): Promise<Press> {
  const { book, editions, folder, locate } =
    typeof config === "string"
      ? await readConfig(config)
      : parseConfig(config, {
          name: "print",
          folder: ".",
          locate: byKey,
        });
  return prepareEditions(datedBook(book, today()), editions, { folder }).catch((error) => {
    throw placed(error, locate);
  });
}

/** The solver is slow to load, and most kinds never ask for it. */
async function checkOptionsFor(candidates: readonly unknown[]): Promise<CheckOptions> {
  const kinds = new Set(candidates.map((json) => (json as { kind?: unknown } | null)?.kind));
  return CNF_KINDS.some((kind) => kinds.has(kind)) ? { solver: await loadSatSolver() } : {};
}

async function isSameFile(one: string, other: string): Promise<boolean> {
  const paths = await Promise.all(
    [one, other].map((path) => realpath(path).catch(() => undefined)),
  );
  return paths[0] !== undefined && paths[0] === paths[1];
}
