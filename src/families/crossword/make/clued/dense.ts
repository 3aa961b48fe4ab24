/**
 * An American or British crossword that suits its place in the book. Patterns are designed and filled
 * until one keeps every rule. As the budget runs low, wishes are given up one by one, and only last of
 * all may the grid repeat what the book has had.
 */

import type { Budget } from "../../../../kit/budget.ts";
import type { Attempt, Earlier } from "../../../../kit/kind.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { dealt } from "../../../../words/deal.ts";
import { lengthOf } from "../../model/slots.ts";
import { denseSteps, fillPattern, type IndexedWords, isKnownToFill } from "../dense/grids.ts";
import { named } from "../freeform/word-set.ts";
import { MOVES_PER_CELL } from "../patterns/design.ts";
import { type History, historyOf, isOverused, patternKey } from "./history.ts";
import { mended } from "./mend.ts";
import { FIRST_SLANT, hasShowpieces, offeredWords, SLANTS } from "./offer.ts";
import { type Clued, candidateOf, gradeError, type Pool, withRepeatedClues } from "./pool.ts";
import { type Dense, suits } from "./settings.ts";
import { limitsOf, showpieceLengths, wishedPattern } from "./wished-pattern.ts";

/** The share of the budget after which each wish is given up. */
const GIVEN_UP = {
  strictness: 0.3,
  dealtTheme: 0.3,
  newPattern: 0.4,
  showpieces: 0.45,
  freshness: 0.7,
};
/** Times the usual budget, where a grid is sure to come and the search is only for a fresh one. */
const PERSISTENCE = 5;
/** A smaller grid has too few patterns for each in a book to be new. */
const LEAST_VARIED_AREA = 121;

interface Try {
  readonly settings: Dense;
  readonly pool: Pool;
  readonly history: History;
  readonly longCost: number;
  readonly mayRepeat: boolean;
  hasGivenUp(wish: keyof typeof GIVEN_UP): boolean;
  words(): IndexedWords;
}

function isSureToFill(settings: Dense): boolean {
  return settings.count === 0 && isKnownToFill(settings);
}

export function stepsFor(settings: Dense): number {
  return (isSureToFill(settings) ? PERSISTENCE : 1) * denseSteps(settings);
}

export function generateDense(
  settings: Dense,
  pool: Pool,
  random: Random,
  budget: Budget,
  earlier?: Earlier<"crossword">,
): Attempt<"crossword"> {
  const history = historyOf(earlier, settings.count);
  const whole = budget.left;
  const hasGivenUp: Try["hasGivenUp"] = (wish) => budget.left < (1 - GIVEN_UP[wish]) * whole;
  const offers = new Map<string, IndexedWords>();
  const tryAt = (step: number): Try => {
    const mayRepeat = history.isExhausted || hasGivenUp("freshness");
    const [slant, key] = [SLANTS[step], `${step} ${mayRepeat}`];
    const words = (): IndexedWords => {
      const offer = offers.get(key) ?? offeredWords(pool, history, { slant, mayRepeat });
      offers.set(key, offer);
      return offer;
    };
    return { settings, pool, history, longCost: slant.longCost, mayRepeat, hasGivenUp, words };
  };

  let step: number = FIRST_SLANT[settings.style][(!pool.hasLevels && settings.grade) || "any"];
  let draft = earlier?.draft?.solution?.rows;
  let misgraded: Clued | undefined;
  for (; budget.left > 0; draft = undefined) {
    const next = tryAt(step);
    const rows = draft && isNewPattern(draft, next) ? draft : filledGrid(next, random, budget);
    const fit = rows && mended(rows, next, random, budget);
    if (!fit) continue;
    const grid = next.mayRepeat && pool.hasLevels ? withRepeatedClues(fit, pool, random) : fit;
    const error = gradeError(grid, pool);
    if (error === 0) return { status: "made", ...candidateOf(grid, pool) };
    misgraded = grid;
    if (!pool.hasLevels) step = Math.max(0, Math.min(SLANTS.length - 1, step - Math.sign(error)));
  }
  return misgraded
    ? wrongGrade(misgraded, pool)
    : unfilled(dealt(usableTheme(settings, pool), settings));
}

function filledGrid(next: Try, random: Random, budget: Budget): Rows | undefined {
  const { settings, pool, longCost, hasGivenUp } = next;
  const words = next.words();
  const theme = themeFor(next, random);
  const lengths =
    theme.length === 0 && hasShowpieces(pool) && !hasGivenUp("showpieces")
      ? showpieceLengths(settings, words.lexicon, random)
      : theme.map(lengthOf);
  const isStrict =
    (isSureToFill(settings) && limitsOf(settings) !== undefined) || !hasGivenUp("strictness");
  budget.spend(MOVES_PER_CELL * settings.width * settings.height);
  const pattern = wishedPattern(settings, { lengths, longCost, isStrict }, words.lexicon, random);
  if (!pattern || !isNewPattern(pattern, next)) return undefined;
  return fillPattern(pattern, theme, words, random, budget);
}

function isNewPattern(rows: Rows, { settings, history, hasGivenUp }: Try): boolean {
  const isExcused =
    settings.width * settings.height < LEAST_VARIED_AREA || hasGivenUp("newPattern");
  return isExcused || !history.patterns.has(patternKey(rows));
}

function usableTheme(settings: Dense, { theme }: Pool): string[] {
  return [...theme.keys()].filter((word) => suits(word, settings));
}

/**
 * Where a grid takes only some of its theme, and those dealt will not go in, the shorter of a new draw
 * from the words that the book has not used up.
 */
function themeFor({ settings, pool, history, hasGivenUp }: Try, random: Random): string[] {
  const usable = usableTheme(settings, pool);
  if (!hasGivenUp("dealtTheme")) return dealt(usable, settings);
  const isUsedUp = (word: string): number => Number(isOverused(word, history));
  return random
    .shuffle(usable)
    .sort((a, b) => isUsedUp(a) - isUsedUp(b))
    .slice(0, 2 * settings.count)
    .sort((a, b) => lengthOf(a) - lengthOf(b))
    .slice(0, settings.count);
}

function wrongGrade(grid: Clued, pool: Pool): Attempt<"crossword"> {
  const basis = pool.hasLevels ? "the level of the clues" : "the share of long or uncommon answers";
  const detail = `The grids came out ${candidateOf(grid, pool).grade}: the grade goes by ${basis}.`;
  return { status: "gave-up", reason: "no grid had the grade", detail };
}

function unfilled(theme: readonly string[]): Attempt<"crossword"> {
  const detail =
    theme.length > 0
      ? `No grid could be filled around ${named(theme)}. Lower use, or raise width and height.`
      : "Give a longer word list, or a smaller grid.";
  return { status: "gave-up", reason: "no grid could be filled", detail };
}
