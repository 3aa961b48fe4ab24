/** Typesetting: `prepareEditions`, then `checkSections` if there is a plan, then `printBook`. */

import { manuscriptOf } from "../book/manuscript.ts";
import type { Press } from "../book/prepare.ts";
import { UserError } from "../kit/errors.ts";
import type { CheckOptions } from "../proof/index.ts";
import type { PuzzleRecord } from "../proof/record.ts";
import { completed, kindNamed, type LoadedCatalogue } from "../registry/catalogue.ts";
import { type Unproved, verifyRecords } from "./verified-records.ts";
import { type EditionOptions, type EditionReport, writeEdition } from "./write-edition.ts";

export { checkSections, type PlannedSection } from "../book/forecast.ts";
export { type Press, prepareEditions } from "../book/prepare.ts";
export type { EditionReport } from "./write-edition.ts";

export interface PrintOptions extends EditionOptions {
  readonly check?: CheckOptions;
  /** Set by a caller that has just had these very records verified by `checkRecord`. */
  readonly isProved?: boolean;
  /** The notices that the records' `credits` call for. */
  readonly notices?: readonly string[];
}

export interface PrintReport {
  /** If there are any, nothing was printed. */
  readonly unproved: readonly Unproved[];
  readonly editions: readonly EditionReport[];
}

/** Checks the records, then typesets, preflights and writes each edition. */
export async function printBook(
  catalogue: LoadedCatalogue,
  press: Press,
  candidates: readonly PuzzleRecord[],
  { check, isProved, notices = [], ...options }: PrintOptions,
): Promise<PrintReport> {
  const { records, unproved } = isProved
    ? {
        records: candidates.map((record) => completed(record, kindNamed(catalogue, record.kind))),
        unproved: [],
      }
    : verifyRecords(catalogue, candidates, check);
  if (unproved.length > 0 || press.editions.length === 0) return { unproved, editions: [] };
  if (records.length === 0) throw new UserError("there are no puzzles to print.");
  const wantsHints = press.editions.some(({ edition }) => edition.hints);
  const owed = [...new Set([...notices, ...press.notices])];
  const manuscript = manuscriptOf(catalogue, press.book, records, { notices: owed, wantsHints });
  const editions: EditionReport[] = [];
  for (const spec of press.editions)
    editions.push(await writeEdition(catalogue, manuscript, spec, options));
  return { unproved, editions };
}
