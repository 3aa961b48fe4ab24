/** The params of a kriss-kross, and the settings that one slot gets from them. */

import { z } from "zod";
import { UserError } from "../../../../kit/errors.ts";
import { gradeParam } from "../../../../kit/grade-param.ts";
import type { Slot } from "../../../../kit/kind.ts";
import { baseOf } from "../../../../kit/language.ts";
import { choice, source } from "../../../../kit/params.ts";
import type { Grade } from "../../../../proof/record.ts";
import { allowedWords, blockParam, type Vocabulary } from "../../../../words/vocabulary.ts";
import { CROSSWORD_STYLES } from "../../schema.ts";
import {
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
import { type DenseStyle, STYLES } from "../patterns/styles.ts";
import { sideFor } from "../room.ts";

/** The side of a dense fill-in, where the page has room. */
const USUAL_SIDE = 13;

export const params = z.strictObject({
  style: choice(CROSSWORD_STYLES)
    .default("freeform")
    .describe("freeform, or a dense fill-in of an american or british grid"),
  words: source()
    .optional()
    .describe("a word list: a file or a bundled name; default general, or english for a fill-in"),
  use: useParam.describe("all, or how many words per puzzle; default all of a file of up to 100"),
  width: sideParam.describe("the most columns; left out, the tightest found"),
  height: sideParam.describe("the most rows; left out, the tightest found"),
  block: blockParam,
  effort: effortParam,
  grade: gradeParam,
});
export type Params = z.infer<typeof params>;

type Common = Vocabulary & { readonly grade?: Grade };
export type Freeform = Common & FreeformPlan & { readonly style: "freeform" };
export type FillIn = Common & Extent & { readonly style: DenseStyle };
export type Settings = Freeform | FillIn;

export function sourceOf({ words, style }: Params): string {
  return words ?? (style === "freeform" ? "general" : "english");
}

export function withTheme(asked: Params, words: string): Params {
  if (asked.words !== undefined) {
    throw new UserError("each theme brings its own words. Leave it out.", { key: "words" });
  }
  if (asked.style !== "freeform") {
    const reason = "a fill-in needs far more words than a theme has. Leave it out.";
    throw new UserError(reason, { key: "style" });
  }
  return { ...asked, words };
}

export function plan(asked: Params, slot: Slot): Settings {
  const { style, block, grade } = asked;
  const common = { words: sourceOf(asked), block, language: slot.page.language, grade };
  const { entries } = allowedWords(common, slot.supplies);
  if (style === "freeform") {
    return { style, ...common, ...planFreeform({ ...asked, ...common }, entries, slot, false) };
  }
  if (asked.use !== undefined) {
    throw new UserError("a fill-in takes as many words as its grid holds. Leave it out.", {
      key: "use",
    });
  }
  if (!asked.words && baseOf(common.language) !== "en") {
    throw new UserError(
      "a fill-in needs a long list, and only an English one is bundled. Name a file.",
      { key: "words" },
    );
  }
  expectEnough(style, common.words, entries.length, "words");
  const usual = sideFor(slot.page, USUAL_SIDE, (cells) => ({
    cells,
    entries: STYLES[style].entriesIn(cells),
    isClued: false,
  }));
  const size = denseSize(style, asked, usual);
  expectSpanning(style, size, () => entries);
  return { style, ...common, ...size };
}

export function patience(settings: Settings): number | undefined {
  if (settings.style === "freeform") return freeformPatience(settings);
  return isKnownToFill(settings) ? undefined : densePatience(settings);
}
