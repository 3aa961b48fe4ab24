import type { Kind } from "../../../../kit/kind.ts";
import { needsOf } from "../../../../words/vocabulary.ts";
import { krissKrossPage } from "../../draw/kriss-kross.ts";
import { sizeMisfit } from "../../draw/room.ts";
import { canonicalKrissKross } from "../canonical.ts";
import { denseSteps } from "../dense/grids.ts";
import { freeformMisfit } from "../freeform/plan.ts";
import { movesFor } from "../freeform/search.ts";
import { generate } from "./generate.ts";
import { type Params, params, plan, type Settings, sourceOf } from "./settings.ts";

export const krissKross: Kind<"kriss-kross", Params, Settings> = {
  name: "kriss-kross",
  summary: "Fit a list of words into a grid in the only way possible",
  generator: {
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
  },
  canonical: canonicalKrissKross,
  page: krissKrossPage,
};
