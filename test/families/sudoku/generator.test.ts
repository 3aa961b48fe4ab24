import { describe, expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { sudoku } from "../../../src/families/sudoku/kinds.ts";
import { mirrored, transposed } from "../../../src/kit/symmetry.ts";
import { GRADES } from "../../../src/proof/record.ts";
import { BEYOND, made, several } from "./support.ts";

const turned = (rows) => mirrored(transposed(rows));
const patternOf = (rows) => rows.map((row) => row.replace(/[^.]/g, "x"));

test.each([
  ...["classic", "diagonal", "jigsaw"].flatMap((variant) => [
    { variant, size: 4, grade: "easy" },
    { variant, size: 6, grade: "medium" },
    { variant, size: 9, grade: "hard" },
    { variant, size: 12, grade: "medium" },
  ]),
  { variant: "diagonal", size: 16, grade: "easy" },
])(
  "a $grade $variant sudoku of size $size has one solution, and rates as it was made",
  (params) => {
    const { puzzle, solution, grade, measures } = made(params);
    expect(checkRecord({ kind: "sudoku", puzzle, solution }).status).toBe("verified");
    expect(grade).toBe(params.grade);
    expect(sudoku.rate(puzzle, solution, undefined)).toEqual({ grade, score: measures.score });
  },
);

test.each([
  [undefined, (rows) => turned(turned(rows))],
  ["quarter-turn", turned],
  ["mirror", mirrored],
  ["diagonal", transposed],
])("with the symmetry %s, the givens are their own image", (symmetry, image) => {
  const pattern = patternOf(made({ grade: "easy", symmetry }).puzzle.rows);
  expect(image(pattern)).toEqual(pattern);
  const loose = patternOf(made({ grade: "easy", symmetry: "none" }).puzzle.rows);
  expect(image(loose)).not.toEqual(loose);
});

test("every puzzle of a grade scores below every puzzle of the next", () => {
  const [easy, medium, hard] = GRADES.map((grade) =>
    several(12, { grade }).map(({ measures }) => measures.score),
  );
  expect(Math.max(...easy)).toBeLessThan(Math.min(...medium));
  expect(Math.max(...medium)).toBeLessThan(Math.min(...hard));
});

test("no region of a jigsaw is a plain rectangle", () => {
  for (const { puzzle } of several(8, { variant: "jigsaw", size: 6, grade: "easy" })) {
    for (const label of "abcdef") {
      const span = (lines) => lines.filter((line) => line.includes(label)).length;
      expect(span(puzzle.regions) * span(transposed(puzzle.regions))).toBeGreaterThan(6);
    }
  }
});

test("a seed gives the puzzle that this version has always given", () => {
  expect([
    sudoku.generator.version,
    made({ grade: "medium" }).puzzle.rows.join(""),
  ]).toMatchInlineSnapshot(`
    [
      1,
      "15..9...2.2716...9...5..........3.2...8...7...4.2..........5...5...7649.9...2..17",
    ]
  `);
});

describe("params that cannot work are refused with a remedy", () => {
  test.each([
    [{ size: 8 }, /size: must be 4, 6, 9, 12 or 16/],
    [{ size: 4, grade: "medium" }, /grade: .*always easy\. Raise size/],
  ])("%j", (params, message) => {
    expect(() => made(params)).toThrow(message);
  });
});

describe("the rating of anyone's puzzle", () => {
  const rated = (puzzle) =>
    sudoku.rate(puzzle, checkRecord({ kind: "sudoku", puzzle }).solution, undefined);

  test("is hard, and higher still, beyond the techniques", () => {
    const beyond = { rows: BEYOND };
    expect(rated(beyond).grade).toBe("hard");
    expect(rated(beyond).score).toBeGreaterThan(made({ grade: "medium" }).measures.score);
  });

  test("is nothing for a full grid", () => {
    expect(rated(made({ size: 4 }).solution)).toEqual({ grade: "easy", score: 0 });
  });

  test("covers forms that the generator never makes", () => {
    const upright = { rows: transposed(made({ size: 6, grade: "hard" }).puzzle.rows), box: [2, 3] };
    expect(rated(upright).grade).toBe("hard");
    expect(rated({ rows: ["12.", "...", "..."], regions: ["aab", "abb", "ccc"] }).grade).toBe(
      "easy",
    );
  });
});
