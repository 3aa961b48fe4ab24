import { test } from "node:test";
import { type Cell, GRADES, mirrored, transposed } from "puzzlepress/kit";
import { conformance, type KindFixtures, type Sample } from "puzzlepress/testing";
import futoshiki from "../src/index.ts";
import type { Puzzle, Sign } from "../src/schema.ts";

const RISING: Sign = { smaller: [0, 0], larger: [1, 0] };

/** A grid of three whose top row starts by rising, with these changes and this solution. */
function record(changes: Partial<Puzzle>, ...rows: string[]): Sample<"futoshiki"> {
  const puzzle = { rows: ["...", "...", "..."], signs: [RISING], ...changes };
  return rows.length > 0 ? { puzzle, solution: { rows } } : { puzzle };
}

function moved(signs: readonly Sign[], move: (cell: Cell) => Cell): Sign[] {
  return signs.map(({ smaller, larger }) => ({ smaller: move(smaller), larger: move(larger) }));
}

const fixtures: KindFixtures<"futoshiki"> = {
  params: [...GRADES.map((grade) => ({ grade })), { size: 4, grade: "hard" }, { size: 7 }],
  broken: {
    "not-square": record({ rows: ["...", "..."] }),
    "digit-too-large": record({ rows: ["4..", "...", "..."] }),
    "sign-misplaced": record({ signs: [{ smaller: [0, 0], larger: [1, 1] }] }),
    "solution-shape": record({}, "12", "21"),
    "given-changed": record({ rows: ["2..", "...", "..."] }, "123", "231", "312"),
    "repeated-digit": record({}, "123", "231", "231"),
    "sign-broken": record({}, "213", "321", "132"),
  },
  symmetries: ({ puzzle: { rows, signs } }) =>
    [
      { rows: transposed(rows), signs: moved(signs, ([x, y]) => [y, x]) },
      { rows: mirrored(rows), signs: moved(signs, ([x, y]) => [rows.length - 1 - x, y]) },
      {
        rows: rows.map((row) =>
          row.replace(/\d/g, (digit) => `${rows.length + 1 - Number(digit)}`),
        ),
        signs: signs.map(({ smaller, larger }) => ({ smaller: larger, larger: smaller })),
      },
    ].map((puzzle) => ({ puzzle })),
};

for (const { name, run } of await conformance(futoshiki, { futoshiki: fixtures })) test(name, run);
