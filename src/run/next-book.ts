/**
 * A book that follows another in its folder is built beside it, and takes its place only when it is
 * whole. The records move last, so a run that finds them changed knows that a swap is still owed.
 */

import { rmSync } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { fileError, makeFolder } from "../io/files.ts";
import { hashOfFile } from "../job/fingerprint.ts";
import { FILES, removeFiles, statePath } from "./folder.ts";

export interface NextBook {
  /** Where to write its files. */
  readonly folder: string;
  /**
   * Gives those of the `written` files that are now in the job's folder. A book that `isFlawed`
   * does not displace one that has more.
   */
  publish(written: readonly string[], isFlawed: boolean): Promise<readonly string[]>;
  /** Removes what was not published. */
  close(): void;
}

/** `held` are the files that the job has in the folder. */
export function nextBook(folder: string, held: readonly string[]): NextBook {
  const beside = statePath(folder, "next");
  const close = (): void => rmSync(beside, { recursive: true, force: true });
  try {
    close();
    if (!held.includes(FILES.records)) return { folder, publish: async (all) => all, close };
    makeFolder(beside);
  } catch (error) {
    throw fileError(error, folder);
  }

  async function publish(written: readonly string[], isFlawed: boolean): Promise<string[]> {
    const [old, next] = await Promise.all(
      [folder, beside].map((at) => hashOfFile(join(at, FILES.records))),
    );
    const reports: string[] = [FILES.report, FILES.page];
    const stale =
      old === next ? [] : held.filter((name) => !written.includes(name) && !reports.includes(name));
    const isHeldBack = isFlawed && stale.some((name) => name !== FILES.refuted);
    const moved = isHeldBack ? written.filter((name) => name === FILES.refuted) : [...written];
    // The PDFs go first, as one that is open in a viewer may refuse before anything has changed.
    const first = moved.filter((name) => name.endsWith(".pdf"));
    const others = moved.filter((name) => !first.includes(name) && name !== FILES.records);
    for (const name of [...first, ...others]) await move(name);
    if (isHeldBack) return moved;
    removeFiles(folder, stale);
    await move(FILES.records);
    return moved;
  }

  async function move(name: string): Promise<void> {
    // No system renames one folder over another.
    if (name === FILES.proofs) removeFiles(folder, [name]);
    await rename(join(beside, name), join(folder, name)).catch((error) => {
      throw fileError(error, join(folder, name));
    });
  }

  return { folder: beside, publish, close };
}
