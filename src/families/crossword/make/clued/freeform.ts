/** A free-form crossword: its words are chosen first, and then laid out. */

import type { Budget } from "../../../../kit/budget.ts";
import type { Attempt } from "../../../../kit/kind.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { dealt } from "../../../../words/deal.ts";
import { attemptFreeform } from "../freeform/attempt.ts";
import { drawable } from "../freeform/plan.ts";
import { linkedUp } from "../freeform/word-set.ts";
import { AIMS, askedBy, EVERYDAY_SCORE, isDemanding, ratingOf } from "./grade.ts";
import { candidateOf, clued, type Graded, type Pool } from "./pool.ts";
import type { Freeform } from "./settings.ts";

export function generateFreeform(
  settings: Freeform,
  pool: Pool,
  random: Random,
  budget: Budget,
): Attempt<"crossword"> {
  const library = libraryOf(settings, pool);
  const words = chooseWords(settings, pool, library, random);
  const { grade } = ratingOf(words.map((word) => askedBy(pool.entryFor(word))));
  if (settings.grade && grade !== settings.grade && !pool.hasLevels) {
    const reason = `these words make a puzzle that is ${grade}, not ${settings.grade}: the grade is the share of long or uncommon answers. Leave grade out, or let use draw from a longer list.`;
    return { status: "impossible", reason };
  }
  const hand = { words, required: [...pool.theme.keys()], library };
  const accept = (rows: Rows): Graded => candidateOf(clued(rows, pool, random), pool);
  const kernel = pool.supplies.kernel("crossword");
  const preferences = { purpose: "crossword", accept } as const;
  return attemptFreeform<"crossword">(kernel, hand, settings, preferences, random, budget);
}

/** Where clues have levels, it is the everyday words that have a clue of the grade's. */
function libraryOf(settings: Freeform, { main, hasLevels, level }: Pool): string[] {
  const entries = [...main.values()].filter(
    ({ score, clues = [[""]] }) =>
      !hasLevels || (score >= EVERYDAY_SCORE && clues[level - 1]?.length > 0),
  );
  return drawable(
    entries.map(({ word }) => word),
    settings,
  );
}

/** The theme, and then plain and demanding words from separate packs, in the grade's proportion. */
function chooseWords(
  settings: Freeform,
  pool: Pool,
  all: readonly string[],
  random: Random,
): string[] {
  const theme = [...pool.theme.keys()];
  const isOther = (word: string): boolean => !pool.theme.has(word);
  if (settings.isWholeList) return [...theme, ...[...pool.main.keys()].filter(isOther)];
  const library = all.filter(isOther);
  const count = settings.count - theme.length;
  const demands = (word: string): boolean => isDemanding(askedBy(pool.entryFor(word)));
  if (!settings.grade || pool.hasLevels)
    return linkedUp([...theme, ...dealt(library, { ...settings, count })], library, random, theme);
  const [demanding, plain] = [library.filter(demands), library.filter((word) => !demands(word))];
  const wanted = Math.round(AIMS[settings.grade] * settings.count) - theme.filter(demands).length;
  const share = Math.min(Math.max(wanted, count - plain.length, 0), demanding.length, count);
  const hand = [
    ...theme,
    ...dealt(demanding, { ...settings, count: share }),
    ...dealt(plain, { ...settings, count: count - share }),
  ];
  return linkedUp(hand, plain, random, theme);
}
