/** Cuts a dictionary definition down to phrases that could stand as clues. */

import { remembered } from "../remembered.ts";
import { PREPOSITIONS, wordSet } from "./grammar.ts";
import type { Part, Synset } from "./senses.ts";

export interface Phrase {
  readonly text: string;
  /** It names a group, as in "any of several small birds", and so is plural already. */
  readonly isGroup: boolean;
  /** It lacks the last part of the definition. */
  readonly isCut: boolean;
}

/** What follows these only qualifies a definition, which stands without it. */
const ASIDE =
  /,? (?:especially|esp\.|usually|typically|often|sometimes|particularly|generally|such as|as (?:by|in|of|if|with|from|for)|or as if|e\.g\.|i\.e\.|etc\b|but |so as|in order).*|(?::| --).*/;
const GROUP =
  /^(?:any|one|either) of (?:the |a (?:number|group|class|variety) of )?(?:(?:various|several|numerous|many|two) )*/;
const TAXON =
  / (?:of|in|belonging to|constituting) (?:the )?(?:genus|family|order|class) [A-Z]\w+/g;
/** Where a noun's definition goes on to further detail. */
const DETAIL =
  /,? (?:and (?:having|used|with)|having|with|that|which|used|found|native|when|where)\b|, /g;
/** Signs of a definition that describes a word's use, or is too learned for a clue. */
const UNFIT =
  /[^a-zA-Z ,'-]|\b(?:genus|genera|species|term|name for|used (?:of|as an? (?:intensi|combin)|in comb|to (?:express|indicate))|abbreviation|slang|informal|archaic|obsolete|plural|intensifier|metaphor\w*|euphemisms?|in some way|certain|specified|etc|syn)\b/;
/** How a clause opens that says where a word is used, not what it means. */
const REMARK = /^(?:of|as|used|also|in|on|often|usually|especially|said|for)\b/;
const LOOSE_ENDS = wordSet(`a an the and or that which who is are be being having used very more
  most not so than its their some any made consisting such has have one two all both`);
const OPENINGS: Readonly<Partial<Record<Part, RegExp>>> = {
  noun: /^(?:an?|the|any) /,
  verb: /^to /,
};

/** Fewer words than this, left over from a longer definition, define nothing. */
const LEAST_CUT_WORDS = 4;

/** The longest first. */
export const phrasesOf = remembered((synset: Synset, part: Part): readonly Phrase[] => {
  const clauses = synset.definition
    .replace(/ ?\([^()]*\)/g, "")
    .replace(TAXON, "")
    .split(";");
  // "A small measure (usually of food)" says too little without its brackets.
  const hasRemark = synset.definition.includes(" (");
  // A verb's second clause restates the first, where a noun's adds a remark.
  return clauses.slice(0, part === "noun" ? 1 : 2).flatMap((typed, at) => {
    const clause = typed.trim().replace(/\.$/, "");
    if (at > 0 && REMARK.test(clause)) return [];
    const isGroup = GROUP.test(clause);
    const whole = clause.replace(isGroup ? GROUP : (OPENINGS[part] ?? ""), "");
    const main = whole.replace(ASIDE, "");
    const cuts = part === "noun" ? [...main.matchAll(DETAIL)].reverse() : [];
    return [main, ...cuts.map(({ index }) => main.slice(0, index))]
      .map((text) => ({
        text,
        isGroup,
        isCut: text !== whole || (part === "noun" && hasRemark && !/ .* /.test(text)),
      }))
      .filter((phrase) => standsAlone(phrase, part, synset));
  });
});

function standsAlone({ text, isCut }: Phrase, part: Part, synset: Synset): boolean {
  const words = text.split(" ");
  const last = words[words.length - 1];
  if (text === "" || UNFIT.test(text) || LOOSE_ENDS.has(last) || last.endsWith(",")) return false;
  if (part === "verb" && needsObject(text) && !synset.isTransitive) return false;
  if (
    part === "verb" &&
    /\b(?:their|them|his|her)\b| from$| (?:at|of|to|for|from) (?:with|by|in|for|through) /.test(
      text,
    )
  )
    return false;
  if (!isCut) return (part !== "noun" && part !== "adv") || !PREPOSITIONS.has(last);
  if (PREPOSITIONS.has(last)) return false;
  // What is left of a list or of "in a sly but charming way" is only half a phrase.
  if (text.includes(",") || (part === "adv" && /^in an? (?!.*(?:manner|way))/.test(text)))
    return false;
  if (part !== "noun") return words.length > 1;
  return words.length >= LEAST_CUT_WORDS && !/(?:ed|ly)$/.test(last);
}

/** "Look at" cannot stand for "gaze", which takes no object. */
function needsObject(text: string): boolean {
  return / (?:at|to|with|of|for|into|upon)(?:$| (?:with|in|by) )/.test(text);
}
