import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadMask } from "../../../src/art/masks/load.ts";
import { fitMask } from "../../../src/art/silhouette.ts";
import { checkRecord } from "../../../src/check.ts";
import { forwardKind, reverseKind, stillKind } from "../../../src/families/life/kinds.ts";
import {
  type Problem,
  reverseProblem,
  stillProblem,
} from "../../../src/families/life/model/clues.ts";
import { deduce, LONGEST_CHAIN } from "../../../src/families/life/model/deduction.ts";
import { countOf } from "../../../src/families/life/model/grid.ts";
import { mirrored, symmetries, transposed } from "../../../src/kit/symmetry.ts";
import { GRADES, type Grade } from "../../../src/proof/record.ts";
import { attempt, make } from "../../support/kind.ts";

const SIZES = [{ width: 5 }, { width: 9, height: 6 }];

/** Reasoning of its own grade finishes it, from a single clue, and that of the grade below does not. */
function expectNeeds(grade: Grade, problem: Problem, solution?: { rows: readonly string[] }) {
  const { states, steps } = deduce(problem, LONGEST_CHAIN[grade]);
  expect(steps[0].chain).toHaveLength(1);
  expect(Array.from(states, (state) => ".o?"[state]).join("")).toBe(solution?.rows.join(""));
  const below = GRADES[GRADES.indexOf(grade) - 1];
  if (below) expect(deduce(problem, LONGEST_CHAIN[below]).isFinished).toBe(false);
}

describe.each(GRADES)("%s", (grade) => {
  const variants = [{}, { edges: "torus" }, { clues: "lines" }, { edges: "torus", clues: "lines" }];

  test.each(variants)("life-reverse with %j has one answer and needs its grade", (variant) => {
    for (const size of SIZES) {
      const record = make(reverseKind, { grade, ...size, ...variant });
      expect([record.grade, checkRecord(record).status]).toEqual([grade, "verified"]);
      expect(record.puzzle.rowCounts !== undefined).toBe("clues" in variant);
      expectNeeds(grade, reverseProblem(record.puzzle), record.solution);
    }
  });

  test.each(SIZES)(
    "life-still of %j has one answer, needs its grade and is well filled",
    (size) => {
      const record = make(stillKind, { grade, ...size });
      expect([record.grade, checkRecord(record).status]).toEqual([grade, "verified"]);
      expectNeeds(grade, stillProblem(record.puzzle), record.solution);
      const rows = record.solution?.rows ?? [];
      expect(countOf(rows, "o") / countOf(rows, "o.")).toBeGreaterThanOrEqual(0.3);
    },
  );

  test.each([{}, { width: 5 }, { width: 15 }, { edges: "torus", generations: 2 }])(
    "life-forward with %j is verified",
    (params) => {
      const record = make(forwardKind, { grade, ...params });
      expect([record.grade, checkRecord(record).status]).toEqual([grade, "verified"]);
    },
  );
});

test.each([reverseKind, stillKind])("the largest $name is verified", (kind) => {
  expect(checkRecord(make(kind, { grade: "medium", width: 15 })).status).toBe("verified");
});

test("a medium puzzle is short of suppositions, even where no grade was asked for", () => {
  const records = Array.from({ length: 60 }, (_, seed) => make(reverseKind, { width: 5 }, seed));
  const medium = records.filter(({ grade }) => grade === "medium");
  expect(Math.max(...medium.map(({ measures }) => Number(measures.suppositions)))).toBe(2);
});

test("a puzzle with two answers is never finished", () => {
  const rows = ["????", "?oo?", "????", "????"];
  expect(deduce(stillProblem({ rows }), LONGEST_CHAIN.hard).isFinished).toBe(false);
});

test.each([
  [{ grade: "hard", width: 5, generations: 1 }, /cannot be hard/],
  [{ grade: "easy", generations: 8 }, /cannot be easy/],
])("life-forward refuses %j", (params, message) => {
  expect(() => attempt(forwardKind, params, 1)).toThrow(message);
});

describe("a hidden picture", async () => {
  const heart = await loadMask("heart", { folder: "." });
  const supplies = { mask: () => heart };

  test.each(["cells", "lines"])("is the answer of different puzzles with %s", (clues) => {
    const records = [1, 2].map((seed) =>
      make(reverseKind, { mask: "heart", clues, width: 11 }, seed, { supplies }),
    );
    const picture = fitMask(heart, { width: 11, height: 11 }).map((row) =>
      row.replaceAll("#", "o"),
    );
    for (const record of records) {
      expect([record.solution?.rows, checkRecord(record).status]).toEqual([picture, "verified"]);
    }
    expect(new Set(records.map(({ puzzle }) => reverseKind.canonical(puzzle))).size).toBe(2);
  });

  test("is by default told by counts, and so has few cells given", () => {
    const { puzzle } = make(reverseKind, { mask: "heart" }, 1, { supplies });
    expect(puzzle.rowCounts).toBeDefined();
    expect(countOf(puzzle.givens, "o")).toBeLessThan(10);
  });

  test("that vanishes on the board is refused", () => {
    const thread = { mask: () => ({ rows: ["#".repeat(200)] }) };
    expect(() => attempt(reverseKind, { mask: "thread" }, 1, { supplies: thread })).toThrow(
      /bolder/,
    );
  });
});

test("life-reverse is the same puzzle when turned or mirrored, counts and all", () => {
  const { puzzle } = make(reverseKind, { clues: "lines", width: 7, height: 5 });
  const { next, givens, rowCounts, columnCounts } = puzzle;
  const turned = {
    ...puzzle,
    next: mirrored(transposed(next)),
    givens: mirrored(transposed(givens)),
    rowCounts: columnCounts,
    columnCounts: rowCounts?.toReversed(),
  };
  const form = reverseKind.canonical(puzzle);
  expect(reverseKind.canonical(turned)).toBe(form);
  expect(reverseKind.canonical({ ...puzzle, edges: "torus" })).not.toBe(form);
  expect(reverseKind.canonical({ ...puzzle, rowCounts: undefined })).not.toBe(form);
});

const rotated = <Item>(items: readonly Item[], by: number) => [
  ...items.slice(by),
  ...items.slice(0, by),
];
const shifted = (rows: readonly string[], dx: number, dy: number) =>
  rotated(rows, dy).map((row) => rotated([...row], dx).join(""));

test.each(["torus", "dead"])("a shifted life-reverse is the same on a torus only: %s", (edges) => {
  const { puzzle } = make(reverseKind, { edges, clues: "lines", width: 7, height: 5 });
  const { next, givens, rowCounts = [], columnCounts = [] } = puzzle;
  const moved = {
    ...puzzle,
    next: shifted(next, 3, 2),
    givens: shifted(givens, 3, 2),
    rowCounts: rotated(rowCounts, 2),
    columnCounts: rotated(columnCounts, 3),
  };
  const form = reverseKind.canonical(puzzle);
  expect(reverseKind.canonical(moved) === form).toBe(edges === "torus");
  expect(reverseKind.canonical({ ...moved, next })).not.toBe(form);
});

test("the form of a torus is the least of all its turns, mirrors and shifts", () => {
  const row = fc.constantFrom("....", "o...", "o.o.", ".o.o", "oo.o");
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 9 }), (rows) => {
      const all = symmetries(rows).flatMap((image) =>
        image.flatMap((line, dy) => Array.from(line, (_, dx) => String(shifted(image, dx, dy)))),
      );
      const form = forwardKind.canonical({ edges: "torus", rows, generations: 1 });
      expect(form).toBe(`torus 1 ${all.sort()[0]}`);
    }),
    { numRuns: 500 },
  );
});

test("seeds keep their puzzles", () => {
  const puzzles = [reverseKind, stillKind, forwardKind].map((kind) =>
    JSON.stringify(make(kind, { grade: "medium", width: 5 }).puzzle).replaceAll('"', ""),
  );
  expect(puzzles).toMatchInlineSnapshot(`
    [
      "{edges:dead,next:[..ooo,.o...,o...o,..o.o,...o.],givens:[?..??,?o??.,?.?.?,?.???,??.?o]}",
      "{rows:[??4??,4?5??,??55?,?????,0?2??]}",
      "{edges:dead,rows:[ooo..,.oooo,.o..o,o...o,.o.oo],generations:4}",
    ]
  `);
});
