import { test } from "vitest";
import { life } from "../../../src/families/life/index.ts";
import { mirrored, symmetries, transposed } from "../../../src/kit/symmetry.ts";
import { conformance, type Fixtures } from "../../../src/testing/index.ts";
import { BROKEN } from "./broken.ts";

const turned = ({ puzzle }) =>
  symmetries(puzzle.rows).map((rows) => ({ puzzle: { ...puzzle, rows } }));

const fixtures: Fixtures = {
  "life-reverse": {
    broken: BROKEN["life-reverse"],
    params: [{ grade: "easy" }, { grade: "hard", clues: "lines", edges: "torus", width: 6 }],
    symmetries: ({ puzzle }) => {
      const { next, givens, rowCounts, columnCounts } = puzzle;
      return [
        {
          next: mirrored(next),
          givens: mirrored(givens),
          columnCounts: columnCounts?.toReversed(),
        },
        {
          next: transposed(next),
          givens: transposed(givens),
          rowCounts: columnCounts,
          columnCounts: rowCounts,
        },
      ].map((changes) => ({ puzzle: { ...puzzle, ...changes } }));
    },
  },
  "life-still": {
    broken: BROKEN["life-still"],
    params: [
      { grade: "easy", picture: "cat" },
      { grade: "hard", width: 6 },
    ],
    symmetries: turned,
  },
  "life-forward": {
    broken: BROKEN["life-forward"],
    params: [
      { grade: "easy" },
      { grade: "hard", edges: "torus" },
      { secret: "Go on", grade: "medium" },
    ],
    symmetries: turned,
  },
  "life-pattern": {
    broken: BROKEN["life-pattern"],
    params: [{ grade: "medium" }, { type: "spaceship" }],
    symmetries: ({ puzzle }) => [
      { puzzle: { ...puzzle, rows: transposed(puzzle.rows), dx: puzzle.dy, dy: puzzle.dx } },
    ],
  },
};

for (const { name, run } of await conformance(life, fixtures)) test(name, run);
