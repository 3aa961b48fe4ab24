import { describe, expect, test } from "vitest";
import { clearChecker, partitionChecker } from "../../../src/families/tetris/check/index.ts";
import { clearKind, partitionKind } from "../../../src/families/tetris/kinds.ts";
import { reduce } from "../../../src/families/tetris/model/reduction.ts";
import { usualClaimOf } from "../../../src/proof/checker.ts";
import { meets } from "../../../src/proof/demands.ts";
import { FRAMES, frame } from "../../support/frames.ts";
import { make } from "../../support/kind.ts";

const CHECKERS = { "tetris-clear": clearChecker, "tetris-partition": partitionChecker };

/** The demands of these params that a candidate breaks. */
function broken({ name, generator }, params, candidate, page = frame()) {
  const { claim, traits } = generator.demands(
    generator.plan(generator.params.parse(params), { page }),
  );
  const actual = CHECKERS[name].traitsOf(candidate.puzzle);
  return [
    ...(claim === (candidate.claim ?? usualClaimOf(CHECKERS[name])) ? [] : ["claim"]),
    ...Object.keys(traits).filter((trait) => !meets(actual[trait], traits[trait])),
  ];
}

describe("tetris-partition", () => {
  test.each([
    {},
    { grade: "easy" },
    { grade: "hard", objective: "height" },
    { buckets: 2, target: 5 },
    { buckets: 2, target: 20, strict: true },
    { buckets: 3, objective: "tetrises" },
    { buckets: 3, strict: true, objective: "pieces" },
    { buckets: 3, claim: "unsolvable" },
    { buckets: 3, claim: "unsolvable", strict: true },
    { buckets: 8, claim: "solvable" },
    { buckets: 30, claim: "solvable", strict: true, target: 40 },
  ])("what is made for %j meets its demands", (params) => {
    for (const page of [frame(), FRAMES.pocket]) {
      for (const seed of [1, 2, 3]) {
        const made = make(partitionKind, params, seed, { page });
        expect(broken(partitionKind, params, made, page)).toEqual([]);
      }
    }
  });

  test("a smaller or weaker puzzle breaks them", () => {
    const params = { buckets: 2, target: 48, strict: true };
    const made = make(partitionKind, params);
    const faultsOf = (changes) => broken(partitionKind, params, { ...made, ...changes });
    const faultsWith = (numbers, objective = "rows") =>
      faultsOf({ puzzle: reduce(numbers, objective) });
    expect(faultsOf({ claim: "solvable" })).toEqual(["claim"]);
    expect(faultsOf({ puzzle: { ...made.puzzle, headroom: 3 } })).toEqual(["headroom"]);
    expect(faultsWith(made.puzzle.numbers, "height")).toEqual(["objective"]);
    expect(faultsWith([13, 14, 21])).toEqual(["buckets", "headroom"]);
    expect(faultsWith([10, 11, 15, 12, 13, 11])).toContain("target");
    expect(faultsWith([1, 2, 45, 3, 4, 41])).toEqual(["strict"]);
    expect(faultsWith([13, 14, 21, 13, 14, 21])).toEqual(["distinct"]);
  });
});

describe("tetris-clear", () => {
  test.each([
    {},
    { grade: "easy" },
    { grade: "hard" },
    { pieces: 2, width: 4 },
    { pieces: 2, width: 12 },
    { pieces: 5, width: 4 },
    { pieces: 7 },
  ])("what is made for %j meets its demands", (params) => {
    for (const seed of [1, 2, 3]) {
      expect(broken(clearKind, params, make(clearKind, params, seed))).toEqual([]);
    }
  });

  test("a smaller or weaker puzzle breaks them", () => {
    const params = { pieces: 5, width: 6 };
    const smaller = make(clearKind, { pieces: 3, width: 5 });
    expect(broken(clearKind, params, smaller)).toEqual(["width", "height", "pieces"]);
    const weaker = { ...make(clearKind, params), claim: "solvable" };
    expect(broken(clearKind, params, weaker)).toEqual(["claim"]);
  });
});
