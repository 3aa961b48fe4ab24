/** Whether a clue holds its answer, the answer's stem or a part of a compound answer. */

/** Too slight to give anything away: "and" in a clue for SAND. */
const SLIGHT =
  /^(?:the|and|for|that|with|are|was|who|has|its|one|not|her|his|you|ate|ion|ant|age)$/;
const ENDING =
  /(?:ations?|ions?|ness|ments?|ity|ical|ically|ally|ic|al|ous|ive|ful|less|ings?|ied|ies|ie[rs]t?|ily|ers?|ors?|est|ed|es|ly|[sey])$/;

/** `forms` are the answer and the words that it is a form of, in lower case. */
export function givesAway(clue: string, forms: readonly string[]): boolean {
  const words = clue.toLowerCase().match(/\p{L}+/gu) ?? [];
  return words.some((word) => forms.some((form) => areAkin(word, form)));
}

function areAkin(word: string, answer: string): boolean {
  if (word === answer) return true;
  if (word.length < 3 || SLIGHT.test(word)) return false;
  const [wordStem, answerStem] = [stemOf(word), stemOf(answer)];
  return (
    wordStem === answerStem ||
    isPartOf(word, answer) ||
    isPartOf(answer, word) ||
    (wordStem.length > 3 && answer.includes(wordStem)) ||
    (answerStem.length > 3 && word.includes(answerStem)) ||
    (word.length > 4 && word.slice(0, 5) === answer.slice(0, 5))
  );
}

/** "Sun" is a part of "sunset" and of "sunny", but "art" is not of "start". */
function isPartOf(part: string, whole: string): boolean {
  if (part.length < 3) return false;
  if (part.length > 3 && /^(?:re|un)$/.test(whole.slice(0, -part.length)) && whole.endsWith(part))
    return true;
  return whole.startsWith(part) || (whole.endsWith(part) && whole.length - part.length > 2);
}

function stemOf(word: string): string {
  const stem = word.replace(/(.)\1(?=ing$|ed$)/, "$1").replace(ENDING, "");
  return stem.length < 3 ? word : stem;
}
