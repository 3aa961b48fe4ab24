/** Opening a ledger's file. Nothing is written to one that is damaged, newer or not ours. */

import { randomUUID } from "node:crypto";
import { existsSync, linkSync, renameSync, rmSync, statSync } from "node:fs";
import { DiskError, UserError } from "../kit/errors.ts";
import { Database, type Fault, faultOf } from "./database.ts";
import { APPLICATION_ID, MIGRATIONS, migrate, versionOf } from "./schema.ts";

/** How long to wait for another run's transaction. Only a large import holds one for seconds. */
export const BUSY_MS = 120_000;
/** Up to this many bytes every page is checked on opening. Beyond it, pages are checked as used. */
const MOST_BYTES_SCANNED = 64 * 1024 * 1024;

const DAMAGED =
  "the ledger is damaged. Restore a backup, or move it away and rebuild it with `ledger import`.";
const FOREIGN = "this is not a Puzzlepress ledger, or it is damaged. Name another file.";

const SQLITE_ERRORS: Readonly<Record<Fault, string>> = {
  corrupt: DAMAGED,
  notDatabase: FOREIGN,
  full: "the disk is full. Free some space and run again.",
  io: "it could not be read or written, and the disk may be full. Check it and run again.",
  cannotOpen: "it cannot be opened. Check the path and its permissions.",
  readOnly: "it cannot be written. Change its permissions and those of its folder.",
  busy: "another program keeps it locked. Close that program and run again.",
};

/** The error to throw for a fault of SQLite's: a `UserError` that names the file, or the bug. */
export function ledgerError(error: unknown, file: string): unknown {
  const fault = faultOf(error);
  if (!fault) return error;
  return new (fault === "full" || fault === "io" ? DiskError : UserError)(SQLITE_ERRORS[fault], {
    file,
  });
}

export function damaged(file: string): UserError {
  return new UserError(DAMAGED, { file });
}

export function isDamage(error: unknown): boolean {
  return error instanceof UserError && [DAMAGED, FOREIGN].includes(error.reason);
}

/** Makes an empty ledger unless there is one. It appears whole, so an empty file is damage. */
export function createLedger(file: string): boolean {
  // Asked first, as a run that is making the ledger just now makes its log second.
  const hasLog = existsSync(`${file}-wal`);
  if (existsSync(file)) return false;
  if (hasLog) {
    const reason =
      "this is part of a ledger that is gone. Put the ledger back, or delete this too.";
    throw new UserError(reason, { file: `${file}-wal` });
  }
  const partial = `${file}.${randomUUID()}.partial`;
  try {
    const database = new Database(partial);
    try {
      database.pragma(`application_id = ${APPLICATION_ID}`);
      migrate(database, MIGRATIONS);
      database.pragma("journal_mode = WAL");
    } finally {
      database.close();
    }
    return linkIntoPlace(partial, file);
  } catch (error) {
    throw ledgerError(error, file);
  } finally {
    removeLedger(partial);
  }
}

/** Unlike a rename, a link never replaces the ledger that another run has just made. */
function linkIntoPlace(partial: string, file: string): boolean {
  try {
    linkSync(partial, file);
  } catch {
    if (existsSync(file)) return false;
    // Some file systems have no links.
    renameSync(partial, file);
  }
  return true;
}

export function removeLedger(file: string): void {
  for (const suffix of ["-wal", "-shm", "-journal", ""]) rmSync(file + suffix, { force: true });
}

/** Opens a ledger and brings it up to date. */
export function openDatabase(file: string, migrations = MIGRATIONS): Database {
  if (!existsSync(file)) throw new UserError("there is no such ledger. Check the path.", { file });
  let database: Database | undefined;
  try {
    database = new Database(file, BUSY_MS);
    refuseStrangers(database, migrations.length);
    refuseCutShort(database);
    if (statSync(file).size <= MOST_BYTES_SCANNED) refuseDamage(database);
    migrate(database, migrations);
    // A power cut may cost the last commits, which a resumed job makes again. Finishing syncs.
    database.pragma("synchronous = NORMAL");
    // Each checkpoint waits for the disk, and SQLite's own 1,000 pages are a few batches.
    database.pragma("wal_autocheckpoint = 8000");
    return database;
  } catch (error) {
    database?.close();
    throw ledgerError(error, file);
  }
}

function refuseStrangers(database: Database, latest: number): void {
  const { file } = database;
  if (database.pragma("application_id") !== APPLICATION_ID) {
    throw new UserError(FOREIGN, { file });
  }
  const version = versionOf(database);
  if (version <= latest) return;
  const reason = `the ledger has version ${version}, newer than the ${latest} that this Puzzlepress knows. Upgrade Puzzlepress.`;
  throw new UserError(reason, { file });
}

/** SQLite reads the missing end of a page as zeros, which may pass for a record. */
function refuseCutShort(database: Database): void {
  const { file } = database;
  const due = Number(database.pragma("page_count")) * Number(database.pragma("page_size"));
  if (statSync(file).size >= due) return;
  // The newest pages may still be in the log. It is asked last, as it only grows while we are here.
  if (!statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) throw damaged(file);
}

function refuseDamage(database: Database): void {
  if (database.pragma("quick_check(1)") !== "ok") throw damaged(database.file);
}
