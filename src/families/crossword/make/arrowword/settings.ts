/** The params of an arrowword, and the settings that one slot gets from them. */

import { z } from "zod";
import { UserError } from "../../../../kit/errors.ts";
import { gradeParam } from "../../../../kit/grade-param.ts";
import type { Slot } from "../../../../kit/kind.ts";
import type { Language } from "../../../../kit/language.ts";
import { source, wholeNumber } from "../../../../kit/params.ts";
import { isRightToLeft } from "../../../../kit/scripts.ts";
import type { Grade } from "../../../../proof/record.ts";
import type { Deal } from "../../../../words/deal.ts";
import { lexiconFor } from "../../../../words/lexicons.ts";
import { blockParam, wordSourceParam } from "../../../../words/vocabulary.ts";
import { lengthOf } from "../../model/slots.ts";
import { type Answers, isLibrary } from "../clued/answers.ts";
import type { Extent } from "../freeform/layout.ts";
import { useParam } from "../freeform/plan.ts";
import { named } from "../freeform/word-set.ts";
import { type Layout, layoutOn, SIDES } from "./size.ts";
import { hasFittingClue, type Wordbook, wordbookOf } from "./wordbook.ts";

/** With fewer words than this, few grids fill. A full page needs twice as many. */
const FEWEST_WORDS = 2000;
/** The share of a list's answers that need a clue above the first level, for any grade but easy. */
const LEVELLED_SHARE = 0.05;
/** Cells for each word of a bundled theme. */
const CELLS_PER_THEME_WORD = 36;
/** The share of a grid's cells that theme words can take at the very most. */
const MOST_THEME_SHARE = 0.4;

const side = wholeNumber(SIDES.least, SIDES.most).optional();

export const params = z.strictObject({
  words: source()
    .optional()
    .describe(
      "a long list of words with clues: a file or a bundled name; default english or german",
    ),
  theme: wordSourceParam
    .optional()
    .describe("words that must appear: a file, a bundled name, or the words with commas between"),
  use: useParam.describe("all, or how many theme words per puzzle"),
  width: side.describe("columns; default 12, or as many as the page holds"),
  height: side.describe("rows; default 15, or as many as the page holds"),
  block: blockParam,
  grade: gradeParam,
});
export type Params = z.infer<typeof params>;

/** The deal is of theme words. */
export interface Settings extends Answers, Layout, Deal {
  readonly grade?: Grade;
  /** The grid must have the letters of one of them, if there are any. */
  readonly secrets?: readonly string[];
}

export function listFor({ words }: Params, language: Language): string {
  const list = words ?? lexiconFor(language);
  if (list) return list;
  const reason =
    "an arrowword needs a long list with clues, and only English and German ones are bundled. Name a file.";
  throw new UserError(reason, { key: "words" });
}

export function withTheme(asked: Params, theme: string): Params {
  if (asked.theme === undefined) return { ...asked, theme };
  throw new UserError("`themes` gives each puzzle its own. Leave it out.", { key: "theme" });
}

export function plan(asked: Params, slot: Slot, secrets: readonly string[] = []): Settings {
  const { page, supplies, index, sectionSeed } = slot;
  const { language } = page;
  const { theme, block, grade } = asked;
  const answers = { words: listFor(asked, language), theme, block, language };
  const layout = layoutOn(page, asked, Math.max(0, ...secrets.map(lengthOf)));
  const wordbook = wordbookOf(answers, layout.cellEms, supplies);
  expectSuitable(answers.words, wordbook, grade);
  const count = themeCount(asked, layout, wordbook);
  return { ...answers, ...layout, grade, count, index, sectionSeed };
}

function expectSuitable(list: string, { main }: Wordbook, grade: Grade = "easy"): void {
  if (main.size < FEWEST_WORDS) {
    const reason = `${list} has ${main.size} words with clues, and an arrowword needs ${FEWEST_WORDS} at the very least. Give it as the theme instead, and other words will fill round it.`;
    throw new UserError(reason, { key: "words" });
  }
  const [first] = main.keys();
  if (isRightToLeft(first)) {
    const reason = "arrowwords run only from left to right. Make a crossword of this list.";
    throw new UserError(reason, { key: "words" });
  }
  if (grade === "easy") return;
  let levelled = 0;
  for (const { clues = [] } of main.values()) if (clues.length > 1) levelled++;
  if (levelled >= LEVELLED_SHARE * main.size) return;
  const reason = `the grade goes by the level of the clues, and ${list} has too few but plain ones for ${grade}. Leave it out.`;
  throw new UserError(reason, { key: "grade" });
}

function spans(word: string, { width, height }: Extent): boolean {
  // An entry from edge to edge has its clue beside its start.
  return lengthOf(word) >= 2 && lengthOf(word) <= Math.max(width, height);
}

export function usableTheme(size: Extent, wordbook: Wordbook): string[] {
  return [...wordbook.theme.values()]
    .filter((entry) => spans(entry.word, size) && hasFittingClue(entry, wordbook))
    .map(({ word }) => word);
}

/** How many theme words each grid gets. Only a bundled theme may have some that cannot be used. */
function themeCount({ use, theme }: Params, size: Extent, wordbook: Wordbook): number {
  const refuse = (key: string, reason: string): never => {
    throw new UserError(reason, { key });
  };
  if (!theme)
    return use ? refuse("use", "it counts theme words. Give a theme, or leave it out.") : 0;
  const grid = `a ${size.width} x ${size.height} grid`;
  const usable = usableTheme(size, wordbook);
  const unusable = [...wordbook.theme.keys()].filter((word) => !usable.includes(word));
  if (unusable.length > 0 && (!isLibrary(theme) || usable.length === 0)) {
    const long = unusable.filter((word) => !spans(word, size));
    refuse(
      "theme",
      long.length > 0
        ? `${named(long)} cannot be placed: entries of ${grid} have 2 to ${Math.max(size.width, size.height)} letters.`
        : `a cell cannot hold the clue of ${named(unusable)}. Write one of up to about ${roughCapacity(wordbook)} letters.`,
    );
  }
  const area = size.width * size.height;
  const usual = Math.min(usable.length, Math.max(1, Math.floor(area / CELLS_PER_THEME_WORD)));
  const count = use === "all" ? usable.length : (use ?? (isLibrary(theme) ? usual : usable.length));
  if (count > usable.length) refuse("use", `only ${usable.length} theme words fit. Lower it.`);
  if ((count / usable.length) * lengthOf(usable.join("")) > MOST_THEME_SHARE * area) {
    const advice = `Set use to about ${usual}, to share them out.`;
    refuse("theme", `${count} theme words are too many for ${grid}. ${advice}`);
  }
  return count;
}

/** A letter is about half an em wide, and the last line is seldom full. */
function roughCapacity({ room }: Wordbook): number {
  return Math.round(2 * room.width * (room.lines - 1));
}
