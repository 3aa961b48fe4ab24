/** The output folder of `print`, which may already hold a job, or an earlier printing. */

import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { fileError, makeFolder, writeWhole } from "../io/files.ts";
import { UserError } from "../kit/errors.ts";
import { RECORDS_FILE } from "../pdf/write-edition.ts";
import type { StoredRecord } from "../proof/record.ts";

/** The second name is taken where the first holds a job's report. */
const REPORT_FILES = ["report.json", "print-report.json"];

const ownReportSchema = z.object({ command: z.literal("print"), files: z.array(z.string()) });

interface Folder {
  readonly reportFile: string;
  /** What earlier runs of `print` made here from the same records. */
  readonly earlierFiles: readonly string[];
}

interface Claim {
  readonly out: string;
  readonly force?: boolean;
  /** The files that the editions may write. */
  readonly files: readonly string[];
  /** Whether the records were read from this folder's own records file. */
  readonly isInPlace: boolean;
}

/** Puts the records in the folder. Without `force`, only its own printings of them are replaced. */
export async function claimFolder(
  records: readonly StoredRecord[],
  { out, force, files, isInPlace }: Claim,
): Promise<Folder> {
  const has = (file: string): boolean => existsSync(join(out, file));
  const text = records.map((record) => `${JSON.stringify(record)}\n`).join("");
  const isSame = isInPlace || (await contentOf(join(out, RECORDS_FILE))) === text;
  const owned = await Promise.all(REPORT_FILES.map((file) => filesOfReport(join(out, file))));
  const reportAt = owned[0] || !has(REPORT_FILES[0]) ? 0 : 1;
  const [reportFile, earlierFiles] = [REPORT_FILES[reportAt], (isSame && owned[reportAt]) || []];
  const inTheWay = [
    ...(isSame ? [] : [RECORDS_FILE]),
    ...(owned[reportAt] ? [] : [reportFile]),
    ...files.filter((file) => !earlierFiles.includes(file)),
  ].filter(has);
  if (inTheWay.length > 0 && !force) {
    throw new UserError(
      `it holds other work (${inTheWay.join(", ")}). Choose another folder, or add --force.`,
      { file: out },
    );
  }
  await makeFolder(out);
  try {
    // A book of other records must not outlive them, even if its edition now fails.
    if (!isSame) for (const file of inTheWay) await rm(join(out, file));
  } catch (error) {
    throw fileError(error, out);
  }
  if (!isSame) await writeWhole(join(out, RECORDS_FILE), text);
  return { reportFile, earlierFiles: earlierFiles.filter(has) };
}

function contentOf(file: string): Promise<string | undefined> {
  return readFile(file, "utf8").catch(() => undefined);
}

async function filesOfReport(file: string): Promise<string[] | undefined> {
  try {
    return ownReportSchema.parse(JSON.parse((await contentOf(file)) ?? "")).files;
  } catch {
    return undefined;
  }
}
