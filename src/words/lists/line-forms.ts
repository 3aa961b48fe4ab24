/** Lines that give a word and its clue with none of the usual separators between them. */

import { share } from "./table.ts";

export interface LineForm {
  /** Its groups are `word` and `clue`. */
  readonly pattern: RegExp;
  /** The share of a list's lines that must have this form. Default: 0.6. */
  readonly least?: number;
  /** What a third of the lines must also show. */
  readonly sign?: RegExp;
  /** Set where the lines could also be phrases. */
  readonly note?: string;
}

const PART = String.raw`\p{L}[\p{L}\p{M}'’-]{0,40}`;
const WORD = `(?<word>${PART}(?: ${PART}){0,2}?)`;
const LOWER = String.raw`\p{Ll}[\p{Ll}\p{M}'’-]{0,40}`;
/** German sayings have a capital after their first word too: "ins Gras beißen". */
const NOT_A_SAYING =
  "(?!(?:d(?:er|ie|as|en|em|es)|k?ein(?:e[mnrs]?)?|sein(?:e[mnrs]?)?|a[mn]s?|aufs?|aus|beim?|durch|für|i[mn]|ins|mit|nach|ohne|über|ums?|unter|vo[mnr]|wie|zu[mr]?|sich|etwas|jemande[mn]) )";
const SENTENCE = String.raw`[¿¡"“„]?\p{Lu}`;

const FIRST_WORD = "the start of each line was read as the answer, and the rest as its clue.";
const LAST_WORD = "the end of each line was read as the answer, and the rest as its clue.";

function form(source: string, rest: Omit<LineForm, "pattern"> = {}): LineForm {
  return { pattern: new RegExp(`^(?:${source})$`, "u"), ...rest };
}

/** "otter It swims on its back." So sure a form may also stand alone among lines with separators. */
export const WORD_AND_SENTENCE = form(
  `${NOT_A_SAYING}(?<word>${LOWER}(?: ${LOWER}){0,2}) +(?<clue>${SENTENCE}(?:\\S*\\s+\\S.*|\\S+[.?!]))`,
  { note: FIRST_WORD },
);

const FORMS: readonly LineForm[] = [
  form(String.raw`${WORD} *(?:[/~•·\\>_*^@#+]+|\.{2,}|…+|\.(?= \S+ )) *(?<clue>\S.*)`),
  form(`${WORD} +["“„«](?<clue>.+)["”“»]`),
  // One word in brackets is a remark, as in "run (verb)".
  form(String.raw`${WORD} +[(\[](?<clue>\S+\s.+)[)\]]`, { note: "brackets were read as clues." }),
  form(String.raw`(?<clue>\S+\s.+?) +[(\[]${WORD}[)\]]`, { least: 0.8, note: LAST_WORD }),
  form(String.raw`(?<word>${PART})-(?<clue>\p{Lu}\S* .+)`, { note: FIRST_WORD }),
  WORD_AND_SENTENCE,
  form(`${NOT_A_SAYING}(?<word>${LOWER}) +(?<clue>${SENTENCE}.*)`, {
    least: 0.9,
    note: FIRST_WORD,
  }),
  // A name such as "Great Wall of China" does not end in lower case.
  form(
    String.raw`(?<word>(?:der|die|das) \p{Lu}${PART}|${NOT_A_SAYING}${PART}(?: ${LOWER})?) +(?<clue>${SENTENCE}\S* .+)`,
    { least: 0.7, sign: / \p{Ll}\S*$|[.?!]$/u, note: FIRST_WORD },
  ),
  form(String.raw`(?<clue>\S+\s.+(?:[.?!]|\([\d, -]+\))) +${WORD}`, { note: LAST_WORD }),
  form(String.raw`(?<clue>\S+\s.*\p{Ll}) +(?<word>\p{Lu}{3,}(?: \p{Lu}{2,})?)`, {
    note: LAST_WORD,
  }),
  // Sayings have no such run of words as "is a" or "it has" in second place.
  form(
    String.raw`(?<word>${PART}) +(?<clue>(?:an?|it|he|she|they|you|something|someone) (?:\S+ ){2,}\S+)`,
    { least: 0.75, note: FIRST_WORD },
  ),
];

/** The form that most of these lines have, if there is one. */
export function commonForm(lines: readonly string[]): LineForm | undefined {
  if (lines.length < 2) return undefined;
  return FORMS.find(
    ({ pattern, least = 0.6, sign }) =>
      share(lines, (line) => pattern.test(line)) >= least &&
      (!sign || share(lines, (line) => sign.test(line)) >= 1 / 3),
  );
}

export function cellsIn(line: string, { pattern }: LineForm): string[] | undefined {
  const groups = pattern.exec(line)?.groups;
  return groups && [groups.word, groups.clue.trim()];
}
