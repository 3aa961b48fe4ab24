/** Adds an earlier volume's records to a series' memory, so that no later job repeats them. */

import { basename } from "node:path";
import { chunksOf, fileError, nameOf } from "../io/files.ts";
import { noRecords, parseRecordText, type RecordText, recordTexts } from "../io/records.ts";
import { contentHash } from "../job/fingerprint.ts";
import { UserError } from "../kit/errors.ts";
import { identify } from "../kit/identity.ts";
import type { Ledger, ProvedPuzzle } from "../ledger/ledger.ts";
import { checkRecord, parseRecord } from "../proof/index.ts";
import type { PuzzleRecord } from "../proof/record.ts";
import { completed, kindNamed, type LoadedCatalogue } from "../registry/catalogue.ts";

/** Short transactions let a nightly run work beside a long import. */
const BATCH = 1000;

/** A record with the id that its own book printed, which another tool may have chosen. */
type Imported = ProvedPuzzle & { readonly alias?: string };

export interface Volume {
  readonly file: string;
  readonly entries: readonly Imported[];
}

/** Reads a whole file before anything is stored, so that a bad line leaves the ledger as it was. */
export async function readVolume(catalogue: LoadedCatalogue, file: string): Promise<Volume> {
  try {
    const entries: Imported[] = [];
    for await (const text of recordTexts(chunksOf(file))) entries.push(entryOf(text, catalogue));
    if (entries.length > 0) return { file, entries };
    throw noRecords();
  } catch (error) {
    throw fileError(error, nameOf(file));
  }
}

function entryOf(text: RecordText, catalogue: LoadedCatalogue): Imported {
  const parsed = parseRecord(catalogue.checkers, parseRecordText(text));
  if (!parsed.ok) throw new UserError(parsed.message, { line: text.line });
  const record = withSolution(parsed.record, catalogue);
  const known = kindNamed(catalogue, record.kind);
  try {
    const id = identify(record, known);
    const { kind, grade } = record;
    const alias = record.id === id ? undefined : record.id;
    return {
      id,
      kind,
      grade,
      alias,
      record: JSON.stringify(completed({ ...record, id: alias ?? id }, known)),
    };
  } catch {
    const reason =
      "this puzzle is too broken to be recognised again. `puzzlepress verify` says how.";
    throw new UserError(reason, { line: text.line });
  }
}

/** Some kinds are recognised by their solution. */
function withSolution(record: PuzzleRecord, { checkers }: LoadedCatalogue): PuzzleRecord {
  if (record.solution !== undefined) return record;
  const verdict = checkRecord(checkers, record);
  return verdict.status === "verified"
    ? ({ ...record, solution: verdict.solution } as PuzzleRecord)
    : record;
}

/** Gives the number of puzzles that were new. Importing a volume twice changes nothing. */
export function importVolume(ledger: Ledger, { file, entries }: Volume): number {
  if (entries.every(({ id, alias }) => !alias && ledger.isUsed(id))) return 0;
  const fingerprint = `import ${contentHash(entries.map(({ id }) => id).join())}`;
  const run = ledger.beginRun({ fingerprint, name: basename(nameOf(file)) });
  const before = ledger.cursor(run, 0)?.slot ?? 0;
  let added = 0;
  for (let start = 0; start < entries.length; start += BATCH) {
    ledger.transaction(() => {
      for (const [at, entry] of entries.slice(start, start + BATCH).entries()) {
        if (!ledger.isUsed(entry.id)) {
          ledger.add({ run, section: 0, slot: start + at }, entry);
          added++;
        }
        if (entry.alias) ledger.addAlias(entry.alias, entry.id);
      }
      ledger.moveCursor({ run, section: 0, slot: before + added }, "{}");
    });
  }
  ledger.finishRun(run);
  return added;
}
