import { test } from "vitest";
import { nonogram } from "../../../src/families/nonogram/index.ts";
import { symmetries } from "../../../src/kit/symmetry.ts";
import { conformance, type Fixtures } from "../../../src/testing/index.ts";
import { BROKEN } from "./broken.ts";
import { cluesOf } from "./support.ts";

const REPAIRED = {
  puzzle: {
    ...cluesOf(["#..##", ".#.##", "..#.."]),
    givens: [
      { at: [1, 1], filled: true },
      { at: [2, 0], filled: false },
      { at: [2, 2], filled: true },
    ],
  },
};

const fixtures: Fixtures = {
  nonogram: {
    broken: BROKEN.nonogram,
    params: [
      { grade: "easy", width: 10 },
      { grade: "medium", width: 20, height: 15 },
      { grade: "hard", picture: "animals" },
      { width: 5 },
    ],
    samples: [REPAIRED],
    symmetries: ({ puzzle, solution }) =>
      puzzle.givens
        ? []
        : [...symmetries(solution.rows), solution.rows.map((row) => `..${row}`)].map((rows) => ({
            puzzle: cluesOf(rows),
          })),
  },
};

for (const { name, run } of await conformance(nonogram, fixtures)) test(name, run);
