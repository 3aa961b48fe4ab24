import type { Generator } from "../../../../kit/kind.ts";
import type { Demands } from "../../../../proof/demands.ts";
import { needsOf } from "../../../../words/vocabulary.ts";
import { denseTraits } from "../dense/grids.ts";
import { freeformMisfit, freeformTraits } from "../freeform/plan.ts";
import { movesFor } from "../freeform/search.ts";
import { sizeMisfit } from "../room.ts";
import { spareList } from "./answers.ts";
import { generateDense, stepsFor } from "./dense.ts";
import { generateFreeform } from "./freeform.ts";
import { traceOf } from "./history.ts";
import { poolOf } from "./pool.ts";
import {
  type Params,
  params,
  patience,
  plan,
  type Settings,
  styleAndWords,
  withTheme,
} from "./settings.ts";

export const crosswordGenerator: Generator<"crossword", Params, Settings> = {
  version: 5,
  params,
  withTheme,
  needs({ theme, block, ...asked }, language) {
    const { words } = styleAndWords({ ...asked, theme }, language);
    return needsOf(words, theme, block, spareList({ words, theme }));
  },
  plan,
  demands,
  misfit: (settings, page) =>
    settings.style === "freeform"
      ? freeformMisfit(settings, page, true)
      : sizeMisfit(settings, page, true),
  steps: (settings) =>
    settings.style === "freeform" ? settings.effort * movesFor(settings.count) : stepsFor(settings),
  patience,
  recall: { isWanted: ({ style }) => style !== "freeform", traceOf },
  generate(settings, random, budget, supplies, earlier) {
    const pool = poolOf(settings, supplies);
    return settings.style === "freeform"
      ? generateFreeform(settings, pool, random, budget)
      : generateDense(settings, pool, random, budget, earlier);
  },
};

function demands(settings: Settings): Demands {
  const form = settings.style === "freeform" ? freeformTraits(settings) : denseTraits(settings);
  return { claim: "solvable", traits: { ...form, style: settings.style, starters: 0 } };
}
