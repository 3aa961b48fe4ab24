import { writeNew } from "../../io/files.ts";
import { source } from "../../kit/params.ts";
import type { PuzzleRecord } from "../../proof/record.ts";
import { valueFlag } from "../../terminal/flags.ts";
import { printResult } from "../../terminal/output.ts";
import { forceFlag } from "./flags.ts";

export const recordsFlags = {
  out: valueFlag("out", source(), "The file for the records; default: standard output"),
  force: forceFlag,
} as const;

/** Writes one record a line, and gives their number. With none, no file is made. */
export async function writeRecords(
  records: AsyncIterable<PuzzleRecord>,
  { out, force }: { readonly out?: string; readonly force?: boolean },
): Promise<number> {
  const lines: Buffer[] = [];
  let count = 0;
  for await (const record of records) {
    count++;
    if (out === undefined) await printResult(JSON.stringify(record));
    else lines.push(Buffer.from(`${JSON.stringify(record)}\n`));
  }
  if (out !== undefined && count > 0) await writeNew(out, Buffer.concat(lines), force);
  return count;
}
