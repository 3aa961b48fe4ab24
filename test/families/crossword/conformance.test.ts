import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, test } from "vitest";
import { crossword } from "../../../src/families/crossword/index.ts";
import { cluedPuzzle } from "../../../src/families/crossword/model/numbering.ts";
import { transposed } from "../../../src/kit/symmetry.ts";
import { conformance, type Fixtures } from "../../../src/testing/index.ts";
import { BROKEN } from "./broken.ts";
import { BROKEN as BROKEN_ARROWWORDS } from "./broken-arrowwords.ts";
import { bundled } from "./support.ts";

// The hardest grade takes the most room. The other tests go through the rest.
const params = [{ grade: "hard", effort: 1, secret: true }];

// Each language reads the list anew, and a whole lexicon would take five times as long.
const shortWords = (await bundled("german", "de")).entries.filter(({ word }) => word.length < 6);
const folder = mkdtempSync(join(tmpdir(), "puzzlepress-"));
writeFileSync(
  join(folder, "short.txt"),
  shortWords.map((it) => `${it.word} - ${it.clue}\n`).join(""),
);
afterAll(() => rmSync(folder, { recursive: true }));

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
    params: [{ words: "short.txt", width: 5, height: 5, secret: "Eis" }],
    folder,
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
