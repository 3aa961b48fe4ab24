/** Notices where a job's config or word lists were changed by someone else since the book was made. */

import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { asJson } from "../io/json.ts";
import { type Config, readConfig } from "../job/config.ts";
import type { Input } from "../job/inputs.ts";
import { UserError } from "../kit/errors.ts";
import { changeSince } from "../run/identity.ts";
import type { OpenBook } from "./book.ts";
import { configFileOf } from "./config-file.ts";
import type { Drift } from "./protocol.ts";
import { listed, quoted } from "./wording.ts";

/** The config as its file now has it. */
export async function configOnDisk(book: OpenBook): Promise<Config> {
  const { folder, catalogue } = book.config;
  const file = configFileOf(book);
  return file ? readConfig(join(folder, file), catalogue) : book.config;
}

export async function driftOf(
  book: OpenBook,
  inputsOf: (config: Config) => Promise<Input[][]>,
): Promise<Drift | undefined> {
  const refused = (error: unknown, canDetach: boolean): Drift => {
    if (!(error instanceof UserError)) throw error;
    return { message: quoted(error.message), canAccept: false, canDetach };
  };
  const ofConfig = await configOnDisk(book).then(
    (config) => configDrift(book, config),
    (error) => refused(error, true),
  );
  if (ofConfig) return ofConfig;
  try {
    const { config, manifest } = book;
    const change = changeSince(manifest, { config, inputs: (await inputsOf(config)).flat() });
    if (!change) return undefined;
    return { message: `${change} since this book was made.`, canAccept: true, canDetach: false };
  } catch (error) {
    return refused(error, false);
  }
}

function configDrift(book: OpenBook, now: Config): Drift | undefined {
  const [old, typed] = [book.config, now].map(
    ({ value }) => asJson(value) as Record<string, unknown>,
  );
  const keys = Object.keys({ ...old, ...typed }).filter(
    (key) => !isDeepStrictEqual(old[key], typed[key]),
  );
  if (keys.length === 0) return undefined;
  const canAccept = isDeepStrictEqual(puzzleKeys(book.config), puzzleKeys(now));
  const outcome = canAccept ? "" : " It now asks for other puzzles.";
  const message = `${now.file} was changed outside the editor, in ${listed(keys)}.${outcome}`;
  return { message, canAccept, canDetach: true };
}

/** What a book cannot change and still be made of the puzzles that it has. */
function puzzleKeys({ seed, series, fillsStock, book, sections }: Config): unknown {
  const outline = sections.map(({ kind, count, title, themes, ends }) => [
    ...[kind.name, count, title, themes],
    ends.map(({ block: _, ...params }) => params),
  ]);
  return asJson([seed, series, fillsStock, book.language, book.letters, outline]);
}
