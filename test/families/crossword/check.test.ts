import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { withCell } from "../../proof/support/boards.ts";
import { anyFillIn, fillingsByBruteForce } from "../../proof/support/brute-force.ts";
import { fillIn, fixtureLines, runsIn } from "../../proof/support/records.ts";
import { count, expectSolutions, outcome } from "../../proof/support/verdicts.ts";

const krissKross = (rows, words) => ({ kind: "kriss-kross", puzzle: { rows, words } });

describe("a kriss-kross", () => {
  test("has the solutions that brute force finds", () => {
    const seen = new Set();
    fc.assert(
      fc.property(anyFillIn, (record) => {
        const solutions = fillingsByBruteForce(record.puzzle);
        expectSolutions(record, solutions);
        seen.add(Math.min(solutions, 2));
      }),
      { numRuns: 200 },
    );
    expect(seen.size).toBe(3);
  });

  test("counts a word listed twice as one word, written twice", () => {
    expect(count(krissKross(["...", ".##", ".##"], ["ABC", "ABC"]))).toBe(1);
    expect(count(krissKross(["...", ".##", ".##"], ["ABC"]))).toBe(0);
  });

  test("takes one code point for a cell, in any script", () => {
    const verdict = checkRecord(krissKross(["...", "##.", "##Ж"], ["𐐀ÖŁ", "Ł𐐀Ж"]));
    expect(verdict.solution).toEqual({ rows: ["𐐀ÖŁ", "##𐐀", "##Ж"] });
  });

  test("says so when the list lacks words of some length", () => {
    expect(checkRecord(krissKross(["..."], ["WOLF"])).detail).toBe(
      "The grid has 1 run of 3 cells, but the list has 0 such words.",
    );
  });

  test.each(["us15_72a", "us15_78b"])("as dense as %s takes few steps", (name) => {
    const record = fillIn(fixtureLines(`grids/${name}.txt`), "EEEAATTSSRROINLD", 1);
    const { solution } = checkRecord(record, { steps: 1_000_000 });
    expect(runsIn(solution.rows).sort()).toEqual(record.puzzle.words);
  });

  test("is refuted by any change to a letter of its solution", () => {
    const record = fillIn(fixtureLines("grids/sq5.txt"), "ABCDEFGH", 2);
    const { rows } = checkRecord({ ...record, claim: "solvable" }).solution;
    const place = fc.nat(4);
    fc.assert(
      fc.property(place, place, fc.constantFrom(..."ABCDEFGH#"), (x, y, letter) => {
        fc.pre(rows[y][x] !== letter);
        const solution = { rows: withCell(rows, x, y, letter) };
        expect(checkRecord({ ...record, claim: "solvable", solution }).status).toBe("refuted");
      }),
    );
  });
});

describe("a crossword", () => {
  const clues = (...numbers) => numbers.map((number) => ({ number, clue: "A clue" }));
  const lattice = (changes = {}) => ({
    kind: "crossword",
    puzzle: {
      rows: [".....", ".#.#.", ".....", ".#.#.", "....."],
      across: clues(1, 4, 5),
      down: clues(1, 2, 3),
      ...changes,
    },
    solution: { rows: ["SPASM", "H#R#A", "AMEND", "R#N#A", "PSALM"] },
  });

  test("is held to the style that it names", () => {
    const styles = [undefined, "freeform", "british", "american"];
    expect(styles.map((style) => outcome(lattice({ style })))).toEqual([
      "verified",
      "verified",
      "verified",
      "unchecked-cell",
    ]);
  });

  test("may not leave two cells in a row unchecked in the British style", () => {
    const rows = ["....", ".##.", ".##.", "...."];
    expect(checkRecord(lattice({ rows, style: "british" })).detail).toMatch(/two cells in a row/);
  });

  test.each([
    ["5", "verified"],
    ["2,3", "verified"],
    ["1-2, 2", "verified"],
    ["2,2", "enumeration"],
    ["0,5", "enumeration"],
    ["five", "enumeration"],
    ["", "enumeration"],
  ])("with the enumeration '%s' for five letters is %s", (enumeration, due) => {
    const across = [{ number: 1, clue: "A clue", enumeration }, ...clues(4, 5)];
    expect(outcome(lattice({ across }))).toBe(due);
  });

  test("needs each clue once, in order", () => {
    for (const down of [clues(1, 2), clues(1, 2, 3, 4), clues(1, 3, 2), clues(1, 2, 2)]) {
      expect(outcome(lattice({ down }))).toBe("numbering");
    }
  });

  test("is never said to be unique, and is not counted", () => {
    expect(outcome({ ...lattice(), claim: "unique" })).toBe("claim-not-possible");
    expect(count(lattice())).toBe("not-countable");
  });
});
