import type { Generator } from "../../../../kit/kind.ts";
import { needsOf } from "../../../../words/vocabulary.ts";
import { spareList } from "../clued/answers.ts";
import { gridTrace } from "../clued/history.ts";
import { withSecret } from "../secret.ts";
import { generateArrowword, stepsFor } from "./generate.ts";
import { listFor, type Params, params, plan, type Settings, withTheme } from "./settings.ts";
import { misfit } from "./size.ts";

/** In attempts: about five seconds. */
const PATIENCE = 2;

const gridGenerator: Generator<"arrowword", Params, Settings> = {
  version: 1,
  params,
  withTheme,
  needs(asked, language) {
    const [words, { theme, block }] = [listFor(asked, language), asked];
    return needsOf(words, theme, block, spareList({ words, theme }));
  },
  plan,
  demands: ({ width, height }) => ({ claim: "solvable", traits: { width, height } }),
  misfit,
  steps: stepsFor,
  recall: {
    isWanted: () => true,
    traceOf: ({ puzzle, solution }) => gridTrace((solution ?? puzzle).rows, puzzle.clues),
  },
  generate: generateArrowword,
};

export const arrowwordGenerator = {
  ...withSecret(gridGenerator, plan),
  // A solution word needs no more: an attempt goes on until a grid has its letters.
  patience: () => PATIENCE,
};
