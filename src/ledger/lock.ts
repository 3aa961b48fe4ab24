/**
 * A lock that dies with its process. It is an open transaction on an empty SQLite file, which the
 * system releases however the process ends, so there is never a stale lock to break.
 */

import { existsSync } from "node:fs";
import { Database, faultOf } from "./database.ts";
import { ledgerError } from "./file.ts";

export interface Lock {
  release(): void;
}

/** Long enough to outlast `isLocked` in another process. */
const WAIT_MS = 250;

/** Takes the lock, or gives `undefined` if another run holds it. */
export function tryLock(file: string): Lock | undefined {
  let database: Database | undefined;
  try {
    const held = new Database(file, WAIT_MS);
    database = held;
    held.pragma("journal_mode = MEMORY");
    held.exec("BEGIN IMMEDIATE");
    return { release: () => held.close() };
  } catch (error) {
    database?.close();
    if (faultOf(error) === "busy") return undefined;
    throw ledgerError(error, file);
  }
}

export function isLocked(file: string): boolean {
  if (!existsSync(file)) return false;
  const lock = tryLock(file);
  lock?.release();
  return lock === undefined;
}
