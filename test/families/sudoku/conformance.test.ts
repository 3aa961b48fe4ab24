import { test } from "vitest";
import { sudoku } from "../../../src/families/sudoku/index.ts";
import { symmetries } from "../../../src/kit/symmetry.ts";
import { conformance, type Fixtures } from "../../../src/testing/index.ts";
import { BROKEN } from "./broken.ts";

const fixtures: Fixtures = {
  sudoku: {
    broken: BROKEN.sudoku,
    params: [
      { grade: "hard" },
      { grade: "medium", variant: "diagonal" },
      { grade: "easy", variant: "jigsaw", size: 6 },
      { size: 4 },
      { grade: "easy", size: 16, symmetry: "quarter-turn" },
    ],
    symmetries: ({ puzzle }) =>
      symmetries(puzzle.rows).map((rows, at) => ({
        puzzle: { ...puzzle, rows, regions: puzzle.regions && symmetries(puzzle.regions)[at] },
      })),
  },
};

for (const { name, run } of await conformance(sudoku, fixtures)) test(name, run);
