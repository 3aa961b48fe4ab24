import { describe, expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { sudoku } from "../../../src/families/sudoku/kinds.ts";
import { exampleFor } from "../../../src/families/sudoku/lessons/examples.ts";
import { LANGUAGES } from "../../../src/kit/language.ts";
import { BEYOND, made, ROWS, SOLVED, several } from "./support.ts";

const EN = { language: "en" } as const;
const lessonFor = (...puzzles) =>
  sudoku.page
    .lesson(puzzles, EN)
    .map((passage) => passage.text ?? "")
    .join("\n");
const hintFor = ({ puzzle, solution }, locale = EN) => sudoku.page.hint(puzzle, solution, locale);

describe("a lesson", () => {
  test("has a sound example for each variant and size", () => {
    for (const size of [4, 6, 9]) {
      for (const houses of [{}, { diagonals: true }, { regions: [] }]) {
        const { puzzle, solution } = exampleFor([{ rows: Array(size), ...houses }]);
        expect(Object.keys(puzzle)).toEqual(["rows", ...Object.keys(houses)]);
        expect(checkRecord({ kind: "sudoku", puzzle, solution }).status).toBe("verified");
      }
    }
  });

  test("states the rules of its own puzzles only", () => {
    const [diagonal, large] = [{ variant: "diagonal" }, { size: 12 }].map(
      (params) => made({ ...params, grade: "easy" }).puzzle,
    );
    expect(lessonFor({ rows: ROWS })).not.toMatch(/diagonal|region|letters|stuck/);
    expect(lessonFor(diagonal)).toMatch(/Each of the two shaded diagonals/);
    expect(lessonFor(diagonal, large)).toMatch(
      /letters A to C[\s\S]*Where the two diagonals are shaded/,
    );
  });

  test("teaches wings only for hard puzzles, and supposing only beyond them", () => {
    const [medium, hard] = ["medium", "hard"].map((grade) =>
      lessonFor(...several(6, { grade }).map(({ puzzle }) => puzzle)),
    );
    expect(medium).toMatch(/Locked candidates/);
    expect(medium).not.toMatch(/wing/);
    expect(hard).toMatch(/XY-wing/);
    expect(hard).not.toMatch(/suppose/);
    expect(lessonFor({ rows: BEYOND })).toMatch(/suppose/);
  });
});

describe("a hint", () => {
  test("names the first single", () => {
    // The top left box has three empty cells, and two are in column 3, which has its 8.
    const hint = hintFor({ puzzle: { rows: ROWS }, solution: { rows: SOLVED.match(/.{9}/g) } });
    expect(hint).toBe("Row 2, column 2 is the only place for 8 in its box.");
  });

  test("goes on to a step of the puzzle's own grade, and a wing rules out a wrong symbol", () => {
    for (const medium of several(6, { grade: "medium" })) {
      expect(hintFor(medium)).toMatch(/stuck, look in .*(every place|two cells)/);
    }
    const hard = several(6, { grade: "hard" });
    const wings = hard.flatMap((record) => {
      expect(hintFor(record)).toMatch(/stuck, look .*(wing|swordfish|three cells)/);
      const [, symbol, row, column] =
        /rules out (.) in row (.), column (.)/.exec(hintFor(record)) ?? [];
      return symbol ? [symbol === record.solution.rows[row - 1][column - 1]] : [];
    });
    expect(new Set(wings)).toEqual(new Set([false]));
  });

  test("is worded in every language", () => {
    const records = several(4, { variant: "diagonal", size: 6, grade: "hard" });
    const wordings = LANGUAGES.map((language) =>
      records.map((record) => hintFor(record, { language })).join(),
    );
    expect(new Set(wordings).size).toBeGreaterThanOrEqual(4);
  });
});
