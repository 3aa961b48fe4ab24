/** Word lists and masks, loaded once and from then on known by the hash of what they hold. */

import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { loadMask } from "../art/masks/load.ts";
import { placed, within } from "../io/validate.ts";
import type { Language } from "../kit/language.ts";
import type { Need } from "../kit/supplies.ts";
import { loadWordList } from "../words/lists/load.ts";
import type { Config } from "./config.ts";
import { contentHash } from "./fingerprint.ts";
import type { Section } from "./section.ts";

export interface Input extends Need {
  /** What the file was read as, in JSON. Saving it in another encoding changes nothing here. */
  readonly content: string;
  readonly hash: string;
  /** Of the bytes of a user's file, which a later version may read otherwise.  */
  readonly fileHash?: string;
  /** What ships with Puzzlepress changes with its version, and is no part of a job's identity. */
  readonly isBundled: boolean;
  /** What the user should know, such as which words were passed over. */
  readonly notes: readonly string[];
}

/** The inputs of each section. Sections that name the same file share one object. */
export async function loadInputs(config: Config): Promise<Input[][]> {
  const loaded = new Map<string, Input>();
  const bySection: Input[][] = [];
  for (const section of config.sections) {
    const inputs = new Set<Input>();
    for (const need of needsOf(section, config.book.language)) {
      const name = `${need.type} ${need.source}`;
      const input = loaded.get(name) ?? (await load(need, section, config));
      loaded.set(name, input);
      inputs.add(input);
    }
    bySection.push([...inputs]);
  }
  return bySection;
}

/** A default list may follow the grade, so a ramp's middle is asked as well as its ends. */
function needsOf(section: Section, language: Language): Need[] {
  const { generator } = section.kind;
  const samples = [...section.ends, section.paramsAt(Math.floor(section.count / 2))];
  return samples.flatMap((params) => generator.needs?.(params, language) ?? []);
}

async function load(need: Need, section: Section, config: Config): Promise<Input> {
  const { folder, book } = config;
  try {
    const { list: value, notes } =
      need.type === "words"
        ? await loadWordList(need.source, { folder, language: book.language })
        : { list: await loadMask(need.source, { folder }), notes: [] };
    const content = JSON.stringify(value);
    const fileHash = await hashOfFile(resolve(folder, need.source));
    const isBundled = fileHash === undefined && /^[^./\\]{2,}$/.test(need.source);
    return { ...need, content, hash: contentHash(content), fileHash, isBundled, notes };
  } catch (error) {
    const key = Object.keys(section.ends[0]).filter((at) => section.ends[0][at] === need.source);
    throw placed(error, within(section.locate, ...key.slice(-1)));
  }
}

async function hashOfFile(file: string): Promise<string | undefined> {
  const found = await stat(file).catch(() => undefined);
  return found?.isFile() ? contentHash(await readFile(file)) : undefined;
}
