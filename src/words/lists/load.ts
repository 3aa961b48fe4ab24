/** Finds a word list by its path or its bundled name. Only the code that it needs is loaded. */

import { stat } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { MEGABYTE, readUserFile } from "../../io/files.ts";
import { UserError } from "../../kit/errors.ts";
import type { Language, Letters } from "../../kit/language.ts";
import type { WordList } from "../../kit/supplies.ts";
import { type PackedList, packed } from "../packed-list.ts";
import { regularList } from "./regular-list.ts";

/** Room for 500,000 entries with clues, even in UTF-16. */
export const MOST_LIST_BYTES = 64 * MEGABYTE;

export interface LoadedList<List = WordList> {
  readonly list: List;
  /** Each entry that was merged or skipped, as `file:line: what happened`. There may be thousands. */
  readonly notes: string[];
}

export interface Context {
  readonly folder: string;
  readonly language: Language;
  readonly letters?: Letters;
}

/** `source` is a path from `folder` or, where no such file exists, the name of a bundled list. */
export async function loadWordList(source: string, context: Context): Promise<LoadedList> {
  const { letters } = context;
  const file = await fileOf(source, context);
  const { list, notes } = file
    ? await readUserFile(file, MOST_LIST_BYTES, (bytes) => listIn(bytes, source, context))
    : await bundledList(source, context);
  return { list: letters ? { ...list, letters } : list, notes };
}

/** The same, for one who wants only the words and their scores. */
export async function loadPackedList(
  source: string,
  context: Context,
): Promise<LoadedList<PackedList>> {
  const pack = ({ list, notes }: LoadedList): LoadedList<PackedList> => ({
    list: packed(list.entries),
    notes,
  });
  const file = await fileOf(source, context);
  if (!file) return pack(await bundledList(source, context));
  return readUserFile(file, MOST_LIST_BYTES, async (bytes) => {
    const list = regularList(bytes);
    return list ? { list, notes: [] } : pack(await listIn(bytes, source, context));
  });
}

/** Nothing, if the source is to be taken for a bundled name. */
async function fileOf(source: string, { folder }: Context): Promise<string | undefined> {
  const file = isAbsolute(source) || source === "-" ? source : join(folder, source);
  const found = await stat(file).catch(() => undefined);
  const isName = (!found || found.isDirectory()) && /^[\p{L} -]{2,}$/u.test(source);
  return isName ? undefined : file;
}

async function bundledList(name: string, { language, letters }: Context): Promise<LoadedList> {
  const { loadBundled } = await import("./bundled.ts");
  return { list: await loadBundled(name, language, letters), notes: [] };
}

async function listIn(bytes: Uint8Array, name: string, context: Context): Promise<LoadedList> {
  const { readWordList } = await import("./word-list.ts");
  const { pictureCredits } = await import("./pictures.ts");
  const { entries, notes } = await readWordList(bytes, context.language, context.letters);
  if (entries.length === 0) {
    const cause = notes[0]?.line ? ` (line ${notes[0].line}: ${notes[0].text.slice(0, -1)})` : "";
    throw new UserError(`it holds no words${cause}. Write one word on each line.`);
  }
  return {
    list: { entries, credits: pictureCredits(entries) },
    notes: notes.map(({ line, text }) => `${name}${line ? `:${line}` : ""}: ${text}`),
  };
}
