/**
 * What a word may be made from, by inflection or derivation: SEEN from SEE, OWNER from OWN. It errs
 * towards too much, as CARD from CAR would be, since that only costs a grid some choice.
 */

import { baseOf, type Language } from "../kit/language.ts";
import type { WordEntry } from "../kit/supplies.ts";
import { IRREGULAR_PLURALS, IRREGULAR_VERBS } from "./irregular.ts";

const ENDINGS = {
  en: `S ES D ED N EN ING R ER ST EST Y LY OR TH AL FUL LESS NESS MENT ION ATION ABLE ISH IST ISM
    IC IVE IZE ISE OUS ITY AGE ANT ENT ANCE ENCE EE ERY ESS LET`.split(/\s+/),
  de: "E N S T EN ER ES EM ST TE IN EI IG UNG LICH ISCH HEIT KEIT CHEN".split(" "),
};
/** The endings by their last letter, since every word of a lexicon is tried with them. */
const ENDINGS_IN = { en: byLastLetter(ENDINGS.en), de: byLastLetter(ENDINGS.de) };
/** These follow only an E: BAKED and BAKER, but not BARD. */
const AFTER_E = new Set(["D", "R", "ST"]);
const PREFIXES = { en: ["RE", "UN", "DIS", "MIS", "NON"], de: ["GE", "UN", "BE", "VER"] };
/** The words of two letters that have forms. */
const SHORT_ROOTS = new Set(["AD", "AX", "BE", "DO", "EX", "GO", "OX", "UP", "EI"]);
const SHORTEST_ROOT = 3;
/** A word that begins or ends a longer one is taken for a part of it from this length. */
const SHORTEST_PART = 4;
/** Two phrases may share these. */
const SMALL_WORDS = new Set(["THE", "AND", "FOR"]);

/** Each family begins with its root. */
const ODD_FAMILIES = `BE AM IS ARE WAS WERE BEEN ISNT ARENT, GOOD BETTER BEST, BAD WORSE WORST,
  DO DOES DIDST, HAVE HAS HATH HAST, DIE DYING DEAD DEATH DICE, LIE LYING LIAR, TIE TYING, VIE VYING,
  FAR FARTHER FURTHER, LESS LEAST, MORE MOST, OLD ELDER ELDEST, LIVE LIFE ALIVE, LOSE LOSS, GET GOT,
  DREAM DREAMT, LEAN LEANT, LEAP LEAPT, BURN BURNT, SPELL SPELT, SPILL SPILT, SMELL SMELT, BEAR BORN,
  SING SONG, SELL SALE, TELL TALE, HOT HEAT, PLEAD PLED, SHOE SHOD, BID BADE, TWO TWICE, ONE ONCE`;

const IRREGULAR_ROOTS = new Map<string, string[]>();
for (const [root, ...forms] of [
  ...ODD_FAMILIES.split(",").map((family) => family.trim().split(" ")),
  ...[...IRREGULAR_VERBS].map(([base, { past, participle }]) =>
    [base, past, participle].map((form) => form.toUpperCase()),
  ),
]) {
  for (const form of forms) IRREGULAR_ROOTS.set(form, [...(IRREGULAR_ROOTS.get(form) ?? []), root]);
}

function byLastLetter(endings: readonly string[]): Map<string, string[]> {
  return new Map(
    endings.map((it) => [it.slice(-1), endings.filter((other) => other.endsWith(it.slice(-1)))]),
  );
}

/** The word itself, its roots, and those of each word of a phrase. Forms of one word share one. */
export function rootsOf(
  { word, enumeration }: Pick<WordEntry, "word" | "enumeration">,
  language: Language,
): Set<string> {
  const base = baseOf(language) === "de" ? "de" : "en";
  const roots = new Set<string>().add(word);
  if (enumeration) for (const part of partsOf(word, enumeration)) roots.add(part);
  // The set grows as it is read, so OWNERS gives OWNER and then OWN.
  for (const form of roots) for (const root of nextRoots(form, base)) roots.add(root);
  return roots;
}

function partsOf(word: string, enumeration: string): string[] {
  const letters = [...word];
  return (enumeration.match(/\d+/g) ?? [])
    .map((length) => letters.splice(0, Number(length)).join(""))
    .filter((part) => part.length >= SHORTEST_ROOT && !SMALL_WORDS.has(part));
}

function nextRoots(word: string, base: "en" | "de"): string[] {
  const stems: string[] = [];
  for (const prefix of PREFIXES[base])
    if (word.startsWith(prefix)) stems.push(word.slice(prefix.length));
  for (const ending of ENDINGS_IN[base].get(word[word.length - 1]) ?? []) {
    if (!word.endsWith(ending)) continue;
    const stem = word.slice(0, -ending.length);
    if (base === "de") stems.push(stem, stem.replace(/(?<=[AOU])E(?=U?[^AEIOU]+$)/, ""));
    else if (!AFTER_E.has(ending) || stem.endsWith("E")) stems.push(...respellings(stem, ending));
  }
  if (base === "en") stems.push(...(IRREGULAR_ROOTS.get(word) ?? []));
  return stems.filter((stem) => stem.length >= SHORTEST_ROOT || SHORT_ROOTS.has(stem));
}

/** An ending may have doubled a letter, dropped an E or changed a Y. */
function respellings(stem: string, ending: string): string[] {
  const stems = [stem];
  if ("AEIOY".includes(ending[0])) {
    stems.push(`${stem}E`);
    if (stem.at(-1) === stem.at(-2)) stems.push(stem.slice(0, -1));
  }
  if (stem.endsWith("I")) stems.push(`${stem.slice(0, -1)}Y`);
  return stems;
}

/**
 * Makes a lookup of the words of a list that may not share a grid with a word: those with a root in
 * common, where an irregular plural counts, and so does a listed word that begins or ends another.
 */
export function relativesAmong(
  entries: readonly WordEntry[],
  language: Language,
): (word: string) => readonly string[] {
  const listed = new Map(entries.map((entry) => [entry.word, entry]));
  const singulars = singularsAmong(entries);
  const allRoots = (word: string): Set<string> => {
    const roots = rootsOf(listed.get(word) ?? { word }, language);
    const singular = singulars.get(word);
    if (singular) roots.add(singular);
    for (const part of compoundParts(word, listed)) roots.add(part);
    return roots;
  };
  const families = new Map<string, string[]>();
  for (const { word } of entries) {
    for (const root of allRoots(word))
      if (!families.get(root)?.push(word)) families.set(root, [word]);
  }
  const found = new Map<string, readonly string[]>();
  return (word) => {
    let relatives = found.get(word);
    if (!relatives) {
      const all = [...allRoots(word)].flatMap((root) => families.get(root) ?? []);
      relatives = [...new Set(all)].filter((other) => other !== word);
      found.set(word, relatives);
    }
    return relatives;
  };
}

function singularsAmong(entries: readonly WordEntry[]): Map<string, string> {
  const isIrregular = new RegExp(IRREGULAR_PLURALS.map(([{ source }]) => source).join("|"), "i");
  const singulars = new Map<string, string>();
  for (const { word } of entries.filter((entry) => isIrregular.test(entry.word))) {
    for (const [singular, plural] of IRREGULAR_PLURALS) {
      const form = word.toLowerCase().replace(singular, plural).toUpperCase();
      if (form !== word) singulars.set(form, word);
    }
  }
  return singulars;
}

/** HAND in HANDBAG and BALL in EYEBALL, but not RATE in PIRATE. */
function compoundParts(word: string, listed: ReadonlyMap<string, WordEntry>): string[] {
  const parts: string[] = [];
  for (let cut = SHORTEST_ROOT; cut < word.length; cut++) {
    const head = word.slice(0, cut);
    if (!listed.has(head)) continue;
    const tail = word.slice(cut);
    if (listed.has(tail)) parts.push(head, tail);
    else if (cut >= SHORTEST_PART) parts.push(head);
  }
  return parts;
}
