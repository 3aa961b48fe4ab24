import fc from "fast-check";
import { expect, it } from "vitest";
import { stepLife } from "../../src/families/life/check/step.ts";
import { repair } from "../../src/index.ts";
import { puzzlepress } from "../support/cli.ts";
import { AMBIGUOUS_FILL_IN } from "./samples.ts";

it("mends a typed kriss-kross with one letter, and what it prints verifies", () => {
  const { status, stdout, stderr } = puzzlepress(["repair"], { input: AMBIGUOUS_FILL_IN });
  expect([status, stderr]).toEqual([0, expect.stringContaining("with 1 more given")]);
  expect(JSON.parse(stdout).puzzle.rows.join("").replace(/[.#]/g, "")).toHaveLength(1);
  expect(puzzlepress(["verify"], { input: stdout }).status).toBe(0);
});

it("mends a record that claims only to be solvable", () => {
  const repaired = repair({
    kind: "life-still",
    claim: "solvable",
    puzzle: { rows: ["??", "??"] },
  });
  expect([repaired.added.length, repaired.record.claim]).toEqual([1, "unique"]);
});

it("says that givens cannot mend a puzzle with no solution", () => {
  const { status, stdout, stderr } = puzzlepress(["repair"], {
    input: AMBIGUOUS_FILL_IN.replace("WET", "WAX"),
  });
  expect([status, stdout, stderr]).toEqual([
    1,
    "",
    expect.stringContaining("Givens cannot mend that"),
  ]);
});

it("comes within one of the fewest givens that brute force finds on small Life boards", () => {
  const [WIDTH, CELLS] = [4, 12];
  const rowsOf = (bits: number) =>
    [0, 1, 2].map((y) =>
      [0, 1, 2, 3].map((x) => ((bits >> (y * WIDTH + x)) & 1 ? "o" : ".")).join(""),
    );
  const boards = Array.from({ length: 1 << CELLS }, (_, bits) => bits);
  const nextOf = boards.map((bits) => String(stepLife(rowsOf(bits), "dead")));
  const sizeOf = (bits: number) => bits.toString(2).replaceAll("0", "").length;

  const isNearlyFewest = fc.property(fc.nat(boards.length - 1), (answer) => {
    const rivals = boards.filter((bits) => bits !== answer && nextOf[bits] === nextOf[answer]);
    const singlesOut = (givens: number) => rivals.every((rival) => (rival ^ answer) & givens);
    const puzzle = {
      edges: "dead",
      next: nextOf[answer].split(","),
      givens: ["????", "????", "????"],
    };
    const repaired = repair({ kind: "life-reverse", puzzle, solution: { rows: rowsOf(answer) } });
    const givens = repaired.added.reduce(
      (bits, { cell: [x, y] }) => bits | (1 << (y * WIDTH + x)),
      0,
    );
    expect(singlesOut(givens)).toBe(true);
    expect(sizeOf(givens)).toBeLessThanOrEqual(
      Math.min(...boards.filter(singlesOut).map(sizeOf)) + 1,
    );
    expect(repaired.record.solution.rows).toEqual(rowsOf(answer));
  });
  fc.assert(isNearlyFewest, { numRuns: 40 });
});

it("stops at one budget for all its searches, though each alone is within it", () => {
  const record = { kind: "sudoku", puzzle: { rows: Array(4).fill("....") } };
  const steps = 5000;
  expect(repair(record, { steps }).status).toBe("repaired");
  expect(repair(record, { steps, budget: steps })).toMatchObject({
    status: "undecided",
    rule: "budget-spent",
    detail: expect.stringContaining("Raise --budget"),
  });
});
