/** Words that bring a grid the rare letters of its solution word, which chance would seldom do. */

import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import type { IndexedWords } from "../dense/grids.ts";
import { wordsOn } from "../dense/lexicon.ts";

/** Words of these lengths go in most readily. */
const LENGTHS = [4, 5, 6];
/** A letter is left to chance if a grid is likely to have so many more than are needed. */
const SURPLUS = 1;
/** The share of a grid's cells that take letters. */
const LETTER_SHARE = 0.78;
/** So many of the most welcome words with a letter are drawn from. */
const CHOICES = 30;

export function carriersFor(
  secret: string,
  theme: readonly string[],
  area: number,
  { lexicon, kinOf }: IndexedWords,
  random: Random,
): string[] {
  const words = LENGTHS.map(lexicon.shelf)
    .flatMap((shelf) => wordsOn(shelf).map((word, at) => ({ word, score: shelf.scoreOf(at) })))
    .sort((a, b) => b.score - a.score)
    .map(({ word }) => word);
  const sample = words.join("");
  const seated = [...theme];
  for (const letter of new Set(secret)) {
    const countIn = (text: string): number => countOf(letter, text);
    const likely = (LETTER_SHARE * area * countIn(sample)) / sample.length;
    if (likely >= countIn(secret) + SURPLUS) continue;
    const bearers = random.shuffle(words.filter((it) => it.includes(letter)).slice(0, CHOICES));
    for (const word of bearers) {
      if (countIn(seated.join("")) >= countIn(secret)) break;
      if (![word, ...kinOf(word)].some((it) => seated.includes(it))) seated.push(word);
    }
  }
  return seated.slice(theme.length);
}

/** Whether the grid has the letters of one of the words, if there are any. */
export function canSpell(rows: Rows, secrets: readonly string[] = [""]): boolean {
  const letters = rows.join("");
  return secrets.some((word) => [...word].every((it) => countOf(it, letters) >= countOf(it, word)));
}

function countOf(letter: string, text: string): number {
  return text.split(letter).length - 1;
}
