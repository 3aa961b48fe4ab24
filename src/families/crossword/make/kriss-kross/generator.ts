import type { Generator } from "../../../../kit/kind.ts";
import { needsOf } from "../../../../words/vocabulary.ts";
import { denseSteps } from "../dense/grids.ts";
import { freeformMisfit } from "../freeform/plan.ts";
import { movesFor } from "../freeform/search.ts";
import { sizeMisfit } from "../room.ts";
import { generate } from "./generate.ts";
import { type Params, params, plan, type Settings, sourceOf } from "./settings.ts";

export const krissKrossGenerator: Generator<"kriss-kross", Params, Settings> = {
  version: 1,
  params,
  needs: (asked) => needsOf(sourceOf(asked), asked.block),
  plan,
  misfit: (settings, page) =>
    settings.style === "freeform"
      ? freeformMisfit(settings, page, false)
      : sizeMisfit(settings, page, false),
  steps: (settings) =>
    settings.style === "freeform"
      ? settings.effort * movesFor(settings.count)
      : denseSteps(settings),
  generate,
};
