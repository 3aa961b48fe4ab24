/** Makes filled American and British grids from nothing: a pattern, then theme words, then the fill. */

import { type Budget, stepBudget } from "../../../../kit/budget.ts";
import { UserError } from "../../../../kit/errors.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Supplies, WordEntry } from "../../../../kit/supplies.ts";
import type { Demands } from "../../../../proof/demands.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { kinAmong } from "../../../../words/kinship.ts";
import { lexiconNamed } from "../../../../words/lexicons.ts";
import { packed } from "../../../../words/packed-list.ts";
import { diagramOf, lengthOf } from "../../model/slots.ts";
import type { Extent } from "../freeform/layout.ts";
import { designPattern, MOVES_PER_CELL } from "../patterns/design.ts";
import { SHORTEST_ENTRY } from "../patterns/pattern.ts";
import type { DenseStyle } from "../patterns/styles.ts";
import { type Filling, fillDiagram } from "./fill.ts";
import { type Lexicon, lexiconOf } from "./lexicon.ts";
import { fillAround } from "./theme.ts";

export const DENSE_SIDES = { least: 5, most: 21 };
/** With fewer words than this, not even the smallest grid of the style is likely to fill. */
const FEWEST_WORDS = { american: 1000, british: 200 };
/** Steps for each cell. A pattern that needs more is given up, as the next will fill better. */
const FILL_STEPS = 150;
/** The share of those for one way to lay the theme words: moving a word helps more than searching on. */
const THEME_TRY_SHARE = 0.35;
/** For each cell: what it costs to choose and test one seat for a theme word, before any search. */
const SEATING_STEPS = 3;
const PATTERNS_PER_ATTEMPT = 6;
/** Budgets times cells: about five seconds. */
const CELLS_OF_PATIENCE = 360;
/** Few words are this long. */
const RARE_LENGTH = 12;

export interface IndexedWords {
  readonly lexicon: Lexicon;
  kinOf(word: string): readonly string[];
}

export function indexWords(entries: readonly WordEntry[], supplies: Supplies): IndexedWords {
  return {
    lexicon: lexiconOf(packed(entries), supplies.kernel("crossword")),
    kinOf: kinAmong(entries),
  };
}

export interface GridRequest extends Extent {
  readonly style: DenseStyle;
  readonly theme: readonly string[];
  /** The cost in a pattern of each entry of a length. */
  bias(length: number): number;
}

export function denseSteps({ width, height }: Extent): number {
  return PATTERNS_PER_ATTEMPT * (MOVES_PER_CELL + FILL_STEPS) * Math.max(150, width * height);
}

/** For a list or a size that is not known to fill. Seating a theme makes a budget twice as slow. */
export function densePatience({ width, height }: Extent, isThemed = false): number {
  const cells = Math.max(150, width * height) * (isThemed ? 2 : 1);
  return Math.max(1, Math.round(CELLS_OF_PATIENCE / cells));
}

/** The English lexicon fills any grid but those that one entry must span, and the German any lattice. */
export function isKnownToFill(grid: Extent & { style: DenseStyle; words: string }): boolean {
  const lexicon = lexiconNamed(grid.words);
  if (lexicon === "german") return grid.style === "british";
  const isEnglish = lexicon === "english" || lexicon === "british";
  return isEnglish && spanningLength(grid.style, grid) < RARE_LENGTH;
}

export function denseTraits({ width, height }: Extent): Demands["traits"] {
  return { width, height, padded: false };
}

/** No pattern of this size has more. Every entry but the last of its line is followed by a block. */
export function mostEntries({ width, height }: Extent): number {
  const inLine = (length: number): number => Math.floor((length + 1) / (SHORTEST_ENTRY + 1));
  return height * inLine(width) + width * inLine(height);
}

/** A side that is left out follows the other, or else `usual`. */
export function denseSize(style: DenseStyle, asked: Partial<Extent>, usual: number): Extent {
  const size = {
    width: asked.width ?? asked.height ?? usual,
    height: asked.height ?? asked.width ?? usual,
  };
  const { least, most } = DENSE_SIDES;
  for (const key of ["width", "height"] as const) {
    const side = asked[key];
    if (side === undefined) continue;
    if (side < least || side > most) {
      throw new UserError(`must be from ${least} to ${most} for the ${style} style.`, { key });
    }
    if (style === "british" && side % 2 === 0) {
      throw new UserError(`must be odd for a symmetric lattice. Try ${side + 1}.`, { key });
    }
  }
  return size;
}

/** `what` is what was counted, such as "words with clues". */
export function expectEnough(style: DenseStyle, source: string, count: number, what: string): void {
  if (count >= FEWEST_WORDS[style]) return;
  throw new UserError(
    `${source} has ${count} ${what}, and the ${style} style needs ${FEWEST_WORDS[style]} at the very least. Give a longer list, or use the freeform style.`,
    { key: "words" },
  );
}

/** A block in the middle of five cells leaves no room for an entry, so one entry spans such a grid. */
function spanningLength(style: DenseStyle, { width, height }: Extent): number {
  const isNarrow = style === "american" && Math.min(width, height) < 2 * SHORTEST_ENTRY;
  return isNarrow ? Math.max(width, height) : 0;
}

export function expectSpanning(
  style: DenseStyle,
  size: Extent,
  entries: () => readonly WordEntry[],
): void {
  const long = spanningLength(style, size);
  if (long === 0 || entries().some(({ word }) => lengthOf(word) === long)) return;
  const { width, height } = size;
  throw new UserError(
    `an american grid of ${width} x ${height} needs a word of ${long} letters along its middle, and the list has none. Raise it, or use the british style.`,
    { key: width <= height ? "width" : "height" },
  );
}

/** Filled grids, one after another, until the budget is spent. */
export function* filledGrids(
  request: GridRequest,
  indexed: IndexedWords,
  random: Random,
  budget: Budget,
): Generator<Rows> {
  const lengths = request.theme.map(lengthOf);
  const wanted = { ...request, wordsOf: indexed.lexicon.count, lengths };
  while (budget.spend(MOVES_PER_CELL * request.width * request.height)) {
    const rows = fillPattern(designPattern(wanted, random), request.theme, indexed, random, budget);
    if (rows) yield rows;
  }
}

/** Nothing, if the pattern does not fill readily. */
export function fillPattern(
  pattern: Rows,
  theme: readonly string[],
  { lexicon, kinOf }: IndexedWords,
  random: Random,
  budget: Budget,
): Rows | undefined {
  const diagram = diagramOf(pattern);
  const area = diagram.cells.length;
  const allowed = FILL_STEPS * Math.max(100, area);
  const setUp = area * (theme.length > 0 ? SEATING_STEPS : 1);
  const fill = (rows: Rows, most: number): Filling => {
    if (budget.left < 0 && theme.length > 0) return { status: "gave-up", reason: "out of steps" };
    const steps = stepBudget(most);
    const filling = fillDiagram(rows, lexicon, random, steps, kinOf);
    // Polishing a fill is about as much work as the search for it was allowed.
    budget.spend(filling.status === "filled" ? allowed : setUp + most - steps.left);
    return filling;
  };
  const filling =
    theme.length > 0
      ? fillAround(diagram, theme, lexicon, fill, allowed * THEME_TRY_SHARE, random)
      : fill(pattern, allowed);
  return filling?.status === "filled" ? filling.rows : undefined;
}
