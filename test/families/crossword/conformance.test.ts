import { test } from "vitest";
import { crossword } from "../../../src/families/crossword/index.ts";
import { cluedPuzzle } from "../../../src/families/crossword/model/numbering.ts";
import { transposed } from "../../../src/kit/symmetry.ts";
import { conformance, type Fixtures } from "../../../src/testing/index.ts";
import { BROKEN } from "./broken.ts";
import { BROKEN as BROKEN_ARROWWORDS } from "./broken-arrowwords.ts";

// The hardest grade takes the most room. The other tests go through the rest.
const params = [{ grade: "hard", effort: 1, secret: true }];

const fixtures: Fixtures = {
  "kriss-kross": {
    broken: BROKEN["kriss-kross"],
    params,
    symmetries: ({ puzzle }) => [
      {
        puzzle: {
          ...puzzle,
          rows: transposed(puzzle.rows),
          words: puzzle.words.toReversed(),
          secret: undefined,
        },
      },
    ],
  },
  crossword: {
    broken: BROKEN.crossword,
    params: [...params, { words: "pictures", use: 6, effort: 1 }],
    symmetries: ({ solution }) => {
      const rows = transposed(solution.rows);
      const puzzle = cluedPuzzle(rows, "freeform", () => ({ clue: "Another clue" }));
      return [{ puzzle, solution: { rows } }];
    },
  },
  arrowword: {
    broken: BROKEN_ARROWWORDS.arrowword,
    params: [{ words: "german", width: 6, height: 6, secret: "Reis" }],
    symmetries: ({ puzzle, solution }) => {
      const clues = puzzle.clues.map(({ at, start, direction }) => ({
        at: at.toReversed(),
        start: start.toReversed(),
        direction: direction === "across" ? "down" : "across",
        clue: "Another clue",
      }));
      const [rows, filled] = [puzzle.rows, solution.rows].map(transposed);
      return [{ puzzle: { rows, clues }, solution: { rows: filled } }];
    },
  },
};

for (const { name, run } of await conformance(crossword, fixtures)) test(name, run);
