/** Whether a clue holds its answer, the answer's stem or a part of a compound answer. */

import { remembered } from "./remembered.ts";

/** Too slight to give anything away: "and" in a clue for SAND. */
const SLIGHT =
  /^(?:the|and|for|that|with|are|was|who|has|its|one|not|her|his|you|ate|ion|ant|age)$/;
const ENDING =
  /(?:ations?|ions?|ness|ments?|ity|ical|ically|ally|ic|al|ous|ive|ful|less|ings?|ied|ies|ie[rs]t?|ily|ers?|ors?|est|ed|es|ly|[sey])$/;

interface Word {
  readonly text: string;
  readonly stem: string;
  readonly isSlight: boolean;
}

const wordOf = remembered(
  (text: string): Word => ({
    text,
    stem: stemOf(text),
    isSlight: text.length < 3 || SLIGHT.test(text),
  }),
);

/** `forms` are the answer and the words that it is a form of, in lower case. */
export function givesAway(clue: string, forms: readonly string[]): boolean {
  const answers = [...new Set(forms)].map((form) => wordOf(form));
  for (const text of new Set(clue.toLowerCase().match(/\p{L}+/gu))) {
    const word = wordOf(text);
    for (const answer of answers) if (areAkin(word, answer)) return true;
  }
  return false;
}

function areAkin(word: Word, answer: Word): boolean {
  if (word.isSlight) return word === answer;
  return (
    word.stem === answer.stem ||
    isPartOf(word.text, answer.text) ||
    isPartOf(answer.text, word.text) ||
    (word.stem.length > 3 && answer.text.includes(word.stem)) ||
    (answer.stem.length > 3 && word.text.includes(answer.stem)) ||
    (word.text.length > 4 && answer.text.startsWith(word.text.slice(0, 5)))
  );
}

/** "Sun" is a part of "sunset" and of "sunny", but "art" is not of "start". */
function isPartOf(part: string, whole: string): boolean {
  const rest = whole.length - part.length;
  if (part.length < 3 || rest < 0) return false;
  if (whole.startsWith(part)) return true;
  if (!whole.endsWith(part)) return false;
  return rest > 2 || (rest === 2 && part.length > 3 && /^(?:re|un)/.test(whole));
}

function stemOf(word: string): string {
  const stem = word.replace(/(.)\1(?=ing$|ed$)/, "$1").replace(ENDING, "");
  return stem.length < 3 ? word : stem;
}
