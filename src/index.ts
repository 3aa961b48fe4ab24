/**
 * The library: the engine, bound to the built-in families. Whatever is named here keeps working in
 * every later release, so the list is short.
 */

import { loadCatalogue } from "./built-in.ts";
import { checkersFor } from "./built-in-checkers.ts";
import * as exporting from "./certify/export.ts";
import * as grading from "./certify/grade.ts";
import * as mending from "./certify/mend.ts";
import * as repairing from "./certify/repair.ts";
import type * as repairBudget from "./certify/repair-budget.ts";
import * as verifying from "./certify/verify.ts";
import type { CheckOptions } from "./check.ts";
import type { Unverified } from "./proof/index.ts";
import type { PuzzleRecord, StoredRecord } from "./proof/record.ts";
import * as sheets from "./run/edits/sheet.ts";
import * as inMemory from "./run/in-memory.ts";
import * as jobs from "./run/job.ts";
import type * as options from "./run/options.ts";
import * as printing from "./run/print-records.ts";
import * as replacing from "./run/replace.ts";
import type { Report } from "./run/report.ts";

export type { Exported, ExportFormat } from "./certify/export.ts";
export type { Grading } from "./certify/grade.ts";
export type { Repaired } from "./certify/mend.ts";
export type { Repair } from "./certify/repair.ts";
export type { Outcome } from "./certify/verify.ts";
export {
  type CheckOptions,
  checkRecord,
  countSolutions,
  KIND_NAMES,
  parseRecord,
} from "./check.ts";
export { UserError } from "./kit/errors.ts";
export type {
  Claim,
  Grade,
  KindName,
  PuzzleRecord,
  RecordOf,
  StoredRecord,
} from "./proof/record.ts";
export type { Evidence, Verdict } from "./proof/verdict.ts";
export type { SheetReport } from "./run/edits/sheet.ts";
export type { JobEvent } from "./run/options.ts";
export type { PrintRecordsReport } from "./run/print-records.ts";
export type { Report } from "./run/report.ts";

export interface PluginOptions {
  /** Modules that bring further families: paths from the current folder, or installed packages. */
  readonly plugins?: readonly string[];
}

export interface JobOptions extends options.JobOptions, PluginOptions {}
export interface GenerateOptions extends inMemory.GenerateOptions, PluginOptions {}
export interface PrintRecordsOptions extends printing.PrintRecordsOptions, PluginOptions {}
export interface VerifyOptions extends verifying.VerifyOptions, PluginOptions {}
export interface ExportOptions extends exporting.ExportOptions, PluginOptions {}
type Budgeted = Pick<repairBudget.RepairOptions, "budget">;
export interface RepairOptions extends GradeOptions, Budgeted {}
export interface GradeOptions extends Omit<CheckOptions, keyof PluginOptions>, PluginOptions {}

/**
 * Runs the job that a config file, or an object of the same shape, describes. Throws `UserError`,
 * before any work, for a bad config or a folder or ledger that cannot be used. Whatever goes wrong
 * later is told by the report's `status` and `problems`.
 */
export async function runJob(config: string | object, options: JobOptions = {}): Promise<Report> {
  return jobs.runJob(await loadCatalogue(options.plugins), config, options);
}

/** Yields the proved records that `runJob` would write, with no folder and no ledger. */
export async function* generateRecords(
  config: string | object,
  options: GenerateOptions = {},
): AsyncGenerator<StoredRecord> {
  yield* inMemory.generateRecords(await loadCatalogue(options.plugins), config, options);
}

/** Swaps the puzzles with these numbers or ids for fresh ones, and prints the book again. */
export async function replacePuzzles(
  folder: string,
  puzzles: readonly (number | string)[],
  options: options.WorkOptions & PluginOptions = {},
): Promise<Report> {
  return replacing.replacePuzzles(await loadCatalogue(options.plugins), folder, puzzles, options);
}

/** Writes `edits.csv` in a job's folder, keeping the edits that it holds. */
export async function writeSheet(
  folder: string,
  options: PluginOptions = {},
): Promise<sheets.SheetReport> {
  return sheets.writeSheet(await loadCatalogue(options.plugins), folder);
}

/** `source` is a file, or records as parsed from JSON. If any is not verified, nothing is written. */
export async function printRecords(
  source: string | readonly unknown[],
  options: PrintRecordsOptions,
): Promise<printing.PrintRecordsReport> {
  return printing.printRecords(await loadCatalogue(options.plugins), source, options);
}

/** `paths` are files, folders, or `-` for standard input. One bad file or line never stops the rest. */
export async function* verifyFiles(
  paths: readonly string[],
  { plugins, ...options }: VerifyOptions = {},
): AsyncGenerator<verifying.Outcome> {
  yield* verifying.verifyFiles(await loadCatalogue(plugins), paths, options);
}

/** Checks a record and gives it as a file's content. Throws `UserError` if the format cannot hold it. */
export async function exportRecord(
  record: PuzzleRecord,
  format: exporting.ExportFormat,
  options: ExportOptions = {},
): Promise<exporting.Exported | Unverified> {
  return exporting.exportRecord(await loadCatalogue(options.plugins), record, format, options);
}

/** Checks a record, and measures its grade and its score. */
export async function gradeRecord(
  record: PuzzleRecord,
  { plugins, ...options }: GradeOptions = {},
): Promise<grading.Grading> {
  return grading.gradeRecord(await loadCatalogue(plugins), record, options);
}

/** Makes a puzzle unique as the command `repair` does: with givens, or by its kind's own changes. */
export async function repairRecord(
  record: PuzzleRecord,
  { plugins, ...options }: RepairOptions = {},
): Promise<mending.Repaired | Unverified> {
  return mending.repairRecord(await loadCatalogue(plugins), record, options);
}

/** Adds the fewest givens found that make a puzzle unique. */
export function repair(
  record: PuzzleRecord,
  options: CheckOptions & Budgeted = {},
): repairing.Repair {
  return repairing.repair(checkersFor(options), record, options);
}
