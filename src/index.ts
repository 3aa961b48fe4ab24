/** The library. Whatever is named here keeps working in every later release, so the list is short. */

export {
  type Exported,
  type ExportFormat,
  type ExportOptions,
  exportRecord,
} from "./certify/export.ts";
export { type Repair, repair } from "./certify/repair.ts";
export { type Outcome, type VerifyOptions, verifyFiles } from "./certify/verify.ts";
export { UserError } from "./kit/errors.ts";
export { type CheckOptions, checkRecord, countSolutions, parseRecord } from "./proof/index.ts";
export {
  type Claim,
  type Grade,
  KIND_NAMES,
  type KindName,
  type PuzzleRecord,
  type RecordOf,
  type StoredRecord,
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
