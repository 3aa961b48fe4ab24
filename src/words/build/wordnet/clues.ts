/**
 * Derives a clue from WordNet. It is only ever taken from a sense that a solver would think of,
 * and a word is left without a clue sooner than given a doubtful one.
 */

import { givesAway } from "../giveaway.ts";
import { remembered } from "../remembered.ts";
import { EVERYDAY_LEVEL } from "../sources.ts";
import { type English, type Meaning, meaningsOf } from "./grammar.ts";
import type { Sense, Synset } from "./senses.ts";
import { directWordings, indirectWordings } from "./wordings.ts";

interface DerivedClue {
  readonly text: string;
  /** A whole definition or a synonym of the word's commonest sense: the least likely to puzzle. */
  readonly isDirect: boolean;
}

/** Characters: two lines in a column of clues. */
export const MOST_CLUE_LENGTH = 60;
/** How many of a word's meanings are tried. */
const MOST_MEANINGS = 3;
const DOUBTFUL_USAGES = /archaism|trade name|slang|figure of speech|trope|combining|acronym/;
/** All that is left of "any plant of the genus Hibiscus". */
const TOO_BROAD =
  /^(?:one of the )?(?:plant|tree|shrub|herb|bird|fish|animal|insect|\w+ breed)s?(?: of dogs?)?$/;

export function deriveClue(
  word: string,
  english: English,
  isSafe: (clue: string, sense: Sense) => boolean,
): DerivedClue | undefined {
  const meanings = likelyMeanings(word, english);
  const lemmas = (english.readings.get(word) ?? []).map(({ lemma }) => lemma);
  for (const meaning of meanings) {
    if (meaning.synset.usages.some((usage) => DOUBTFUL_USAGES.test(usage))) continue;
    const kin = [word, ...lemmas, ...relativesOf(meaning)];
    const isFit = (clue: string): boolean => isFair(clue, kin, english) && isSafe(clue, meaning);
    const direct = firstOf(directWordings(meaning, english), isFit);
    const text = direct ?? firstOf(indirectWordings(meaning, english), isFit);
    if (!text) continue;
    const isDirect =
      !!direct &&
      meaning === meanings[0] &&
      isBeyondDoubt(meaning, english) &&
      isEveryday(direct, english);
    return { text: text[0].toUpperCase() + text.slice(1), isDirect };
  }
  return undefined;
}

function firstOf(clues: Iterable<string>, isFit: (clue: string) => boolean): string | undefined {
  for (const clue of clues) if (isFit(clue)) return clue;
  return undefined;
}

function likelyMeanings(word: string, english: English): Meaning[] {
  // "Scarce" can be an adverb, but no solver would think of that.
  const isAdjective =
    !word.endsWith("ly") && english.wordNet.get(word)?.some(({ part }) => part === "adj");
  const all = meaningsOf(word, english).filter(
    (meaning) => !(isAdjective && meaning.part === "adv") && !isFarFetched(meaning),
  );
  const most = all.at(0)?.count ?? 0;
  const isLikely = ({ count, rank }: Sense): boolean =>
    most < 3 ? rank <= 2 || count > 0 : rank === 1 || count * 5 >= most;
  return all.filter(isLikely).slice(0, MOST_MEANINGS);
}

/** A solver takes HALIBUT for a fish and not for its flesh, and ZINCS for no kind of element. */
function isFarFetched({ synset, form }: Meaning): boolean {
  const isFlesh = /^(?:\w+ ){0,3}flesh of/.test(synset.definition);
  return isFlesh || (form === "plural" && /metallic element/.test(synset.definition));
}

function isBeyondDoubt({ lemma, part, form, count }: Meaning, { wordNet }: English): boolean {
  // The vocabulary has comparatives that nobody says, such as "chiefer".
  if (form === "more" || form === "most") return lemma.endsWith("y");
  const senses = wordNet.get(lemma)?.filter((sense) => sense.part === part) ?? [];
  const total = senses.reduce((sum, sense) => sum + sense.count, 0);
  // Among several senses the order is a guide only if one was met again and again, and most often.
  return senses.length === 1 || (count > 1 && count * 2 > total);
}

/** Rarer words mark a definition that was written for scientists: "vitreous insoluble solid". */
function isEveryday(clue: string, { vocabulary }: English): boolean {
  return wordsOf(clue).every((word) => (vocabulary.get(word) ?? 0) <= EVERYDAY_LEVEL);
}

function wordsOf(clue: string): string[] {
  return clue.match(/\b[a-z]{2,}/g) ?? [];
}

/** Words derived from the same root, however it is spelt in them: "speech" for "speak". */
function relativesOf({ synset, lemma }: Sense): string[] {
  const start = lemma.slice(0, 2);
  return derivedFrom(synset).filter((word) => word.startsWith(start));
}

const derivedFrom = remembered((synset: Synset) =>
  synset.related("+").flatMap(({ words }) => words),
);

/** Short, in everyday words, and with no form of the answer in it: not even "gave" for GIVING. */
function isFair(
  clue: string,
  forms: readonly string[],
  { vocabulary, readings }: English,
): boolean {
  if (clue.length > MOST_CLUE_LENGTH || TOO_BROAD.test(clue)) return false;
  const words = wordsOf(clue);
  const start = forms[0].slice(0, 4);
  let read = clue;
  for (const word of words) {
    if (!vocabulary.has(word) || (word.length > 3 && word.startsWith(start))) return false;
    for (const { lemma } of readings.get(word) ?? []) if (lemma !== word) read += ` ${lemma}`;
  }
  return !givesAway(read, forms);
}
