/** What is spelt otherwise on the other side of the Atlantic. */

import type { Region } from "./clue-files.ts";
import { remembered } from "./remembered.ts";
import { readVocabulary, type Vocabulary } from "./sources.ts";

/** An American spelling and the British one. A rule counts only where it gives a British word. */
const DIFFERENCES: readonly (readonly [us: string, gb: string])[] = [
  ["or", "our"],
  ["iz", "is"],
  ["yz", "ys"],
  ["er", "re"],
  ["ered", "red"],
  ["l", "ll"],
  ["ll", "l"],
  ["ense", "ence"],
  ["og", "ogue"],
  ["gray", "grey"],
  ["mol", "moul"],
  ["plow", "plough"],
  ["oz", "os"],
  ["paj", "pyj"],
  ["must", "moust"],
  ["elry", "ellery"],
  ["inum", "inium"],
  ["airp", "aerop"],
  ["sk", "sc"],
  ["f", "ph"],
  ["e", "ae"],
  ["euver", "oeuvre"],
];

/** SCOWL has these for one region, but solvers in both know them. */
const SHARED = new Set(
  `amidst ambience axe axes catalogue chaperone flyer flyers judgement leapt likeable ochre okayed
  omelette sizeable tsar tsars`.split(/\s+/),
);
/** Idiom that SCOWL does not mark, spellings that it lacks, and those that are British in another sense. */
const AMERICAN =
  /^(?:(?:apartment|candy|diaper|drugstore|eggplant|elevator|faucet|flashlight|freeway|garbage|gasoline|meter|mom|program|sidewalk|tire|trash|vacation|zucchini)s?|mailm[ae]n|(?:col|fav|flav|harb|neighb)or(?!a).*|.{3,}(?<![ps]r|s|se|ma)iz(?:e[ds]?|ing))$/;
/** A capital within a text marks a name, which keeps its spelling: Pearl Harbor. */
const COMMON_WORD = /^\p{L}+|(?<!\p{L})\p{Ll}+/gu;

export interface Spelling {
  readonly region: Region;
  readonly vocabulary: Vocabulary;
  /** Whether the text has a word that is spelt so only in the other region. */
  isForeign(text: string): boolean;
  /** The text with such words spelt as here, as far as the rules reach. */
  respelt(text: string): string;
}

export function readSpellings(): Record<Region, Spelling> {
  const [us, gb] = [readVocabulary("us"), readVocabulary("gb")];
  return { us: spellingOf("us", us, gb), gb: spellingOf("gb", gb, us) };
}

function spellingOf(region: Region, vocabulary: Vocabulary, abroad: Vocabulary): Spelling {
  const isForeignWord = remembered(
    (word: string): boolean =>
      (abroad.has(word) && !vocabulary.has(word) && !SHARED.has(word)) ||
      (region === "gb" && AMERICAN.test(word)),
  );
  const rules = DIFFERENCES.map((pair) => (region === "gb" ? pair : pair.toReversed()));
  const native = (word: string): string | undefined =>
    rules
      .flatMap(([from, to]) => replacements(word, from, to))
      .find((other) => vocabulary.has(other) && !abroad.has(other));
  return {
    region,
    vocabulary,
    isForeign: (text) =>
      (text.match(COMMON_WORD) ?? []).some((it) => isForeignWord(it.toLowerCase())),
    respelt: (text) =>
      text.replace(COMMON_WORD, (typed) => {
        const word = typed.toLowerCase();
        const other = isForeignWord(word) ? native(word) : undefined;
        return other ? typed[0] + other.slice(1) : typed;
      }),
  };
}

/** The word with one occurrence of `from` replaced, for each of them. */
function replacements(word: string, from: string, to: string): string[] {
  return Array.from(
    word.matchAll(new RegExp(from, "g")),
    ({ index }) => word.slice(0, index) + to + word.slice(index + from.length),
  );
}
