/**
 * What a folder remembers of its texts. It tells a changed cell of `edits.csv` from one that was left
 * alone, and a text that we put into `puzzles.jsonl` from one that was typed there.
 */

import { dirname } from "node:path";
import { z } from "zod";
import { makeFolder, writeWhole } from "../../io/files.ts";
import { readJsonAs } from "../../io/json.ts";
import { statePath } from "../folder.ts";

const historySchema = z.object({
  /** By key, each text as it was before any edit. */
  originals: z.record(z.string(), z.string()),
  /** By key, the edits that `puzzles.jsonl` has held. */
  applied: z.record(z.string(), z.array(z.string())),
  /** Of the last few `puzzles.jsonl` that the job wrote: the newest may never have been put in place. */
  hashes: z.array(z.string()),
});
export type History = z.infer<typeof historySchema>;

const HASHES_KEPT = 4;

/** One text as it was, and as it is printed. */
export interface Change {
  readonly key: string;
  readonly original: string;
  readonly text: string;
}

export function readHistory(folder: string): History {
  const history = readJsonAs(historySchema, statePath(folder, "texts.json"));
  return history ?? { originals: {}, applied: {}, hashes: [] };
}

interface News {
  readonly originals?: History["originals"];
  readonly changes?: readonly Change[];
  readonly hash?: string;
}

export async function remember(
  folder: string,
  { originals, changes = [], hash }: News,
): Promise<void> {
  if (!originals && !hash && changes.length === 0) return;
  const history = readHistory(folder);
  Object.assign(history.originals, originals);
  for (const { key, original, text } of changes) {
    history.originals[key] ??= original;
    history.applied[key] = [...new Set([...(history.applied[key] ?? []), text])];
  }
  if (hash)
    history.hashes = [...history.hashes.filter((it) => it !== hash), hash].slice(-HASHES_KEPT);
  const file = statePath(folder, "texts.json");
  makeFolder(dirname(file));
  await writeWhole(file, `${JSON.stringify(history)}\n`);
}
