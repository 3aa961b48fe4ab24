/** A vocabulary list gives its nouns with their articles, which are no part of the answers. */

import { baseOf, type Language } from "../../kit/language.ts";

/** English lists give verbs with "to" in the same way. */
const ARTICLES: Readonly<Record<string, string>> = {
  en: "the|an?|to",
  de: "der|die|das|eine?",
  fr: "les?|la|une?|des",
  es: "el|las?|los|un[ao]?s?",
};
const ANY = Object.values(ARTICLES).join("|");

/** Also "der/die", and French's "l'". */
const LEADING = new RegExp(`^(?:(${ANY})(?:/(?:${ANY}))?\\s+|(l)['’]\\s*)(?=\\p{L})`, "iu");
/** As a dictionary has it: "Löwe, der", and the plural in "Löwe, -n" or "Löwe, die Löwen". */
const TRAILING = new RegExp(`, *(?:(?:${ANY})|die \\S+|[¨"]?[-–]\\S{0,4})$`, "u");

/** With this share of its entries so written, a list is one of vocabulary in whatever language. */
const MOST = 0.6;

export function isArticle(cell: string): boolean {
  return new RegExp(`^(?:${ANY}|l['’])$`, "i").test(cell);
}

interface Articled {
  readonly language: string;
  readonly noun: string;
  readonly isOneWord: boolean;
  /** As in "Los Angeles" and "The Who". */
  readonly isName: boolean;
}

/** Judges by the whole list, and gives the function that takes the article off one of its entries. */
export function articleRemover(texts: readonly string[], book: Language): (text: string) => string {
  const own = baseOf(book);
  const phrases = texts.filter((text) => /[\s'’]/.test(text));
  const nouns = phrases
    .flatMap((text) => articled(text.replace(TRAILING, ""), own) ?? [])
    .filter(({ isOneWord, isName }) => isOneWord && !isName);
  const isVocabulary = nouns.length >= Math.max(2, MOST * texts.length);
  // Among verbs and adjectives the nouns are fewer. English has too many such as "a lot" for this.
  const ownNouns = own === "en" ? 0 : nouns.filter(({ language }) => language === own).length;
  const isMixed = ownNouns >= Math.max(own === "de" ? 1 : 2, phrases.length / 2);
  return (typed) => {
    const text = typed.includes(",") ? typed.replace(TRAILING, "") : typed;
    const found = isVocabulary || isMixed ? articled(text, own) : undefined;
    if (!found || found.isName) return text;
    if (!isVocabulary) return found.isOneWord && found.language === own ? found.noun : text;
    // "der rote Panda" ends in its noun, but "die Daumen drücken" is a saying.
    const isSaying = found.language === "de" && !/(?:^|\s)\p{Lu}\S*$/u.test(found.noun);
    return isSaying && !found.isOneWord ? text : found.noun;
  };
}

function articled(text: string, own: string): Articled | undefined {
  const match = LEADING.exec(text);
  if (!match) return undefined;
  const article = match[1] ?? match[2];
  const has = (it: string): boolean => new RegExp(`^(?:${ARTICLES[it]})$`, "i").test(article);
  const language = [own, ...Object.keys(ARTICLES)].find(has) ?? "fr";
  const noun = text.slice(match[0].length);
  const isName = language !== "de" && /^\p{Lu}/u.test(article) && /^\p{Lu}\p{Ll}/u.test(noun);
  return { language, noun, isOneWord: !/\s/.test(noun), isName };
}
