import { describe, expect, test } from "vitest";
import { loadSatSolver } from "../../src/io/sat-solver.ts";
import { checkersOf } from "../../src/proof/checker.ts";
import { checkRecord, proveRecord } from "../../src/proof/index.ts";
import { CHECKERS } from "../support/catalogue.ts";

describe("a record is held to its slot", () => {
  const puzzle = { grid: "square", rows: ["7c", "15"], start: [0, 0], goal: [1, 1] };
  const verdictOf = (record: object, demands: object) =>
    checkRecord(
      CHECKERS,
      { kind: "maze", puzzle, ...record },
      { demands: { traits: {}, ...demands } },
    );

  test("and passes where it is what was planned", () => {
    const traits = { grid: "square", width: 2, height: { least: 2, most: 3 } };
    expect(verdictOf({}, { claim: "unique", traits }).status).toBe("verified");
  });

  test.each([
    [{ claim: "solvable" }, {}, "wrong-claim", /claims solvable, but its slot asks for unique/],
    [{}, { claim: "unsolvable" }, "wrong-claim", /asks for unsolvable/],
    [{}, { traits: { width: 8 } }, "wrong-size", /width 2, but its slot asks for 8/],
    [{}, { traits: { width: { least: 3 } } }, "wrong-size", /at least 3/],
    [{}, { traits: { width: { most: 1 } } }, "wrong-size", /at most 1/],
    [{}, { traits: { colours: 3 } }, "wrong-size", /colours none/],
  ])("and is refuted where it is not (%#)", (record, demands, rule, detail) => {
    expect(verdictOf(record, demands)).toEqual({
      status: "refuted",
      rule,
      detail: expect.stringMatching(detail),
    });
  });
});

describe("a search that misses the record's own solution proves nothing", () => {
  const still = CHECKERS.get("life-still");
  const record = {
    kind: "life-still",
    puzzle: { rows: ["??", "??"] },
    solution: { rows: ["oo", "oo"] },
  };
  const spoilt = (change: (problem) => object) => {
    const read = (puzzle, budget) => {
      const problem = still.read(puzzle, budget);
      return { ...problem, ...change(problem) };
    };
    return checkersOf([{ ...still, read }]);
  };

  test("if it finds one other", () => {
    expect(checkRecord(CHECKERS, record)).toMatchObject({ rule: "several-solutions" });
    const checkers = spoilt(() => ({ solutions: () => [{ rows: ["..", ".."] }] }));
    expect(checkRecord(checkers, record)).toMatchObject({
      status: "undecided",
      detail: expect.stringContaining("not the record's valid one"),
    });
  });

  test("if its formula has no model at all", async () => {
    const checkers = spoilt((problem) => ({
      solutions: () => [record.solution],
      encode() {
        const encoding = problem.encode();
        for (const literal of [1, -1]) encoding.formula.add([literal]);
        return encoding;
      },
    }));
    expect(proveRecord(checkers, record, await loadSatSolver()).verdict).toMatchObject({
      status: "undecided",
      rule: "proof-rejected",
    });
  });
});
