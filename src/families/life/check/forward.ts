import type { Checker } from "../../../proof/checker.ts";
import { forwardPuzzleSchema, lifeSolutionSchema } from "../schema.ts";
import { MOST_STEPPED_CELLS, mismatch, requireCellsAtMost, wrongSize } from "./clues.ts";
import { countOf, LIVE, STEPS_PER_CELL, sizeOf, stepLife } from "./step.ts";

const RULES = ["solution-shape", "wrong-generation"] as const;

/** The rule leaves no choice, so there is always exactly one solution. */
export const forwardChecker: Checker<"life-forward", (typeof RULES)[number]> = {
  kind: "life-forward",
  puzzle: forwardPuzzleSchema,
  solution: lifeSolutionSchema,
  rules: RULES,
  claims: ["unique", "solvable"],
  respell: ({ puzzle }) => ({ puzzle: { edges: "dead", ...puzzle } }),
  traitsOf: ({ edges, rows, generations }) => ({
    ...sizeOf(rows),
    edges,
    generations,
    liveCells: countOf(rows, LIVE),
  }),
  read({ edges, rows: first, generations }, budget) {
    requireCellsAtMost(MOST_STEPPED_CELLS, first);
    budget.spend(STEPS_PER_CELL * first.length * first[0].length * generations);
    let last = first;
    for (let generation = 0; generation < generations; generation++) last = stepLife(last, edges);
    const differs = `The solution differs from generation ${generations}`;
    return {
      faultIn: ({ rows }) =>
        wrongSize(rows, last) ?? mismatch("wrong-generation", differs, rows, last),
      solutions: () => [{ rows: last }],
    };
  },
};
