/**
 * Puts a definition into the number or tense of an answer. These are patterns, not a parser, so
 * they give up on anything that they might get wrong: there is nearly always another clue.
 */

import { FORMS, type Form, inflect } from "../inflect.ts";
import { remembered } from "../remembered.ts";
import { readVocabulary, type Vocabulary } from "../sources.ts";
import { PARTS, type Part, readWordNet, type Sense, type WordNet } from "./senses.ts";

/** One way of taking a word: "saw" is the base of a noun, and the past of the verb "see". */
interface Reading {
  readonly lemma: string;
  readonly part: Part;
  readonly form: Form;
}

/** A sense, with the form that a word gives it. */
export type Meaning = Sense & { readonly form: Form };

export interface English {
  readonly vocabulary: Vocabulary;
  readonly wordNet: WordNet;
  readonly readings: ReadonlyMap<string, readonly Reading[]>;
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export const PREPOSITIONS = wordSet(`about above across after against along among around as at
  before behind below beneath between beyond by during for from in inside into like near of off on
  onto outside over through to toward towards under upon with within without`);
const RELATIVES = wordSet("that who which");
const CONJUNCTIONS = wordSet("and or");
/** Words that follow a noun and describe it, and so end its phrase. */
const FOLLOWERS = wordSet(`where when whose whom you used made having capable able suitable
  resembling containing consisting characteristic similar native common responsible worn found`);
/** Nouns whose plural exists, but not in the sense that definitions use. */
const UNCOUNTED = wordSet(`quality state property trait condition money water food work matter
  information equipment clothing behavior lack absence something anything time land ground cloth
  hair wood paper flesh meat fish people energy power knowledge speech language writing music skin
  one kind type sort capacity ability being air light waste trash fruit grass glass iron use
  act activity process practice gear material`);

export function readEnglish(): English {
  const vocabulary = readVocabulary("us");
  const wordNet = readWordNet(vocabulary);
  return { vocabulary, wordNet, readings: readingsOf(vocabulary, wordNet) };
}

function readingsOf(vocabulary: Vocabulary, wordNet: WordNet): English["readings"] {
  const readings = new Map<string, Reading[]>();
  for (const [lemma, senses] of wordNet) {
    for (const part of new Set(senses.map((sense) => sense.part))) {
      for (const form of FORMS[part]) {
        const word = lemma.length > 2 || part === "verb" ? inflect(lemma, form, vocabulary) : lemma;
        if (word === undefined || (word === lemma && form !== "base")) continue;
        const reading = { lemma, part, form };
        if (!readings.get(word)?.push(reading)) readings.set(word, [reading]);
      }
    }
  }
  return readings;
}

/** The senses of all the words that `word` is a form of, commonest first. */
export const meaningsOf = remembered((word: string, english: English): readonly Meaning[] => {
  const all: Meaning[] = [];
  for (const { lemma, part: read, form } of english.readings.get(word) ?? []) {
    for (const { part, rank, count, synset } of english.wordNet.get(lemma) ?? [])
      if (part === read) all.push({ lemma, part, rank, count, synset, form });
  }
  // Untagged words tie. A word that is both noun and verb was nearly always a noun first.
  const order = ({ part }: Sense): number => PARTS.indexOf(part);
  return all.sort((a, b) => b.count - a.count || a.rank - b.rank || order(a) - order(b));
});

/** `phrase`, which defines a word's base form, as it would define `form`. */
export function inflectPhrase(phrase: string, form: Form, english: English): string | undefined {
  if (form === "base") return phrase;
  if (form === "plural") return pluralise(phrase, english)?.join(" ");
  if (form === "more" || form === "most") return compare(phrase.split(" "), form, english);
  return conjugate(phrase.split(" "), form, english)?.join(" ");
}

function readAs(word: string, part: Part, form: Form, english: English): Reading | undefined {
  return english.readings.get(word)?.find((each) => each.part === part && each.form === form);
}

function isMainly(word: string, part: Part, english: English): boolean {
  return english.wordNet.get(word)?.[0].part === part;
}

function conjugate(words: string[], form: Form, english: English): string[] | undefined {
  const isVerb = (word: string): boolean => !!readAs(word, "verb", "base", english);
  const first = words[0].endsWith("ly") && !isVerb(words[0]) ? 1 : 0;
  if (!isVerb(words[first]) || words.some((word) => word.includes(","))) return undefined;
  const verbs = [first];
  for (const [at, word] of words.entries()) {
    if (!CONJUNCTIONS.has(word) && word !== "but" && word !== "then") continue;
    if (at === first + 1 && !isVerb(words[at + 1])) return undefined;
    if (at === first + 1) verbs.push(at + 1);
    // In "give up or lose hope" and "make a cut or mark", only meaning tells verb from noun.
    else if (isVerb(words[at + 1]) || words[at + 1]?.endsWith("ly")) return undefined;
  }
  if (words.some((word) => /^(?:you|your|yourself|is|are|can|will)$/.test(word))) return undefined;
  const forms = words.map((word, at) =>
    verbs.includes(at) ? inflect(word, form, english.vocabulary) : word,
  );
  // "Put down" would not show the solver that a past tense is wanted.
  const isShown = verbs.some((at) => forms[at] !== words[at]);
  return isShown && forms.every((word) => word !== undefined) ? forms : undefined;
}

function pluralise(phrase: string, english: English): string[] | undefined {
  const words = phrase.replace(/^(?:someone|somebody|one|anyone) (?=who )/, "person ").split(" ");
  const end = nounPhraseEnd(words, english);
  const heads = [end - 1];
  const [joint = -1, ...moreJoints] = [...words.keys()].filter(
    (at) => at < end && CONJUNCTIONS.has(words[at]),
  );
  if (moreJoints.length > 0) return undefined;
  if (joint >= 0 && !isMainly(words[joint - 1], "adj", english)) {
    if (joint !== end - 2) return undefined;
    heads.push(joint - 1);
  }
  if (!heads.every((at) => isCountable(words[at], english))) return undefined;
  if (
    /,|^wom[ae]n \w+$|^\w+'s |\b(?:its?|itself|his|her|he|she|him|one|single|another|each)\b/.test(
      words.join(" "),
    )
  ) {
    return undefined;
  }
  const start = words
    .slice(0, end)
    .map((word, at) => (heads.includes(at) ? inflect(word, "plural", english.vocabulary) : word));
  const rest = agree(words.slice(end), english);
  return rest && start.every((word) => word !== undefined) ? [...start, ...rest] : undefined;
}

export function isPlural(phrase: string, english: English): boolean {
  const words = phrase.split(" ");
  return !!readAs(words[nounPhraseEnd(words, english) - 1], "noun", "plural", english);
}

function isCountable(word: string | undefined, english: English): boolean {
  if (word === undefined || UNCOUNTED.has(word) || /(?:ness|ing|[^su]s)$/.test(word)) return false;
  return !!readAs(word, "noun", "base", english) && !isMainly(word, "adj", english);
}

/** Where the noun phrase that opens a definition stops. Its last word is the noun. */
function nounPhraseEnd(words: string[], english: English): number {
  const end = words.findIndex((word, at) => {
    if (PREPOSITIONS.has(word) || RELATIVES.has(word) || FOLLOWERS.has(word)) return true;
    if (/^(?:an?|the|not|someone|something)$/.test(word)) return true;
    const isVerbal = (["participle", "gerund"] as const).some((form) =>
      readAs(word, "verb", form, english),
    );
    const isAdverb = isMainly(word, "adv", english);
    return (isVerbal || isAdverb) && at > 0 && isCountable(words[at - 1], english);
  });
  return end < 0 ? words.length : end;
}

/** What follows a noun made plural: "who sings" becomes "who sing". */
function agree(words: string[], english: English): string[] | undefined {
  const singular = (word: string): Reading | undefined => readAs(word, "verb", "third", english);
  const plural = [...words];
  if (RELATIVES.has(words[0])) {
    const verb = isMainly(words[1], "adv", english) ? 2 : 1;
    const isBe = { is: "are", was: "were" }[words[verb]];
    plural[verb] = isBe ?? singular(words[verb])?.lemma ?? words[verb];
    if (/^(?:are|were)$/.test(plural[verb]) && /^(?:an?|the)$/.test(words[verb + 1]))
      return undefined;
  }
  const isUnsettled = plural.some(
    (word, at) =>
      (RELATIVES.has(word) && at > 0) ||
      (CONJUNCTIONS.has(word) && RELATIVES.has(words[0]) && singular(plural[at + 1])) ||
      word === "is",
  );
  return isUnsettled ? undefined : plural;
}

function compare(words: string[], form: "more" | "most", english: English): string | undefined {
  const adjectives = words.filter((word) => !CONJUNCTIONS.has(word));
  const isPlain = words.length === 1 || (words.length === 3 && CONJUNCTIONS.has(words[1]));
  if (!isPlain || !adjectives.every((word) => isMainly(word, "adj", english))) return undefined;
  if (adjectives.some((word) => /^(?:good|bad|far|little|well|ill)$/.test(word))) return undefined;
  const forms = adjectives.map((word) => inflect(word, form, english.vocabulary));
  // The vocabulary has forms that nobody says, such as "augustest".
  if (forms.some((word, at) => word && adjectives[at].length > 5 && !adjectives[at].endsWith("y")))
    return undefined;
  if (forms.every(Boolean)) return forms.join(` ${words[1]} `);
  return forms.some(Boolean) ? undefined : `${form} ${words.join(" ")}`;
}
