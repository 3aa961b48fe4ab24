/** The definitions that a book for the whole family does not take, though no word of them is screened. */

import type { Sense } from "./senses.ts";

/** Fine as answers, but not what a clue should bring up. */
const GRIM_OR_LEWD =
  /\b(?:sex\w*|kill\w*|murder\w*|tortur\w*|corpse\w*|dead body|drugs?|narcotic\w*|urin\w*|buttocks?|breasts?|naked|seduc\w*|lasciv\w*|obscen\w*|vulgar\w*|offensive (?:term|name|word)|derogatory|disparaging|slaves?|race|racial\w*|black (?:person|people|man|woman)|jew\w*|gyps\w*|insan\w*|retard\w*|subnormal|mentally|deformed|effeminate|unattractive|promiscu\w*|adulter\w*|ugly \w*woman|vomit\w*|uterus|savages?|primitive people|Indians?|Eskimos?|Oriental\w*|gay(?:er|est)?|lust(?:y|ier|iest)|uncivilized|handicapped|crazy|slaughter\w*|entrails|strang(?:le[ds]?|ling)|suffocat\w*|gory|skin off|violat\w* or abus\w*|excret\w*|bowels?|(?:put|puts|putting) .*to death|(?:by|an|of) execution|criminals are executed)\b/i;

/** Old definitions that rate a woman's looks or temper. */
const BELITTLING =
  /\b(?:ugly|malicious|scolding|aggressive|attractive|beautiful|pretty|slender|untidy|staid|artless|elderly|trained)\b.*\b(?:wom[ae]n|girls?|men)\b|\bwom[ae]n who (?:is staid|are staid|sings? popular)|\blovers?\b|amorous|work by women|\bwoman (?:cowboy|steward|advocate)|\bpeculiar to a woman/i;

/** No clue is taken from such a sense. */
const LEWD_SENSE =
  /sexual(?:ly)? (?:intercourse|desire|activit|arous|pleasure|attract|relation|partner|excit|immoral|promisc|act|abus|stimul|perver|gratif|deviat)|\bgenital|prostitut|\bpenis|vagina|erotic|(?:offensive|obscene|vulgar|derogatory|disparaging) (?:terms?|names?|words?|slang)|ethnic slur|homosexual man|promiscuous/;

const OFFENSIVE_USAGES = /obscenity|ethnic slur|disparagement/;

export function isDecent(clue: string, { synset }: Sense): boolean {
  const isOffensive =
    LEWD_SENSE.test(synset.definition) || synset.usages.some((it) => OFFENSIVE_USAGES.test(it));
  return !isOffensive && !GRIM_OR_LEWD.test(clue) && !BELITTLING.test(clue);
}
