/** The ways in which a meaning can be put as a clue, each in the answer's number and tense. */

import { remembered } from "../remembered.ts";
import { EVERYDAY_LEVEL } from "../sources.ts";
import { type Phrase, phrasesOf } from "./definitions.ts";
import { type English, inflectPhrase, isPlural, type Meaning, meaningsOf } from "./grammar.ts";
import type { Synset } from "./senses.ts";

const PHRASAL_VERB = /^[a-z]+ (?:up|out|off|down|away|back)$/;
/** Adverbs that do not mean what their adjectives do. */
const FALSE_ADVERBS = /^(?:hard|late|near|short|bare|scarce)ly$/;

/** Whole definitions, then synonyms. Most often the first will do, so each is made when it is asked for. */
export function* directWordings(meaning: Meaning, english: English): Generator<string> {
  const { synset, part, form } = meaning;
  const whole = phrasesOf(synset, part).filter(({ isCut }) => !isCut);
  yield* byDefinition(whole, meaning, english);
  const phrasal = part === "verb" ? synset.words.filter((word) => PHRASAL_VERB.test(word)) : [];
  for (const name of [...namesOf(synset, english), ...phrasal]) {
    const text = inflectPhrase(name, form, english);
    if (text) yield text;
  }
}

/** Best first. */
export function* indirectWordings(meaning: Meaning, english: English): Generator<string> {
  const cut = phrasesOf(meaning.synset, meaning.part).filter(({ isCut }) => isCut);
  yield* byDefinition(cut, meaning, english);
  yield* byAdjective(meaning, english);
  yield* byOpposite(meaning, english);
  yield* byKind(meaning, english);
}

function byDefinition(phrases: Phrase[], meaning: Meaning, english: English): string[] {
  return phrases
    .filter((phrase) => isWellFormed(phrase, meaning, english))
    .flatMap(({ text, isGroup }) => {
      if (isGroup) return meaning.form === "plural" ? text : `one of the ${text}`;
      return inflectPhrase(text, meaning.form, english) ?? [];
    });
}

/** Some definitions are not of their word's own part of speech or number, and some cuts are bad. */
function isWellFormed(
  { text, isCut, isGroup }: Phrase,
  { part, lemma, synset }: Meaning,
  english: English,
): boolean {
  // "Be earlier in time" cannot stand for "antedate", which takes an object.
  if (part === "verb")
    return !(
      synset.isTransitive &&
      /^be /.test(text) &&
      !/ (?:of|to|with|for|on|than)$/.test(text)
    );
  if (part === "adj") return !/^\w{4,}(?:ness|tion|ity) /.test(text);
  if (part !== "noun") return true;
  const last = meaningsOf(text.slice(text.lastIndexOf(" ") + 1), english).at(0);
  if (isCut && last && last.part !== "noun") return false;
  return isGroup || lemma.endsWith("s") || !isPlural(text, english);
}

/** WordNet defines "sadly" and "sadness" by "sad", so these go by that adjective's synonyms. */
function byAdjective({ lemma, part, form }: Meaning, english: English): string[] {
  const ending = part === "adv" ? /ly$/ : /ness$/;
  if (form !== "base" || !ending.test(lemma) || FALSE_ADVERBS.test(lemma)) return [];
  const root = lemma.replace(ending, "").replace(/i$/, "y");
  const sense = english.wordNet.get(root)?.find((each) => each.part === "adj");
  const names = sense ? namesOf(sense.synset, english) : [];
  if (part !== "adv") return names.map((name) => `state of being ${name}`);
  return names.map((name) => `in ${/^(?:[aeio]|un|hon)/.test(name) ? "an" : "a"} ${name} way`);
}

function byOpposite({ synset, part, form }: Meaning, english: English): string[] {
  return synset
    .related("!")
    .flatMap((opposite) => namesOf(opposite, english))
    .flatMap((name) => inflectPhrase(name, form, english) ?? [])
    .map((name) => (part === "adj" && form === "base" ? `not ${name}` : `opposite of ${name}`));
}

/** "Oak or elm, for example", or "Kind of tree". */
function byKind({ synset, form }: Meaning, english: English): string[] {
  if (!synset.isConcrete) return [];
  const named = (pointer: string): string[] =>
    synset.related(pointer).flatMap((related) => namesOf(related, english).slice(0, 1));
  const examples = named("~").flatMap((name) => inflectPhrase(name, form, english) ?? []);
  // A mass noun, such as "furniture", says too little.
  const kinds = named("@").filter((kind) => inflectPhrase(kind, "plural", english));
  return [
    ...(examples.length > 1 ? [`${examples[0]} or ${examples[1]}, for example`] : []),
    ...kinds.map((kind) => `${form === "base" ? "kind" : "kinds"} of ${kind}`),
  ];
}

/** Everyday words that have this as a leading sense of their own, so that they point back at it. */
const namesOf = remembered((synset: Synset, english: English): readonly string[] => {
  const level = (word: string): number => english.vocabulary.get(word) ?? Number.POSITIVE_INFINITY;
  const pointsBack = (word: string): boolean =>
    meaningsOf(word, english).some(
      ({ synset: own, count }, at, senses) =>
        own === synset && (at === 0 || (count > 0 && count * 2 >= senses[0].count)),
    );
  return synset.words
    .filter((word) => level(word) <= EVERYDAY_LEVEL && word.length > 2 && pointsBack(word))
    .sort((a, b) => level(a) - level(b));
});
