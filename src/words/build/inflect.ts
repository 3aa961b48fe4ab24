/** English inflection. A form counts only if the vocabulary has it, which settles the spelling. */

import { IRREGULAR_PLURALS, IRREGULAR_VERBS } from "../irregular.ts";
import type { Vocabulary } from "./sources.ts";
import type { Part } from "./wordnet/senses.ts";

export type Form = "base" | "plural" | "third" | "past" | "participle" | "gerund" | "more" | "most";

export const FORMS: Readonly<Record<Part, readonly Form[]>> = {
  noun: ["base", "plural"],
  verb: ["base", "third", "past", "participle", "gerund"],
  adj: ["base", "more", "most"],
  adv: ["base"],
};

const IRREGULAR_THIRD: Readonly<Record<string, string>> = { be: "is", have: "has", do: "does" };

export function inflect(lemma: string, form: Form, vocabulary: Vocabulary): string | undefined {
  return spellings(lemma, form).find((word) => vocabulary.has(word));
}

/** The ways in which a form might be spelt, likeliest first. */
export function spellings(lemma: string, form: Form): string[] {
  switch (form) {
    case "base":
      return [lemma];
    case "plural":
      return [...irregularPlurals(lemma), ...withS(lemma)];
    case "third":
      return Object.hasOwn(IRREGULAR_THIRD, lemma) ? [IRREGULAR_THIRD[lemma]] : withS(lemma);
    case "past":
    case "participle":
      return irregularPast(lemma, form) ?? withEnding(lemma, "ed");
    case "gerund":
      return withEnding(lemma, "ing");
    case "more":
      return withEnding(lemma, "er");
    case "most":
      return withEnding(lemma, "est");
  }
}

function withS(lemma: string): string[] {
  if (/[^aeiou]y$/.test(lemma)) return [`${lemma.slice(0, -1)}ies`];
  if (/(?:[sxz]|sh)$/.test(lemma)) return [`${lemma}es`, `${lemma}${lemma.at(-1)}es`];
  if (lemma.endsWith("ch")) return [`${lemma}es`, `${lemma}s`];
  return /[^aeiou]o$/.test(lemma) ? [`${lemma}es`, `${lemma}s`] : [`${lemma}s`];
}

function withEnding(lemma: string, ending: string): string[] {
  const stem = lemma.slice(0, -1);
  if (ending === "ing" && lemma.endsWith("ie")) return [`${lemma.slice(0, -2)}ying`];
  if (ending === "ing" && /(?:^be|[eoy]e|^singe)$/.test(lemma)) return [`${lemma}ing`];
  if (lemma.endsWith("e")) return [stem + ending];
  if (ending !== "ing" && /[^aeiou]y$/.test(lemma)) return [`${stem}i${ending}`];
  if (/[aeiou]c$/.test(lemma)) return [`${lemma}k${ending}`, lemma + ending];
  if (!/(?:^|[^aeiou]|qu)[aeiouy][^aeiouwxy]$/.test(lemma)) return [lemma + ending];
  // One syllable always doubles, or "hoped" would pass for a form of "hop".
  const doubled = lemma + lemma.at(-1) + ending;
  return /[aeiouy][^aeiouy]+[aeiouy]/.test(lemma) ? [doubled, lemma + ending] : [doubled];
}

function irregularPlurals(lemma: string): string[] {
  return IRREGULAR_PLURALS.filter(([singular]) => singular.test(lemma)).map(([singular, plural]) =>
    lemma.replace(singular, plural),
  );
}

const PREFIX = /^(?:be|for|fore|in|inter|mis|off|out|over|re|un|under|up|with)$/;

function irregularPast(lemma: string, form: "past" | "participle"): string[] | undefined {
  for (let cut = 0; cut <= Math.min(5, lemma.length - 2); cut++) {
    const prefix = lemma.slice(0, cut);
    const forms = IRREGULAR_VERBS.get(lemma.slice(cut));
    if (!forms || (cut > 0 && !PREFIX.test(prefix))) continue;
    const irregular = prefix + forms[form];
    // "Behave" only looks like a compound of "have".
    return cut === 0 ? [irregular] : [irregular, ...withEnding(lemma, "ed")];
  }
  return undefined;
}
