import { existsSync, renameSync } from "node:fs";
import { resolve } from "node:path";
import { UserError } from "../kit/errors.ts";
import { Database } from "./database.ts";
import { BUSY_MS, ledgerError, removeLedger } from "./file.ts";
import type { Ledger } from "./ledger.ts";
import { checkWhole } from "./queries.ts";

/**
 * Copies a ledger as it stood at one moment, without holding up the jobs that write to it. The copy
 * takes its name only when it is whole, and a damaged ledger never replaces a good backup.
 */
export function backUp(ledger: Ledger, file: string): void {
  if (existsSync(`${file}-wal`)) {
    throw new UserError("this ledger is in use, or was when a job was killed. Name another file.", {
      file,
    });
  }
  checkWhole(ledger);
  const partial = `${file}.partial`;
  try {
    removeLedger(partial);
    const source = new Database(ledger.file, BUSY_MS);
    try {
      source.pragma("synchronous = FULL");
      source.run("VACUUM ledger INTO ?", resolve(partial));
    } finally {
      source.close();
    }
    const copy = new Database(partial);
    try {
      copy.pragma("journal_mode = WAL");
    } finally {
      copy.close();
    }
    renameSync(partial, file);
  } catch (error) {
    throw ledgerError(error, file);
  } finally {
    removeLedger(partial);
  }
}
