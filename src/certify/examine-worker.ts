import type { RecordText } from "../io/records.ts";
import { type Examined, type ExamineOptions, examine } from "./examine.ts";

export interface Batch {
  readonly records: readonly RecordText[];
  readonly options: ExamineOptions;
}

export async function examineBatch({ records, options }: Batch): Promise<Examined[]> {
  const results: Examined[] = [];
  for (const record of records) results.push(await examine(record, options));
  return results;
}
