import type { Checker, Fault } from "../../../proof/checker.ts";
import type { Rows } from "../../../proof/grid.ts";
import {
  type ForwardPuzzle,
  forwardPuzzleSchema,
  forwardSolutionSchema,
  type Secret,
} from "../schema.ts";
import { MOST_STEPPED_CELLS, mismatch, requireCellsAtMost, wrongSize } from "./clues.ts";
import { countOf, LIVE, STEPS_PER_CELL, sizeOf, stepLife } from "./step.ts";

const RULES = ["solution-shape", "wrong-generation", "wrong-secret"] as const;

/** The rule leaves no choice, so there is always exactly one solution. */
export const forwardChecker: Checker<"life-forward", (typeof RULES)[number]> = {
  kind: "life-forward",
  puzzle: forwardPuzzleSchema,
  solution: forwardSolutionSchema,
  rules: RULES,
  claims: ["unique", "solvable"],
  respell: ({ puzzle }) => ({ puzzle: { edges: "dead", ...puzzle } }),
  traitsOf: (puzzle) => ({
    ...sizeOf(puzzle.rows),
    edges: puzzle.edges,
    generations: puzzle.generations,
    liveCells: countOf(puzzle.rows, LIVE),
    secretPlace: puzzle.secret?.place ?? 0,
    // A job knows what each letter looks like, and holds the last generation to that.
    ...(puzzle.secret && { letter: lastOf(puzzle).join("/") }),
  }),
  read(puzzle, budget) {
    const { rows: first, generations, secret } = puzzle;
    requireCellsAtMost(MOST_STEPPED_CELLS, first);
    budget.spend(STEPS_PER_CELL * first.length * first[0].length * generations);
    const last = lastOf(puzzle);
    const differs = `The solution differs from generation ${generations}`;
    return (
      placeMissing(secret) ?? {
        faultIn: ({ rows, secret: words }) =>
          wrongSize(rows, last) ??
          mismatch("wrong-generation", differs, rows, last) ??
          wordsUnfit(words, secret),
        isSame: (one, other) => String(one.rows) === String(other.rows),
        solutions: () => [{ rows: last }],
      }
    );
  },
};

function lastOf({ edges, rows, generations }: ForwardPuzzle): Rows {
  let last = rows;
  for (let generation = 0; generation < generations; generation++) last = stepLife(last, edges);
  return last;
}

function placeMissing(secret?: Secret): Fault<"wrong-secret"> | undefined {
  const boxes = secret?.lengths.reduce((sum, length) => sum + length) ?? 0;
  if (!secret || secret.place <= boxes) return undefined;
  return { rule: "wrong-secret", detail: `The secret has no letter ${secret.place}.` };
}

function wordsUnfit(words?: string, secret?: Secret): Fault<"wrong-secret"> | undefined {
  const lengths = words?.split(" ").map((word) => [...word].length);
  if (!lengths || String(lengths) === String(secret?.lengths)) return undefined;
  return { rule: "wrong-secret", detail: "The solution's secret does not fit the puzzle's boxes." };
}
