import type { Generator } from "../../../../kit/kind.ts";
import type { Demands } from "../../../../proof/demands.ts";
import { needsOf } from "../../../../words/vocabulary.ts";
import { denseSteps, denseTraits, mostEntries } from "../dense/grids.ts";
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
  sourceOf,
  withTheme,
} from "./settings.ts";
import { mostStarters } from "./starters.ts";

export const krissKrossGenerator: Generator<"kriss-kross", Params, Settings> = {
  version: 5,
  params,
  withTheme,
  needs: (asked) => needsOf(sourceOf(asked), asked.block),
  plan,
  demands,
  misfit: (settings, page) =>
    settings.style === "freeform"
      ? freeformMisfit(settings, page, false)
      : sizeMisfit(settings, page, false),
  steps: (settings) =>
    settings.style === "freeform"
      ? settings.effort * movesFor(settings.count)
      : denseSteps(settings),
  patience,
  generate,
};

function demands(settings: Settings): Demands {
  const [form, mostWords] =
    settings.style === "freeform"
      ? [freeformTraits(settings), settings.count]
      : [{ ...denseTraits(settings), [settings.style]: true }, mostEntries(settings)];
  const starters = { most: mostStarters(mostWords, settings.grade) };
  return { claim: "unique", traits: { ...form, starters } };
}
