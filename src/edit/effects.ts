/**
 * Carries out a step, forwards or backwards. Each part must find what the step expects, or nothing is
 * written: so no work of another tab, a text editor or a command is ever lost.
 */

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { asJson } from "../io/json.ts";
import { byKey } from "../io/validate.ts";
import { type Config, loadConfig } from "../job/config.ts";
import type { Input } from "../job/inputs.ts";
import { UserError } from "../kit/errors.ts";
import { oneLine } from "../kit/user-text.ts";
import { kindNamed } from "../registry/catalogue.ts";
import { remember } from "../run/edits/history.ts";
import { type Edit, SHEET_FILE, writeSheetFile } from "../run/edits/sheet-file.ts";
import { keyOf, textsOf } from "../run/edits/texts.ts";
import { removeFiles } from "../run/folder.ts";
import { writeManifest } from "../run/manifest.ts";
import { recountGrades } from "../run/tally.ts";
import { prepareAdoption } from "./adopt.ts";
import { numberOf, type OpenBook, withConfig, withEdits, withLedger } from "./book.ts";
import { configFileOf, writeThrough } from "./config-file.ts";
import type { Effects } from "./steps.ts";
import { blockingSections, blockOf } from "./words.ts";

/** What a change needs of the editor that it is made in. */
export interface Desk {
  inputsOf(config: Config): Promise<Input[][]>;
  /** Shows a book before it is saved. Throws `UserError` if one of its editions cannot be printed. */
  tryOut(book: OpenBook): Promise<void>;
}

/** The book or its files are not as the maker of a change last saw them. */
export class Conflict extends UserError {
  readonly isConflict = true;

  static override [Symbol.hasInstance](error: unknown): boolean {
    return error instanceof UserError && "isConflict" in error;
  }
}

/** The caller holds the folder's lock. */
export async function carryOut(book: OpenBook, effects: Effects, desk: Desk): Promise<void> {
  const { text, config, files = {}, swaps = [] } = effects;
  if (!swaps.every(([id]) => book.records.some((record) => record.id === id))) {
    throw new Conflict("the puzzle has been replaced again since.");
  }
  if (text) await reword(book, text, desk);
  if (config) await reconfigure(book, config, files, desk);
  if (swaps.length === 0) return;
  withLedger(book, (ledger) =>
    ledger.transaction(() => {
      for (const [, id] of swaps) ledger.reinstate(id);
      recountGrades(ledger, book.run);
    }),
  );
  // Another editor of this folder watches the manifest.
  if (!config) await writeManifest(book.folder, book.manifest);
}

async function reword(
  book: OpenBook,
  { id, entry, values: [before, text] }: NonNullable<Effects["text"]>,
  desk: Desk,
): Promise<void> {
  const { folder, config, records, originals } = book;
  if (!records.some((record) => record.id === id)) {
    throw new Conflict("this puzzle has been replaced meanwhile.");
  }
  const number = numberOf(book, id);
  const [now, original] = [records, originals].map((all) =>
    textsOf(all[number - 1], kindNamed(config.catalogue, all[number - 1].kind)).find(
      (it) => it.entry === entry,
    ),
  );
  if (!now || !original) throw new UserError(`the puzzle has no entry "${entry}".`);
  if (oneLine(now.text) !== before)
    throw new Conflict(`it was changed elsewhere, to “${now.text}”.`);
  if (now.answer && text === "") throw new UserError("a clue cannot be empty.");

  const key = keyOf(id, entry);
  const isOwn = (row: Edit): boolean => keyOf(row.id, row.entry) === key;
  const place = { file: join(folder, SHEET_FILE), line: 0, isUntouched: false };
  const row = { number: String(number), id, entry, answer: now.answer ?? "", text, ...place };
  const edits = book.edits.filter((other) => !isOwn(other));
  const at = book.edits.findIndex(isOwn);
  // A sheet that lists every text keeps its row. One that lists only edits has no use for it.
  const isListed = text !== original.text || edits.some(({ isUntouched }) => isUntouched);
  if (isListed) edits.splice(at < 0 ? edits.length : at, 0, row);
  await desk.tryOut(withEdits(book, edits));
  await remember(folder, { originals: { [key]: original.text } });
  if (edits.length > 0) await writeSheetFile(folder, edits);
  else removeFiles(folder, [SHEET_FILE]);
}

async function reconfigure(
  book: OpenBook,
  [before, after]: [string, string],
  files: NonNullable<Effects["files"]>,
  desk: Desk,
): Promise<void> {
  if (!isDeepStrictEqual(asJson(book.config.value), JSON.parse(before))) {
    throw new Conflict("the config has been changed elsewhere since.");
  }
  const own = configFileOf(book);
  const lists = Object.keys(files).filter((name) => name !== own);
  const path = (name: string): string => resolve(book.config.folder, name);
  const write = (name: string, side: 0 | 1): Promise<void> =>
    writeThrough(path(name), Buffer.from(files[name][side], "base64"));
  const requireUnchanged = (name: string): void => {
    const isOfJob = name === own || blockingSections(book).some((at) => blockOf(book, at) === name);
    const found = isOfJob && existsSync(path(name)) && readFileSync(path(name), "base64");
    if (found !== files[name][0]) throw new Conflict(`${name} has been changed elsewhere since.`);
  };
  Object.keys(files).forEach(requireUnchanged);
  try {
    // The lists come first, as the config can only be tried with them in place.
    for (const name of lists) await write(name, 1);
    const origin = { ...book.config, file: own, locate: byKey };
    const config = await loadConfig(JSON.parse(after), origin, book.config.catalogue);
    await desk.tryOut(await withConfig(book, config));
    const adopt = await prepareAdoption(book, config, await desk.inputsOf(config));
    if (own && files[own]) {
      requireUnchanged(own);
      await write(own, 1);
    }
    await adopt();
  } catch (error) {
    for (const name of lists) await write(name, 0);
    throw error;
  }
}
