/** `proofs: true`: a formula and a checked DRUP proof for each puzzle, for sceptics to check again. */

import { join } from "node:path";
import { headed } from "../io/cnf-heading.ts";
import { fileError, makeFolder, writeWhole } from "../io/files.ts";
import type { Proof } from "../proof/index.ts";
import type { StoredRecord } from "../proof/record.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import type { WorkOptions } from "./options.ts";
import type { Findings } from "./report.ts";
import { WorkerLost } from "./task.ts";
import { Threads } from "./threads.ts";

export async function writeProofs(
  folder: string,
  records: Iterable<string>,
  catalogue: Catalogue,
  options: WorkOptions,
): Promise<Findings["proofs"]> {
  const counts = { checked: 0, undecided: 0, refuted: 0, withoutFormula: 0 };
  const problems: [number: number, text: string][] = [];
  const threads = new Threads(catalogue, options);
  const pending = numbered(records);

  // Each lane takes the next record from the one iterator, so no more are in memory than in work.
  const lane = async (): Promise<void> => {
    for (const [number, line] of pending) {
      options.signal?.throwIfAborted();
      const record: StoredRecord = JSON.parse(line);
      const { id, kind } = record;
      const { verdict, cnf, drup } = catalogue.checkers.get(kind)?.hasFormula
        ? await prove(threads, line)
        : NO_PROOF;
      if (verdict.status !== "verified") {
        counts[verdict.status]++;
        problems.push([
          number,
          `The SAT proof of puzzle ${number} (${id}) is ${verdict.status}: ${verdict.detail}`,
        ]);
      } else if (cnf === undefined || drup === undefined) counts.withoutFormula++;
      else {
        await writeWhole(join(folder, `${id}.cnf`), headed(catalogue.checkers, record, cnf));
        await writeWhole(join(folder, `${id}.drup`), drup);
        counts.checked++;
      }
    }
  };
  try {
    makeFolder(folder);
    await Promise.all(Array.from({ length: threads.count }, lane));
  } catch (error) {
    throw fileError(error, folder);
  } finally {
    await threads.close();
  }
  return { counts, problems: problems.sort(([a], [b]) => a - b).map(([, text]) => text) };
}

const NO_PROOF: Proof = { verdict: { status: "verified" } };

function* numbered(records: Iterable<string>): Generator<[number, string]> {
  let number = 0;
  for (const record of records) yield [++number, record];
}

async function prove(threads: Threads, record: string): Promise<Proof> {
  try {
    return await threads.call("prove", record);
  } catch (error) {
    if (!(error instanceof WorkerLost)) throw error;
    return { verdict: { status: "undecided", rule: "worker-lost", detail: `${error.message}.` } };
  }
}
