/** What a job's PDFs were made from, so that it can be told later whether they still show its book. */

import { join } from "node:path";
import { z } from "zod";
import type { Specification } from "../book/specification.ts";
import { writeWhole } from "../io/files.ts";
import { readJsonAs } from "../io/json.ts";
import { deepHash, hashOfFile } from "../job/fingerprint.ts";
import type { EditionReport } from "../pdf/print-book.ts";
import { FILES, statePath } from "./folder.ts";
import type { Job } from "./prepare.ts";

/** By edition: the hashes of its records, of its specification, and of each of its PDFs. */
const stampsSchema = z.record(
  z.string(),
  z.object({ records: z.string(), spec: z.string(), pdfs: z.record(z.string(), z.string()) }),
);
type Stamps = z.infer<typeof stampsSchema>;

function readStamps(folder: string): Stamps {
  return readJsonAs(stampsSchema, statePath(folder, "printed.json")) ?? {};
}

/** Reading a file back changes nothing in it. */
function hashOfSpec(spec: Specification): string {
  return deepHash({ ...spec, edition: { ...spec.edition, readBack: undefined } });
}

/** To be called once these editions and their records are in the job's folder. */
export async function stampPrinted(
  { folder, press }: Job,
  editions: readonly EditionReport[],
): Promise<void> {
  if (editions.length === 0) return;
  const stamps = readStamps(folder);
  const records = await hashOfFile(join(folder, FILES.records));
  for (const spec of press.editions) {
    const { files = [] } = editions.find(({ name }) => name === spec.name) ?? {};
    const pdfs: Record<string, string> = {};
    for (const file of files.filter((name) => name.endsWith(".pdf")))
      pdfs[file] = await hashOfFile(join(folder, file));
    if (files.length > 0) stamps[spec.name] = { records, spec: hashOfSpec(spec), pdfs };
  }
  await writeWhole(statePath(folder, "printed.json"), `${JSON.stringify(stamps, null, 2)}\n`);
}

/** Whether the folder's PDFs of an edition are those that these records, by their hash, would give. */
export async function isPrinted(
  folder: string,
  spec: Specification,
  records: string,
): Promise<boolean> {
  const stamp = readStamps(folder)[spec.name];
  if (stamp?.records !== records || stamp.spec !== hashOfSpec(spec)) return false;
  for (const [file, hash] of Object.entries({ ...stamp.pdfs, [FILES.records]: records })) {
    if ((await hashOfFile(join(folder, file)).catch(() => undefined)) !== hash) return false;
  }
  return true;
}
