import { pictureName } from "../art/picture-names.ts";
import { gallery } from "../art/pictures/gallery.ts";
import { syllablesOf } from "../io/hyphenation.ts";
import { loadKernel } from "../io/kernel.ts";
import type { Mask, Need, Supplies, Theme, WordList } from "../kit/supplies.ts";
import { offensiveWords } from "../words/lists/offensive.ts";

/** An input by name and hash, which is all that travels with a task. */
export interface InputRef {
  readonly type: Need["type"] | "themes";
  readonly source: string;
  readonly hash: string;
}

/** A word list of 60,000 takes some 10 MB, and no job reads many that large. */
const MOST_KEPT = 32;

/** This thread's inputs by hash, the most recently used last. */
const kept = new Map<string, WordList | Mask | readonly Theme[]>();

/** What a kind is handed. `undefined` if this thread lacks an input and `contents` does too. */
export function suppliesFor(
  inputs: readonly InputRef[],
  contents: Readonly<Record<string, string>>,
): Supplies | undefined {
  if (!inputs.every(({ hash }) => kept.has(hash) || hash in contents)) return undefined;
  const values = inputs.map(({ hash }) => kept.get(hash) ?? JSON.parse(contents[hash]));
  for (const [at, { hash }] of inputs.entries()) {
    kept.delete(hash);
    kept.set(hash, values[at]);
  }
  for (const hash of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(hash);
  return suppliesFrom(inputs, values);
}

/** `values` holds what was loaded for each of the inputs, in their order. */
export function suppliesFrom(
  inputs: readonly Omit<InputRef, "hash">[],
  values: readonly unknown[],
): Supplies {
  const find = (type: Need["type"], source: string): unknown => {
    const at = inputs.findIndex((input) => input.type === type && input.source === source);
    if (at < 0) throw new Error(`A kind asked for "${source}" without listing it in its needs.`);
    return values[at];
  };
  const themes = (values.find((_, at) => inputs[at].type === "themes") ?? []) as Theme[];
  return {
    words: (source) =>
      themes.find((theme) => theme.source === source)?.list ?? (find("words", source) as WordList),
    mask: (source) =>
      pictureName(source) &&
      !inputs.some((input) => input.type === "mask" && input.source === source)
        ? gallery.silhouette(source)
        : (find("mask", source) as Mask),
    gallery,
    syllablesOf,
    offensive: offensiveWords,
    kernel: loadKernel,
  };
}

/** The same, on the thread that loaded the inputs. */
export function suppliesOf(inputs: readonly (InputRef & { readonly content: string })[]): Supplies {
  const contents = Object.fromEntries(inputs.map(({ hash, content }) => [hash, content]));
  return suppliesFor(inputs, contents) as Supplies;
}
