/** The files that `crossword compose` writes. It only ever appends, or creates what is not there. */

import { constants, existsSync } from "node:fs";
import { access, appendFile, stat } from "node:fs/promises";
import { dirname, format, parse } from "node:path";
import { fileError, makeFolder, readUserFile, writeNew } from "../../../io/files.ts";
import { UserError } from "../../../kit/errors.ts";
import type { Locale } from "../../../kit/language.ts";
import { additionTo, type NewWord } from "../../../words/lists/addition.ts";
import { MOST_LIST_BYTES } from "../../../words/lists/load.ts";
import { phrase } from "../text/compose/index.ts";

/** Where new words go when the list is bundled, a workbook, or cannot take them unharmed. */
export function companionOf(list: string): string {
  return format({ ...parse(list), base: undefined, ext: ".new.txt" });
}

/** Gives a sentence that says what was done. A failure here must not cost the user the grid. */
export async function saveWord(word: NewWord, list: string, locale: Locale): Promise<string> {
  const companion = companionOf(list);
  for (const file of existsSync(list) ? [list, companion] : [companion]) {
    const addition = await append(word, file, locale).catch((error) => {
      if (!(fileError(error, file) instanceof UserError)) throw error;
    });
    if (!addition) continue;
    const inList = addition.hasClue ? "saved" : "saved.unclued";
    const key = file === companion ? "saved.beside" : inList;
    return phrase(locale, key, { word: word.text, file, list });
  }
  return phrase(locale, "not-saved", { word: word.text, file: companion, list });
}

async function append(
  word: NewWord,
  file: string,
  { language, letters }: Locale,
): ReturnType<typeof additionTo> {
  const old = existsSync(file)
    ? await readUserFile(file, MOST_LIST_BYTES, (bytes) => bytes)
    : Buffer.of();
  const addition = await additionTo(old, word, language, letters);
  if (addition) await appendFile(file, addition.bytes);
  return addition;
}

/** Refuses, before the user has spent any time, a file that could not or should not be written. */
export async function checkOutput(file: string, list: string, mayReplace: boolean): Promise<void> {
  try {
    const [old, words] = await Promise.all(
      [file, list].map((path) => stat(path).catch(() => undefined)),
    );
    if (old?.isDirectory()) throw new UserError("this is a folder. Name a file.");
    if (old && old.ino === words?.ino && old.dev === words.dev) {
      throw new UserError("this is the word list. Name another file.");
    }
    if (old && !mayReplace) throw new UserError("it exists. Name another file, or give --force.");
    await makeFolder(dirname(file));
    // The final slash makes a file in the folder's place an error.
    await access(`${dirname(file)}/`, constants.W_OK);
  } catch (error) {
    throw fileError(error, file);
  }
}

/** `file` or, if that is taken, the first free one of `name-2`, `name-3` and so on. */
export function freeName(file: string): string {
  const { dir, name, ext } = parse(file);
  let free = file;
  for (let number = 2; existsSync(free); number++)
    free = format({ dir, name: `${name}-${number}`, ext });
  return free;
}

/** Gives the name that was used: another program may have taken `file` during the dialogue. */
export async function writeRecord(
  line: string,
  file: string,
  mayReplace: boolean,
): Promise<string> {
  const name = mayReplace ? file : freeName(file);
  await writeNew(name, line, mayReplace);
  return name;
}
