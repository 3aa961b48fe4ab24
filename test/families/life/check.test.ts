import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { stepLife } from "../../../src/families/life/check/step.ts";
import { anyRows, anySize, blank, withCell } from "../../proof/support/boards.ts";
import {
  anyReverse,
  anyStill,
  nextGeneration,
  predecessorsByBruteForce,
  stillLifesByBruteForce,
} from "../../proof/support/brute-force.ts";
import { VERDICTS } from "../../proof/support/records.ts";
import { count, expectSolutions, outcome } from "../../proof/support/verdicts.ts";

test.each([
  ["life-reverse", anyReverse, predecessorsByBruteForce],
  ["life-still", anyStill, stillLifesByBruteForce],
])("%s has the solutions that brute force finds", (_, records, bruteForce) => {
  const seen = new Set();
  fc.assert(
    fc.property(records, (record) => {
      const solutions = bruteForce(record.puzzle);
      expectSolutions(record, solutions);
      seen.add(Math.min(solutions, 2));
    }),
    { numRuns: 200 },
  );
  expect(seen.size).toBe(3);
});

test("the still lifes in a square are as many as published (OEIS A136278)", () => {
  const inSquare = (side) => count({ kind: "life-still", puzzle: { rows: blank(side, side) } });
  expect([1, 2, 3, 4, 5, 6].map(inSquare)).toEqual([1, 2, 12, 83, 417, 3928]);
});

test("any change to the one solution is refuted", () => {
  const good = VERDICTS.filter(
    ({ kind, expect }) => kind.startsWith("life") && expect === "verified",
  );
  for (const record of good) {
    const { rows } = checkRecord(record).solution;
    for (const [y, row] of rows.entries()) {
      for (const [x, symbol] of [...row].entries()) {
        const solution = { rows: withCell(rows, x, y, symbol === "o" ? "." : "o") };
        expect(checkRecord({ ...record, claim: "solvable", solution }).status).toBe("refuted");
      }
    }
  }
  expect(good).toHaveLength(5);
});

describe("stepping forward", () => {
  test("agrees with the rule on boards of any shape, tiny tori included", () => {
    const boards = anySize(6).chain(([width, height]) => anyRows(width, height, "o."));
    fc.assert(
      fc.property(boards, fc.constantFrom("dead", "torus"), (rows, edges) => {
        expect(stepLife(rows, edges)).toEqual(nextGeneration(rows, edges));
      }),
    );
  });

  test("takes a glider round a torus in four generations a cell", () => {
    const rows = [".o....", "..o...", "ooo...", "......", "......", "......"];
    const after = (generations, edges) =>
      outcome({ kind: "life-forward", puzzle: { edges, rows, generations }, solution: { rows } });
    expect([after(24, "torus"), after(23, "torus"), after(24, "dead")]).toEqual([
      "verified",
      "wrong-generation",
      "wrong-generation",
    ]);
  });
});

describe("a pattern", () => {
  const pattern = (rows, type, period, dx, dy, apgcode) => ({
    kind: "life-pattern",
    puzzle: { rows, type, period, dx, dy, apgcode },
  });
  const glider = [".o.", "..o", "ooo"];
  const pentadecathlon = ["..o....o..", "oo.oooo.oo", "..o....o.."];

  test.each([
    [["oo", "oo"], "still-life", 1, 0, 0, "xs4_33"],
    [["......", "..oo..", ".o..o.", "..oo.."], "still-life", 1, 0, 0, "xs6_696"],
    [["ooo"], "oscillator", 2, 0, 0, "xp2_7"],
    [pentadecathlon, "oscillator", 15, 0, 0, "xp15_4r4z4r4"],
    [glider, "spaceship", 4, 1, 1, "xq4_153"],
    [[".o..o", "o....", "o...o", "oooo."], "spaceship", 4, -2, 0, "xq4_6frc"],
    [["oo..oo...oo.....oo", "oo..oo...oo.....oo"], "still-life", 1, 0, 0, "xs16_33w33x33y133"],
  ])("%j is the %s that its apgcode spells", (...facts) => {
    expect(outcome(pattern(...facts))).toBe("verified");
  });

  test.each([
    [pattern(glider, "spaceship", 8, 2, 2), "wrong-period"],
    [pattern(pentadecathlon, "oscillator", 5, 0, 0), "wrong-period"],
    [pattern(["oo"], "still-life", 1, 0, 0), "wrong-period"],
    [pattern(glider, "spaceship", 4, 1, -1), "wrong-displacement"],
    [pattern(glider, "spaceship", 4, 1, 1, "xp4_153"), "wrong-apgcode"],
    [pattern(glider, "spaceship", 4, 1, 1, "xq4_1 53"), "wrong-apgcode"],
    [pattern(["oo", "oo"], "still-life", 1, 0, 0, "xs5_33"), "wrong-apgcode"],
  ])("that is misdescribed is refuted (%#)", (record, rule) => {
    expect(outcome(record)).toBe(rule);
  });
});
