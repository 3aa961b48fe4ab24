/**
 * Owning an output folder. Whatever writes there holds its lock and lists the names that it may
 * write. Any other file is someone else's, and only `force` replaces it.
 */

import { existsSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { RECORDS_FILE } from "../book/layout.ts";
import { fileError, makeFolder, partialName, writeWhole } from "../io/files.ts";
import { readJsonAs } from "../io/json.ts";
import { UserError } from "../kit/errors.ts";
import { removeLedger } from "../ledger/file.ts";
import { isLocked, type Lock, tryLock } from "../ledger/lock.ts";

export const FILES = {
  records: RECORDS_FILE,
  refuted: "refuted.jsonl",
  proofs: "proofs",
  report: "report.json",
  page: "report.html",
} as const;

/** Everything in an output folder that is not for the user. */
const STATE_FOLDER = ".puzzlepress";

export function statePath(
  folder: string,
  file:
    | "job.json"
    | "files.json"
    | "lock"
    | "ledger.sqlite"
    | "texts.json"
    | "prints.json"
    | "printed.json"
    | "undo.json"
    | "next",
): string {
  return join(folder, STATE_FOLDER, file);
}

/** A job keeps its puzzles in the ledger of its series, or else in its own folder. */
export function ledgerFileOf(folder: string, series?: { readonly ledger: string }): string {
  return series?.ledger ?? statePath(folder, "ledger.sqlite");
}

/** They may be deleted, so none can lie outside the folder. */
export const fileNames = z.array(z.string().regex(/^[^./\\][^/\\]*$/));

const listsSchema = z.object({ run: fileNames, print: fileNames }).partial();

export interface FolderClaim {
  readonly folder: string;
  readonly command: keyof z.infer<typeof listsSchema>;
  readonly force: boolean;
  /** It is asked again under the lock. */
  survey(): Survey;
}

export interface Survey {
  /** The files that this work may write. */
  readonly names: readonly string[];
  /** Whether what the command wrote here before belongs to this same work. */
  readonly isSame: boolean;
  /** How the folder's job differs from this one, where it has one. */
  readonly difference?: string;
  /** What else the user should know before forcing. */
  readonly advice?: string;
  /** What the command wrote here, should the folder be too old to have a list. */
  readonly unlisted?: readonly string[];
}

export interface HeldFolder {
  /** Clears away what other work left in the way, and lists this work's names. */
  takeOver(): Promise<void>;
  /** The listed files that exist. */
  files(): string[];
  release(): void;
}

/** Throws for a folder of other work, and changes nothing. One that is at work is asked later. */
export function refuseOtherWork(claim: FolderClaim): void {
  if (!isLocked(statePath(claim.folder, "lock"))) inspect(claim);
}

/** Nothing but the lock is written until `takeOver`. */
export function holdFolder(claim: FolderClaim): HeldFolder {
  const { folder, command } = claim;
  // Asked first, since taking the lock makes a folder.
  refuseOtherWork(claim);
  const lock = lockFolder(folder);
  try {
    const { own, stale } = inspect(claim);
    return {
      async takeOver() {
        // A run that was killed may have left files half written.
        removeFiles(folder, [...stale, ...[...stale, ...own].map(partialName)]);
        const lists = { ...readLists(folder), [command]: own };
        await writeWhole(statePath(folder, "files.json"), `${JSON.stringify(lists, null, 2)}\n`);
      },
      files: () => own.filter((name) => existsSync(join(folder, name))),
      release: lock.release,
    };
  } catch (error) {
    lock.release();
    throw error;
  }
}

export function lockFolder(folder: string): Lock {
  const file = statePath(folder, "lock");
  makeFolder(dirname(file));
  const lock = tryLock(file);
  if (lock) return lock;
  throw new UserError("another run is already working here. Wait for it to end.", { file: folder });
}

function inspect({ folder, command, force, survey }: FolderClaim): {
  own: string[];
  stale: string[];
} {
  const { names, isSame, difference, advice = "", unlisted = [] } = survey();
  const earlier = readLists(folder)[command] ?? unlisted;
  const kept = isSame ? earlier : [];
  const inTheWay = names.filter((name) => !kept.includes(name) && existsSync(join(folder, name)));
  if (!force && (difference || inTheWay.length > 0)) {
    const held = difference
      ? `a different job (${difference})`
      : `other work (${inTheWay.join(", ")})`;
    const reason = `this folder holds ${held}. Choose another with --out, or add --force to replace it. ${advice}`;
    throw new UserError(reason.trimEnd(), { file: folder });
  }
  // A book of other puzzles must not outlive them, even if this work now fails.
  return { own: [...new Set([...kept, ...names])], stale: isSame ? [] : [...earlier, ...inTheWay] };
}

function readLists(folder: string): z.infer<typeof listsSchema> {
  return readJsonAs(listsSchema, statePath(folder, "files.json")) ?? {};
}

export function removeFiles(folder: string, names: readonly string[]): void {
  for (const name of names) {
    try {
      rmSync(join(folder, name), { force: true, recursive: name === FILES.proofs });
    } catch (error) {
      throw fileError(error, join(folder, name));
    }
  }
}

/** Removes a job's files, and then its folder unless something else is in it. */
export function abandonFolder(
  folder: string,
  unlisted: readonly string[] = [],
): "removed" | "emptied" | "in use" {
  const lock = tryLock(statePath(folder, "lock"));
  if (!lock) return "in use";
  try {
    try {
      removeFiles(folder, readLists(folder).run ?? unlisted);
      removeLedger(ledgerFileOf(folder));
      // Last, so that a removal that is cut short is taken up again.
      rmSync(statePath(folder, "job.json"));
    } finally {
      lock.release();
    }
    rmSync(join(folder, STATE_FOLDER), { recursive: true });
    if (readdirSync(folder).length > 0) return "emptied";
    rmdirSync(folder);
    return "removed";
  } catch (error) {
    throw fileError(error, folder);
  }
}
