/** The params of a crossword, and the settings that one slot gets from them. */

import { z } from "zod";
import { UserError } from "../../../../kit/errors.ts";
import { gradeParam } from "../../../../kit/grade-param.ts";
import type { Slot } from "../../../../kit/kind.ts";
import type { Language } from "../../../../kit/language.ts";
import { choice, source } from "../../../../kit/params.ts";
import type { Supplies } from "../../../../kit/supplies.ts";
import type { Grade } from "../../../../proof/record.ts";
import { type Deal, dealt } from "../../../../words/deal.ts";
import { type LexiconName, lexiconFor, lexiconNamed } from "../../../../words/lexicons.ts";
import { allowedWords, blockParam, wordSourceParam } from "../../../../words/vocabulary.ts";
import { lengthOf } from "../../model/slots.ts";
import { CROSSWORD_STYLES } from "../../schema.ts";
import {
  DENSE_SIDES,
  densePatience,
  denseSize,
  expectEnough,
  expectSpanning,
  isKnownToFill,
} from "../dense/grids.ts";
import type { Extent } from "../freeform/layout.ts";
import {
  effortParam,
  type FreeformPlan,
  freeformPatience,
  planFreeform,
  sideParam,
  useParam,
} from "../freeform/plan.ts";
import { named } from "../freeform/word-set.ts";
import { SHORTEST_ENTRY } from "../patterns/pattern.ts";
import { type DenseStyle, STYLES } from "../patterns/styles.ts";
import { type Estimate, overflows, pageBox, sideFor } from "../room.ts";
import { type Answers, cluedWords, isLibrary, themeWords } from "./answers.ts";

/** Only the English lexicon is large enough for a grid in which every letter is crossed. */
const USUAL_STYLES: Readonly<Record<LexiconName, Settings["style"]>> = {
  english: "american",
  british: "british",
  german: "british",
  children: "freeform",
  wordnet: "american",
};
/** The side of a grid, where the page has room. */
const USUAL_SIDES = { easy: 13, other: 15 };
/** Cells for each theme word: by default, as in a newspaper, and at the very most. */
const CELLS_PER_THEME_WORD = { usual: 56, least: 12 };
/** The share of a grid's cells that theme words can take while it still fills readily. */
const THEME_SHARE = { american: 0.19, british: 0.3 };
/** Up to this many times that share a grid still fills, though slowly. */
const CROWDING = 1.3;
/** A theme that is not crowded nearly always goes in at last, so it gets this many times as long. */
const THEME_PATIENCE = 3;
/** A longer list is a dictionary, of which only the clued part is expected to serve. */
const LONGEST_CLUE_LIST = 1000;

export const params = z.strictObject({
  style: choice(CROSSWORD_STYLES)
    .optional()
    .describe(
      "freeform, american or british; default american in English, british in German, else freeform",
    ),
  words: source()
    .optional()
    .describe(
      "a list of words with clues: a file or a bundled name; default english, german or general",
    ),
  theme: wordSourceParam
    .optional()
    .describe("words that must appear: a file, a bundled name, or the words with commas between"),
  use: useParam.describe(
    "all, or how many words per puzzle; for american and british, theme words",
  ),
  width: sideParam.describe("columns, from 5 to 21; for freeform, the most"),
  height: sideParam.describe("rows, from 5 to 21; for freeform, the most"),
  block: blockParam,
  effort: effortParam,
  grade: gradeParam,
});
export type Params = z.infer<typeof params>;

type Common = Answers & { readonly grade?: Grade };
export type Freeform = Common & FreeformPlan & { readonly style: "freeform" };
/** The deal is of theme words. */
export type Dense = Common & Extent & Deal & { readonly style: DenseStyle };
export type Settings = Freeform | Dense;

export function styleAndWords(
  { style, words, theme, use }: Params,
  language: Language,
): { style: Settings["style"]; words: string } {
  const lexicon = words ? lexiconNamed(words) : lexiconFor(language);
  const chosen = style ?? (lexicon && (theme || !use) ? USUAL_STYLES[lexicon] : "freeform");
  if (chosen === "freeform") return { style: chosen, words: words ?? "general" };
  const isBritish = chosen === "british" && lexicon === "english";
  return { style: chosen, words: isBritish ? "british" : (words ?? lexicon ?? "english") };
}

/** A theme is the whole of a free-form grid. With a list or a dense style, other words fill round it. */
export function withTheme(asked: Params, words: string): Params {
  if (asked.theme !== undefined) {
    throw new UserError("`themes` gives each puzzle its own. Leave it out.", { key: "theme" });
  }
  const isWhole = asked.words === undefined && (asked.style ?? "freeform") === "freeform";
  return isWhole ? { ...asked, words, style: "freeform" } : { ...asked, theme: words };
}

export function plan(asked: Params, slot: Slot): Settings {
  const { language } = slot.page;
  const { style: usualStyle, words } = styleAndWords(asked, language);
  // A lattice has far fewer clues, so it serves where the page cannot hold those of the smallest grid.
  const isCramped = overflows(estimateOf("american", DENSE_SIDES.least ** 2), slot.page);
  const isOpen = !asked.style && !asked.width && !asked.height;
  const style = usualStyle === "american" && isOpen && isCramped ? "british" : usualStyle;
  const common = { words, theme: asked.theme, block: asked.block, language, grade: asked.grade };
  if (style === "freeform") return { style, ...common, ...planLoose(asked, common, slot) };
  if (!asked.words && !lexiconFor(language)) {
    const reason = `the ${style} style needs a long list with clues, and only English and German ones are bundled. Name a file, or use the freeform style.`;
    throw new UserError(reason, { key: "words" });
  }
  expectEnough(style, words, cluedWords(common, slot.supplies).size, "words with clues");
  const most = USUAL_SIDES[asked.grade === "easy" ? "easy" : "other"];
  const estimate = (cells: number): Estimate => estimateOf(style, cells);
  const usual = Math.max(sideFor(slot.page, most, estimate), themeSide(asked, common, style, slot));
  const size = denseSize(style, asked, usual);
  expectSpanning(style, size, () => [
    ...themeWords(common, slot.supplies),
    ...cluedWords(common, slot.supplies).values(),
  ]);
  const count = themeCount(asked, common, size, slot);
  return { style, ...common, ...size, count, index: slot.index, sectionSeed: slot.sectionSeed };
}

export function patience(settings: Settings, supplies: Supplies): number | undefined {
  if (settings.style === "freeform") return freeformPatience(settings);
  const { style, width, height, count } = settings;
  const theme = themeWords(settings, supplies).filter(({ word }) => suits(word, settings));
  const hand = dealt(
    theme.map(({ word }) => word),
    settings,
  );
  const isCrowded = lengthOf(hand.join("")) > CROWDING * THEME_SHARE[style] * width * height;
  if (isCrowded || !isKnownToFill(settings)) return densePatience(settings, count > 0);
  // Any few words of a bundled list will go in, but the user's own may have letters that nothing crosses.
  const isEasy = count === 0 || (isLibrary(settings.theme) && count <= usualThemeCount(settings));
  return isEasy ? undefined : THEME_PATIENCE * densePatience(settings, true);
}

function estimateOf(style: DenseStyle, cells: number): Estimate {
  return { cells, entries: STYLES[style].entriesIn(cells), isClued: true };
}

function planLoose(asked: Params, common: Common, slot: Slot): FreeformPlan {
  const theme = themeWords(common, slot.supplies);
  const isTheme = new Set(theme.map((entry) => entry.word));
  const { entries } = allowedWords(common, slot.supplies);
  const unclued = entries.filter(({ word, clue }) => !clue && !isTheme.has(word));
  if (unclued.length > 0 && entries.length <= LONGEST_CLUE_LIST) {
    const reason = `${common.words} has no clue for ${named(unclued.map((entry) => entry.word))}. Write each as "word - clue", or make a kriss-kross, which needs none.`;
    throw new UserError(reason, { key: "words" });
  }
  const others = [...cluedWords(common, slot.supplies).values()].filter(
    ({ word }) => !isTheme.has(word),
  );
  const planFor = (use: Params["use"]): FreeformPlan =>
    planFreeform({ ...asked, ...common, use }, [...theme, ...others], slot, true);
  const planned = planFor(asked.use);
  if (planned.count >= theme.length) return planned;
  if (asked.use === undefined) return planFor(theme.length);
  throw new UserError(`it is fewer than the ${theme.length} theme words. Raise it.`, {
    key: "use",
  });
}

/** The least odd side at which a grid is likely to fill around its theme, as far as the page allows. */
function themeSide({ use, theme }: Params, common: Common, style: DenseStyle, slot: Slot): number {
  if (isLibrary(theme) && use === undefined) return 0;
  const lengths = themeWords(common, slot.supplies).map(({ word }) => lengthOf(word));
  const share = typeof use === "number" && use < lengths.length ? use / lengths.length : 1;
  const letters = share * lengths.reduce((sum, length) => sum + length, 0);
  const longest = isLibrary(theme) ? 0 : lengths.reduce((a, b) => Math.max(a, b), 0);
  const needed = Math.max(longest, Math.ceil(Math.sqrt(letters / THEME_SHARE[style])));
  const box = pageBox(slot.page, true, "least");
  const most = Math.min(DENSE_SIDES.most, box.width, box.height);
  return Math.min(needed + 1 - (needed % 2), most - 1 + (most % 2));
}

function usualThemeCount({ width, height }: Extent): number {
  return Math.max(1, Math.floor((width * height) / CELLS_PER_THEME_WORD.usual));
}

/** How many theme words each grid gets. Unless they are drawn from a longer list, all must fit. */
function themeCount({ use, theme }: Params, common: Common, size: Extent, slot: Slot): number {
  const refuse = (key: string, reason: string): never => {
    throw new UserError(reason, { key });
  };
  if (!theme) {
    return use
      ? refuse("use", "in this style it counts theme words. Give a theme, or leave it out.")
      : 0;
  }
  const words = themeWords(common, slot.supplies).map((entry) => entry.word);
  const unfit = words.filter((word) => !suits(word, size));
  const area = size.width * size.height;
  const usual = Math.min(Math.max(1, words.length), usualThemeCount(size));
  const count = use === "all" ? words.length : (use ?? (isLibrary(theme) ? usual : words.length));
  const grid = `a ${size.width} x ${size.height} grid`;
  if (count > words.length) refuse("use", `the theme has only ${words.length} words. Lower it.`);
  if (count > words.length - unfit.length) {
    refuse(
      "theme",
      `${named(unfit)} cannot be placed: entries of ${grid} have ${SHORTEST_ENTRY} to ${Math.max(size.width, size.height)} letters.`,
    );
  }
  if (count > area / CELLS_PER_THEME_WORD.least) {
    refuse(
      "theme",
      `${count} theme words are too many for ${grid}. Set use to about ${usual}, to share them out.`,
    );
  }
  return count;
}

export function suits(word: string, { width, height }: Extent): boolean {
  return lengthOf(word) >= SHORTEST_ENTRY && lengthOf(word) <= Math.max(width, height);
}
