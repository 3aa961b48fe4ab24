/** The library. Whatever is named here keeps working in every later release, so the list is short. */

export {
  type Exported,
  type ExportFormat,
  type ExportOptions,
  exportRecord,
} from "./certify/export.ts";
export { type Repair, repair } from "./certify/repair.ts";
export { type Outcome, type VerifyOptions, verifyFiles } from "./certify/verify.ts";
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
export { runJob } from "./run/job.ts";
export type { JobEvent, JobOptions } from "./run/options.ts";
export {
  type PrintRecordsOptions,
  type PrintRecordsReport,
  printRecords,
} from "./run/print-records.ts";
export { replacePuzzles } from "./run/replace.ts";
export type { Report } from "./run/report.ts";
