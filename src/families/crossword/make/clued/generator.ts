import type { Kind } from "../../../../kit/kind.ts";
import { needsOf } from "../../../../words/vocabulary.ts";
import { crosswordPage } from "../../draw/clued.ts";
import { sizeMisfit } from "../../draw/room.ts";
import { canonicalCrossword } from "../canonical.ts";
import { denseSteps } from "../dense/grids.ts";
import { freeformMisfit } from "../freeform/plan.ts";
import { movesFor } from "../freeform/search.ts";
import { generate } from "./generate.ts";
import { type Params, params, plan, type Settings, styleAndWords } from "./settings.ts";

export const crossword: Kind<"crossword", Params, Settings> = {
  name: "crossword",
  summary: "Answer the clues in a free-form, American or British grid",
  generator: {
    version: 1,
    params,
    needs: (asked, language) =>
      needsOf(styleAndWords(asked, language).words, asked.theme, asked.block),
    plan,
    misfit: (settings, page) =>
      settings.style === "freeform"
        ? freeformMisfit(settings, page, true)
        : sizeMisfit(settings, page, true),
    steps: (settings) =>
      settings.style === "freeform"
        ? settings.effort * movesFor(settings.count)
        : denseSteps(settings),
    generate,
  },
  canonical: canonicalCrossword,
  page: crosswordPage,
};
