import type { Generator } from "../../../../kit/kind.ts";
import type { Demands } from "../../../../proof/demands.ts";
import { needsOf } from "../../../../words/vocabulary.ts";
import { denseSteps, denseTraits } from "../dense/grids.ts";
import { freeformMisfit, freeformTraits } from "../freeform/plan.ts";
import { movesFor } from "../freeform/search.ts";
import { sizeMisfit } from "../room.ts";
import { generate } from "./generate.ts";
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
  version: 2,
  params,
  withTheme,
  needs: (asked, language) =>
    needsOf(styleAndWords(asked, language).words, asked.theme, asked.block),
  plan,
  demands,
  misfit: (settings, page) =>
    settings.style === "freeform"
      ? freeformMisfit(settings, page, true)
      : sizeMisfit(settings, page, true),
  steps: (settings) =>
    settings.style === "freeform"
      ? settings.effort * movesFor(settings.count)
      : denseSteps(settings),
  patience,
  generate,
};

function demands(settings: Settings): Demands {
  const form = settings.style === "freeform" ? freeformTraits(settings) : denseTraits(settings);
  return { claim: "solvable", traits: { ...form, style: settings.style, starters: 0 } };
}
