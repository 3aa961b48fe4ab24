import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { playRecord, reductionRecord } from "../../../src/families/tetris/make/partition/decide.ts";
import { findPackings } from "../../../src/families/tetris/make/partition/packings.ts";
import { findTriplePackings } from "../../../src/families/tetris/make/partition/triples.ts";
import { afterLanding, fieldOf, squaresOf } from "../../../src/families/tetris/model/field.ts";
import { placementsOf, rulesOf, squaresKey } from "../../../src/families/tetris/model/game.ts";
import { landings } from "../../../src/families/tetris/model/landings.ts";
import { reduce, scoreToReach } from "../../../src/families/tetris/model/reduction.ts";
import { OBJECTIVES } from "../../../src/families/tetris/schema.ts";
import { stepBudget } from "../../../src/kit/budget.ts";
import { fixture } from "../../support/cli.ts";

const numbersIn = (text) => text.split(" ").map(Number);

/** Small numbers, with the last raised until the sum divides. */
const instances = fc.integer({ min: 1, max: 3 }).chain((buckets) =>
  fc.array(fc.nat(7), { minLength: 3 * buckets, maxLength: 3 * buckets }).map((numbers) => {
    const over = numbers.reduce((a, b) => a + b) % buckets;
    return numbers.with(-1, numbers.at(-1) + ((buckets - over) % buckets));
  }),
);

test("the boards and pieces are those of the shared records", () => {
  const records = readFileSync(fixture("verdicts.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const good = records.filter(
    (record) => record.kind === "tetris-partition" && record.expect === "verified",
  );
  expect(good).toHaveLength(3);
  for (const { puzzle } of good) expect(reduce(puzzle.numbers, "rows")).toEqual(puzzle);
});

test.each([
  ["3 4 5 3 4 3", 11, 74, 105, 18],
  ["6 7 8 6 7 6", 11, 118, 170, 29],
  ["10 2 15 3 8 1 12 5 4", 15, 118, 240, 29],
  ["12 3 16 5 10 18 4 9 6 7 8 14", 19, 158, 416, 39],
  ["9 26 2 13 10 1 27 11 4 14 5 3 15 12 8", 23, 178, 575, 44],
])(
  "%s gives a board of %i by %i with %i pieces and %i tetrises",
  (text, width, height, pieces, tetrises) => {
    const { puzzle, claim } = reductionRecord(numbersIn(text));
    expect([puzzle.board[0].length, puzzle.board.length, puzzle.pieces.length]).toEqual([
      width,
      height,
      pieces,
    ]);
    expect(scoreToReach(reduce(puzzle.numbers, "tetrises"))).toBe(tetrises + 1);
    expect(claim).toBe("unique");
  },
);

test("the pieces objective on the smallest board has 104 reservoir rows and 419 pieces", () => {
  const { board, pieces } = reduce([1, 2, 1, 2, 1, 1], "pieces");
  expect(board.filter((row) => row === "#..............")).toHaveLength(104);
  expect(pieces).toHaveLength(419);
});

test("the checker agrees with every claim, and the pieces just fill the board", () => {
  fc.assert(
    fc.property(instances, fc.constantFrom(...OBJECTIVES), (numbers, objective) => {
      const record = reductionRecord(numbers, objective);
      const { board, pieces } = record.puzzle;
      expect(board.join("").replaceAll("#", "")).toHaveLength(4 * pieces.length);
      expect(checkRecord(record)).toMatchObject({ status: "verified" });
    }),
    { numRuns: 40 },
  );
});

test.each(["instantaneous", "classic", "srs", "srs-no-kicks"])(
  "the winning moves are legal under %s with limited agility, for every objective",
  (rotation) => {
    for (const objective of OBJECTIVES) {
      const record = playRecord(
        reductionRecord([1, 2, 2, 2, 1, 2], objective),
        rotation,
        "limited",
      );
      expect(checkRecord(record)).toMatchObject({ status: "verified" });
      const replayed = placementsOf(record.puzzle, { moves: record.solution.moves });
      expect(replayed.map(squaresKey)).toEqual(record.solution.placements.map(squaresKey));
    }
  },
);

test.each([
  ["unlimited", { instantaneous: 3, srs: 3 }],
  ["limited", { instantaneous: 8, srs: 8 }],
])("the least headroom for two buckets with %s agility", (agility, least) => {
  const { puzzle, solution } = reductionRecord([1, 2, 1, 2, 1, 1]);
  const isPlayable = (rotation, headroom) => {
    const rules = rulesOf({ ...puzzle, rotation, headroom, agility });
    let field = fieldOf(puzzle.board);
    return solution.placements.every((squares, at) => {
      const landing = landings(field, puzzle.pieces[at], rules, rules.height).find(
        (found) => squaresKey(squaresOf(found)) === squaresKey(squares),
      );
      field = landing && afterLanding(field, landing, rules.width);
      return landing;
    });
  };
  for (const [rotation, headroom] of Object.entries(least)) {
    expect([isPlayable(rotation, headroom - 1), isPlayable(rotation, headroom)], rotation).toEqual([
      false,
      true,
    ]);
  }
});

test("both searches find exactly the packings that trying every assignment finds", () => {
  const spelled = (packing) =>
    packing
      .map((group) => group.toSorted().join("+"))
      .sort()
      .join(" ");
  fc.assert(
    fc.property(instances, (numbers) => {
      const heights = numbers.map((number) => number + 1);
      const buckets = heights.length / 3;
      const capacity = heights.reduce((a, b) => a + b) / buckets;
      const [all, inThrees] = [new Set(), new Set()];
      const assign = (groups, at) => {
        if (groups.some((group) => group.reduce((a, b) => a + b, 0) > capacity)) return;
        if (at < heights.length) {
          for (const [into, group] of groups.entries())
            assign(groups.with(into, [...group, heights[at]]), at + 1);
          return;
        }
        all.add(spelled(groups));
        if (groups.every((group) => group.length === 3)) inThrees.add(spelled(groups));
      };
      assign(Array(buckets).fill([]), 0);
      const found = (find) =>
        find(heights, capacity, 1e9, stepBudget(1e9)).packings.map(spelled).sort();
      expect(found(findPackings)).toEqual([...all].sort());
      expect(found(findTriplePackings)).toEqual([...inThrees].sort());
    }),
    { numRuns: 60 },
  );
});

test.each([
  ["7 1 1 2 1 4", "unique", false],
  ["1 2 3 4 5 6 7 8 9", "solvable", false],
  ["5 5 7 5 5 5", "unsolvable", true],
  ["0 0 0 0 0 6", "unsolvable", false],
])("%s is %s", (text, claim, strict) => {
  expect(reductionRecord(numbersIn(text))).toMatchObject({ claim, measures: { strict } });
});

test("a spent budget gives no claim, and never `unsolvable`", () => {
  expect(reductionRecord(numbersIn("1 2 3 4 5 6 7 8 9"), "rows", 3).claim).toBeUndefined();
});

test.each([
  [[], /count of numbers is 0/],
  [[1, 2, 3, 4], /count of numbers is 4.*multiple of 3/],
  [[1, 2, 3, 4, 5, 6], /21, is not divisible among 2 buckets/],
  [[1, -2, 4], /-2 is not a whole number/],
  [[1, 2.5, 4], /2.5 is not a whole number/],
  [[999_999, 1, 1], /limit of 2,000,000 squares/],
])("%j is refused", (numbers, message) => {
  expect(() => reduce(numbers, "rows")).toThrow(message);
});
