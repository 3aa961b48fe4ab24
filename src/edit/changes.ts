/** What each thing that an owner asks for comes to in the job's files. */

import { readFileSync } from "node:fs";
import { join, parse, resolve } from "node:path";
import { writeNew } from "../io/files.ts";
import { decodeText } from "../io/text.ts";
import { byKey, keyPath } from "../io/validate.ts";
import { type KeyPath, parseYaml } from "../io/yaml.ts";
import { withYamlValue } from "../io/yaml-change.ts";
import { loadConfig } from "../job/config.ts";
import { UserError } from "../kit/errors.ts";
import { oneLine } from "../kit/user-text.ts";
import { lockFolder } from "../run/folder.ts";
import type { WorkOptions } from "../run/options.ts";
import { reopen } from "../run/reopen.ts";
import { swapPuzzles } from "../run/replace.ts";
import { additionTo } from "../words/lists/addition.ts";
import { isBundled } from "../words/vocabulary.ts";
import { prepareAdoption } from "./adopt.ts";
import { numberOf, type OpenBook } from "./book.ts";
import { configFileOf, ownConfig, readConfigBytes, rewritten } from "./config-file.ts";
import { configOnDisk, driftOf } from "./drift.ts";
import { Conflict, carryOut, type Desk } from "./effects.ts";
import type { Change } from "./protocol.ts";
import { configValueOf, settingNamed } from "./settings.ts";
import { addStep, type Effects, readSteps, reversed, writeSteps } from "./steps.ts";
import { entryNamed, puzzlesNamed } from "./wording.ts";
import { blockingSections, blockOf, holdersOf } from "./words.ts";

export interface Workplace extends Desk {
  readonly folder: string;
  readonly options: WorkOptions;
  /** The book as its files have it at this moment. */
  read(): Promise<OpenBook>;
}

type Of<Type> = Change & { readonly type: Type };

/** Gives what was done, in a few words. If it throws `UserError`, the book is as it was. */
export function makeChange(change: Change, place: Workplace): Promise<string> {
  switch (change.type) {
    case "replace":
      return replace(change.id, place);
    case "block":
      return block(oneLine(change.word), place);
    case "text":
      return locked(place, (book) => reword(book, change, place));
    case "setting":
      return locked(place, (book) => set(book, change, place));
    case "undo":
    case "redo":
      return locked(place, (book) => retrace(book, change, place));
    case "accept":
      return locked(place, (book) => accept(book, place));
    case "detach":
      return locked(place, (book) => detach(book, place));
  }
}

async function locked<Result>(
  { folder, read }: Workplace,
  work: (book: OpenBook) => Promise<Result>,
): Promise<Result> {
  const lock = lockFolder(folder);
  try {
    return await work(await read());
  } finally {
    lock.release();
  }
}

export async function refuseDrift(book: OpenBook, { inputsOf }: Desk): Promise<void> {
  const drift = await driftOf(book, inputsOf);
  if (drift) throw new UserError(`${drift.message} Settle that first.`);
}

async function take(
  book: OpenBook,
  label: string,
  effects: Effects,
  desk: Desk,
  step?: string,
): Promise<string> {
  await carryOut(book, effects, desk);
  await addStep(book.folder, label, effects, step);
  return label;
}

function reword(
  book: OpenBook,
  { id, entry, value, was, step }: Of<"text">,
  desk: Desk,
): Promise<string> {
  const label = `Changed ${entryNamed(entry)} of puzzle ${numberOf(book, id)}`;
  return take(
    book,
    label,
    { text: { id, entry, values: [oneLine(was), oneLine(value)] } },
    desk,
    step,
  );
}

async function set(
  given: OpenBook,
  { key, value, was, step }: Of<"setting">,
  place: Workplace,
): Promise<string> {
  await refuseDrift(given, place);
  const setting = settingNamed(given, key);
  if (!setting) throw new UserError("the book has no such setting.");
  if (configValueOf(setting, setting.value) !== configValueOf(setting, was)) {
    throw new Conflict(`it was changed elsewhere, to “${setting.value}”.`);
  }
  const book = await withConfigFile(given, place);
  const effects = await inConfig(book, [[keyPath(key), configValueOf(setting, value)]]);
  const { label, type } = setting;
  const done = type === "switch" ? `Turned ${value ? "on" : "off"}` : "Changed";
  return take(book, `${done} “${label}”`, effects, place, step);
}

/** What it takes to give these keys of the config's file these values. */
async function inConfig(book: OpenBook, values: readonly [KeyPath, unknown][]): Promise<Effects> {
  const file = configFileOf(book) ?? "";
  const before = await readConfigBytes(book.config, file);
  const after = rewritten(before, (text) =>
    values.reduce((changed, [path, value]) => withYamlValue(changed, path, value), text),
  );
  const origin = { ...book.config, locate: byKey };
  const { value } = await loadConfig(
    parseYaml(decodeText(after)).value,
    origin,
    book.config.catalogue,
  );
  return {
    config: [JSON.stringify(book.config.value), JSON.stringify(value)],
    files: { [file]: [before.toString("base64"), after.toString("base64")] },
  };
}

async function withConfigFile(book: OpenBook, place: Workplace): Promise<OpenBook> {
  if (configFileOf(book)) return book;
  await detach(book, place);
  return place.read();
}

async function detach(book: OpenBook, { inputsOf }: Desk): Promise<string> {
  const { folder } = book;
  const { file, text } = ownConfig(book);
  const origin = { name: parse(file).name, folder, file, locate: byKey };
  const config = await loadConfig(parseYaml(text).value, origin, book.config.catalogue);
  const adopt = await prepareAdoption(book, config, await inputsOf(config));
  await writeNew(join(folder, file), text);
  await adopt();
  return `The book now has its own config, ${join(folder, file)}`;
}

async function accept(book: OpenBook, desk: Desk): Promise<string> {
  const drift = await driftOf(book, desk.inputsOf);
  if (!drift?.canAccept) throw new Conflict(drift?.message ?? "nothing has changed.");
  const { value } = await configOnDisk(book);
  const config: Effects["config"] = [JSON.stringify(book.config.value), JSON.stringify(value)];
  const label = "Took over what was changed outside";
  // Of a word list we have no earlier copy to go back to.
  if (config[0] !== config[1]) return take(book, label, { config }, desk);
  await carryOut(book, { config }, desk);
  return label;
}

/** A step that can no longer be retraced is dropped, or it would bar all that came before it. */
async function retrace(book: OpenBook, change: Of<"undo" | "redo">, desk: Desk): Promise<string> {
  const isUndo = change.type === "undo";
  const steps = readSteps(book.folder);
  const step = steps[change.type].pop();
  if (step?.id !== change.step) throw new UserError("the book has changed meanwhile. Look again.");
  try {
    await carryOut(book, isUndo ? reversed(step) : step, desk);
  } catch (error) {
    if (!(error instanceof Conflict)) throw error;
    await writeSteps(book.folder, steps);
    throw new UserError(`the step cannot be ${change.type}ne, as ${error.reason}`);
  }
  steps[isUndo ? "redo" : "undo"].push(step);
  await writeSteps(book.folder, steps);
  return `${isUndo ? "Undone" : "Redone"}: ${step.label}`;
}

async function replace(id: string, place: Workplace): Promise<string> {
  const book = await place.read();
  await refuseDrift(book, place);
  const number = numberOf(book, id);
  return swap(book, [number], `Replaced puzzle ${number}`, {}, place);
}

async function block(word: string, place: Workplace): Promise<string> {
  const effects = await locked(place, async (given) => {
    holdersOf(given, word);
    await refuseDrift(given, place);
    const book = await withConfigFile(given, place);
    const blocking = await withBlock(book, word.toLowerCase());
    await carryOut(book, blocking, place);
    return blocking;
  });
  const book = await place.read();
  const numbers = holdersOf(book, word);
  const replaced = numbers.length > 0 ? ` and replaced ${puzzlesNamed(numbers)}` : "";
  return swap(book, numbers, `Blocked “${word}”${replaced}`, effects, place, (after) => {
    const left = holdersOf(after, word);
    if (left.length === 0) return undefined;
    return `“${word}” came back in ${puzzlesNamed(left)}. Take it out of the section's theme first.`;
  });
}

/** The word joins the `block` of every section that takes one, or the file that it names. */
async function withBlock(book: OpenBook, word: string): Promise<Effects> {
  const { folder, book: locale } = book.config;
  const values: [KeyPath, unknown][] = [];
  const files: NonNullable<Effects["files"]> = {};
  for (const section of blockingSections(book)) {
    const source = blockOf(book, section) ?? [];
    if (typeof source !== "string") {
      if (!source.includes(word))
        values.push([
          ["sections", section, "block"],
          [...source, word],
        ]);
      continue;
    }
    const before = isBundled(source) ? undefined : readFileSync(resolve(folder, source));
    const entry = { text: word, clue: "Blocked" };
    const added = before && (await additionTo(before, entry, locale.language, locale.letters));
    if (!added) {
      throw new UserError(
        `it cannot be added to ${source}, which section ${section + 1} blocks. If it is not there yet, add it yourself.`,
      );
    }
    files[source] = [
      before.toString("base64"),
      Buffer.concat([before, added.bytes]).toString("base64"),
    ];
  }
  const effects = await inConfig(book, values);
  return { ...effects, files: { ...files, ...effects.files } };
}

/** Replaces all of these puzzles, or takes back everything, with the effects that are `done`. */
async function swap(
  book: OpenBook,
  numbers: readonly number[],
  label: string,
  done: Effects,
  place: Workplace,
  faultIn?: (after: OpenBook) => string | undefined,
): Promise<string> {
  const { folder, manifest, config } = book;
  let failure: unknown;
  try {
    const job = await reopen(folder, manifest, config, await place.inputsOf(config));
    const stop = await swapPuzzles(job, numbers, place.options);
    if (stop) failure = new UserError(stop);
  } catch (error) {
    // With nothing done, there is no call to ask for a lock that may be what was refused.
    if (!done.config && (await place.read()).recordsHash === book.recordsHash) throw error;
    failure = error;
  }
  return locked(place, async (after) => {
    const swaps = numbers
      .map((number): [string, string] => [
        book.records[number - 1].id,
        after.records[number - 1].id,
      ])
      .filter(([old, fresh]) => old !== fresh);
    const effects = { ...done, swaps };
    const fault = faultIn?.(after);
    failure ??= fault && new UserError(fault);
    if (failure) {
      await carryOut(after, reversed(effects), place);
      throw failure;
    }
    await addStep(folder, label, effects);
    return label;
  });
}
