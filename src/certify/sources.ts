/** The files behind the paths that a user names. */

import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";

export interface Source {
  readonly file: string;
  /** False for a file met in a folder, which may well be something other than puzzles. */
  readonly isNamed: boolean;
  /** Set in and below a folder that books were printed to, whose covers and previews are no puzzles. */
  readonly isByBooks?: boolean;
}

/** What a job or a proof leaves beside its puzzles. */
const COMPANION = /^report\.(?:json|html)$|\.layout\.json$|\.sqlite(?:-\w+)?$|\.(?:cnf|drup|log)$/;

/** Folders are walked in the order of their names. Links to folders are not followed. */
export async function* sourcesAt(path: string): AsyncGenerator<Source> {
  const isFolder = await stat(path).then(
    (found) => found.isDirectory(),
    () => false,
  );
  if (isFolder) yield* filesIn(path);
  else yield { file: path, isNamed: true };
}

async function* filesIn(folder: string, isBelowBooks = false): AsyncGenerator<Source> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => undefined);
  // Reading it as a file then gives the reason why it cannot be opened.
  if (!entries) return yield { file: folder, isNamed: true };
  const names = new Map(entries.map((entry) => [entry.name, entry]));
  const isByBooks = isBelowBooks || entries.some(({ name }) => name.endsWith(".layout.json"));
  for (const name of [...names.keys()].sort()) {
    const file = join(folder, name);
    if (name.startsWith(".") || name === "node_modules" || COMPANION.test(name)) continue;
    if (names.get(name)?.isDirectory()) yield* filesIn(file, isByBooks);
    else if ((await stat(file).catch(() => undefined))?.isFile())
      yield { file, isNamed: false, isByBooks };
  }
}
