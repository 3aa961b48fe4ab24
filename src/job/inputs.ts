/** Word lists and masks, loaded once and from then on known by the hash of what they hold. */

import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { loadMaskWithNotes } from "../art/masks/load.ts";
import { isGroup, maskName } from "../art/picture-names.ts";
import { placed, within } from "../io/validate.ts";
import type { Language } from "../kit/language.ts";
import type { Need, WordList } from "../kit/supplies.ts";
import { loadWordList } from "../words/lists/load.ts";
import type { LoadedTheme } from "../words/themes/load.ts";
import type { Config } from "./config.ts";
import { contentHash, hashOfFile } from "./fingerprint.ts";
import type { Section } from "./section.ts";
import type { InputRef } from "./supplies.ts";
import { loadThemesInput } from "./themes.ts";

export interface Input extends InputRef {
  /** What the file was read as, in JSON. Saving it in another encoding changes nothing here. */
  readonly content: string;
  /** What it came to in the first release, which kept no spellings and no `fileHash`. */
  readonly plainHash?: string;
  /** Of the bytes of a user's file, which a later version may read otherwise. */
  readonly fileHash?: string;
  /** What ships with Puzzlepress changes with its version, and is no part of a job's identity. */
  readonly isBundled: boolean;
  /** What the user should know, such as which words were passed over. */
  readonly notes: readonly string[];
  /** What an input of the type `themes` holds. */
  readonly themes?: readonly LoadedTheme[];
}

/** Every word of a list up to this size is likely to be printed. */
const MOST_WORDS_PROOFREAD = 2000;

/** The inputs of each section. Sections that name the same file share one object. */
export async function loadInputs(config: Config): Promise<Input[][]> {
  const loaded = new Map<string, Input>();
  const bySection: Input[][] = [];
  for (const section of config.sections) {
    const themed = await themesOf(section, config);
    const inputs = new Set<Input>(themed ? [themed] : []);
    for (const need of needsOf(section, config.book.language, themed?.themes?.[0].source)) {
      const name = `${need.type} ${need.source}`;
      const input = loaded.get(name) ?? (await load(need, section, config));
      loaded.set(name, input);
      inputs.add(input);
    }
    bySection.push([...inputs]);
  }
  return bySection;
}

async function themesOf(
  { themes, count, locate }: Section,
  config: Config,
): Promise<Input | undefined> {
  if (themes === undefined) return undefined;
  const input = await loadThemesInput(themes, config).catch((error) => {
    throw placed(error, within(locate, "themes"));
  });
  const all = input.themes?.length ?? 0;
  if (count === undefined || count >= all) return input;
  const note = `${themes}: count is ${count}, so the other themes of its ${all} are not used.`;
  return { ...input, notes: [...input.notes, note] };
}

/** A default list may follow the grade, so a ramp's middle is asked as well as its ends. */
function needsOf(section: Section, language: Language, theme?: string): Need[] {
  const { generator } = section.kind;
  const { count = 3 } = section;
  try {
    return [...section.ends, section.paramsAt(Math.floor(count / 2), count)]
      .map((params) => (theme === undefined ? params : generator.withTheme?.(params, theme)))
      .flatMap((params) => generator.needs?.(params, language) ?? [])
      .filter(({ type, source }) => source !== theme && !(type === "mask" && isGroup(source)));
  } catch (error) {
    throw placed(error, section.locate);
  }
}

async function load(need: Need, section: Section, config: Config): Promise<Input> {
  const { folder, book } = config;
  try {
    const { list: value, notes } =
      need.type === "words"
        ? await loadWordList(need.source, {
            folder,
            language: book.language,
            letters: book.letters,
          })
        : await loadMaskWithNotes(need.source, { folder }).then(({ mask, notes }) => ({
            list: mask,
            notes,
          }));
    const content = JSON.stringify(value);
    const name = need.type === "mask" ? maskName(need.source) : need.source;
    const fileHash = await hashIfFile(resolve(folder, name));
    const isBundled = fileHash === undefined && /^[^./\\]{2,}$/.test(need.source);
    const plainHash = fileHash && contentHash(content.replace(/,"spelling":"[^"]*"/g, ""));
    return { ...need, content, hash: contentHash(content), plainHash, fileHash, isBundled, notes };
  } catch (error) {
    const key = Object.keys(section.ends[0]).filter((at) =>
      [section.ends[0][at]].flat().includes(need.source),
    );
    throw placed(error, within(section.locate, ...key.slice(-1)));
  }
}

/** The user's words, clues and titles that a book is likely to print, for checking their glyphs. */
export function textsOf({ type, content, themes = [] }: Input, hasClues = false): string[] {
  const lists: WordList[] =
    type === "words" ? [JSON.parse(content)] : themes.map(({ list }) => list);
  const texts = lists
    .flatMap(({ entries }) => (entries.length > MOST_WORDS_PROOFREAD ? [] : entries))
    .flatMap(({ word, clue, spelling }) => [word, (hasClues ? clue : spelling) ?? []].flat());
  return [...themes.map(({ title }) => title), ...texts];
}

async function hashIfFile(file: string): Promise<string | undefined> {
  const found = await stat(file).catch(() => undefined);
  return found?.isFile() ? hashOfFile(file) : undefined;
}
