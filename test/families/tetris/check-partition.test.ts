import fc from "fast-check";
import { expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { OBJECTIVES } from "../../../src/families/tetris/schema.ts";
import { range, withCell } from "../../proof/support/boards.ts";
import { anyPartition, packingsByBruteForce } from "../../proof/support/brute-force.ts";
import { plantedNumbers, reduction } from "../../proof/support/records.ts";
import { count, expectSolutions, outcome } from "../../proof/support/verdicts.ts";
import { toCnf } from "../../support/catalogue.ts";

const changed = (record, changes) => ({ ...record, puzzle: { ...record.puzzle, ...changes } });

test("the packings are those that brute force finds", () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyPartition, (record) => {
      const packings = packingsByBruteForce(record.puzzle);
      expectSolutions(record, packings);
      seen.add(Math.min(packings, 2));
    }),
    { numRuns: 80 },
  );
  expect(seen.size).toBe(3);
});

test.each([
  ["3 4 5 3 4 3", 11, 74, 105, 18],
  ["6 7 8 6 7 6", 11, 118, 170, 29],
  ["10 2 15 3 8 1 12 5 4", 15, 118, 240, 29],
  ["12 3 16 5 10 18 4 9 6 7 8 14", 19, 158, 416, 39],
  ["9 26 2 13 10 1 27 11 4 14 5 3 15 12 8", 23, 178, 575, 44],
])(
  "%s has one packing, on a board of %i by %i with %i pieces",
  (list, width, height, length, tetrises) => {
    const record = reduction(list.split(" ").map(Number));
    const { board, pieces, headroom } = record.puzzle;
    expect([board[0].length, board.length, pieces.length]).toEqual([width, height, length]);
    const { placements } = checkRecord(record).solution;
    const scoring = (score) => {
      const puzzle = { board, pieces, headroom, rotation: "srs", objective: "tetrises", score };
      return outcome({ kind: "tetris-play", puzzle, solution: { placements } });
    };
    expect([tetrises, tetrises + 1].map(scoring)).toEqual(["verified", "objective-missed"]);
  },
);

test("a packing need not be of triples", () => {
  const { buckets } = checkRecord(reduction([7, 1, 1, 2, 1, 4])).solution;
  expect(buckets.map((bucket) => bucket === buckets[0])).toEqual([
    true,
    false,
    false,
    true,
    false,
    false,
  ]);
});

test("numbers whose pieces would tile the buckets, could they get there, have no packing", () => {
  expect(count(reduction([0, 0, 0, 0, 0, 6]))).toBe(0);
});

test.each(OBJECTIVES)(
  "the objective %s is met by a packing's play, on a plinth of any depth",
  (objective) => {
    for (const last of [1, 2, 3, 4]) {
      for (const headroom of [3, 9]) {
        const two = reduction([1, 0, last, last, 1, 0], objective, headroom);
        expect(outcome({ ...two, claim: "solvable" })).toBe("verified");
        expect(outcome(reduction([1, 2, last], objective, headroom))).toBe("verified");
      }
    }
    expect(outcome({ ...reduction([4, 4, 6, 4, 4, 4], objective), claim: "unsolvable" })).toBe(
      "verified",
    );
  },
);

test("the reservoir may be deeper than needed, but must grow with the headroom", () => {
  const record = reduction([1, 1, 1, 1, 2, 2], "pieces", 12);
  expect(record.puzzle.pieces).toHaveLength(419);
  expect([3, 12, 13].map((headroom) => outcome(changed(record, { headroom })))).toEqual([
    "verified",
    "verified",
    "shallow-reservoir",
  ]);
});

test.each([
  ["instantaneous", "unlimited", 3],
  ["srs", "unlimited", 3],
  ["classic", "unlimited", 4],
  ["instantaneous", "limited", 8],
  ["srs", "limited", 8],
])(
  "under %s rotation and %s agility, two buckets need a headroom of %i",
  (rotation, agility, least) => {
    const record = reduction([1, 2, 1, 2, 1, 1]);
    const { board, pieces } = record.puzzle;
    const { placements } = checkRecord(record).solution;
    const statusAt = (headroom) => {
      const puzzle = {
        board,
        pieces,
        headroom,
        rotation,
        agility,
        objective: "rows",
        score: board.length,
      };
      return checkRecord({ kind: "tetris-play", puzzle, solution: { placements } }).status;
    };
    expect([least - 1, least].map(statusAt)).toEqual(["refuted", "verified"]);
  },
);

test("straight drops fail at the second piece, which must slide into its notch", () => {
  const record = reduction([1, 1, 2]);
  const puzzle = { ...record.puzzle, rotation: "drop", score: 38 };
  const { placements } = checkRecord(record).solution;
  const verdict = checkRecord({ kind: "tetris-play", puzzle, solution: { placements } });
  expect(verdict).toMatchObject({ rule: "unreachable", evidence: { piece: 2 } });
});

test("any change to the board, the pieces or the play is refuted", () => {
  const record = reduction([3, 4, 5, 3, 4, 3]);
  const { board, pieces } = record.puzzle;
  const { buckets, placements } = checkRecord(record).solution;
  const nudge = fc.constantFrom([1, 0], [-1, 0], [0, 1], [0, -1], [4, 0]);
  fc.assert(
    fc.property(fc.nat(10), fc.nat(73), fc.nat(104), nudge, (x, y, index, [dx, dy]) => {
      const flipped = withCell(board, x, y, board[y][x] === "#" ? "." : "#");
      expect(outcome(changed(record, { board: flipped }))).toBe("wrong-board");
      expect(outcome(changed(record, { pieces: withCell([pieces], index, 0, "S")[0] }))).toBe(
        "wrong-pieces",
      );
      const moved = placements.with(
        index,
        placements[index].map(([a, b]) => [a + dx, b + dy]),
      );
      expect(checkRecord({ ...record, solution: { buckets, placements: moved } }).status).toBe(
        "refuted",
      );
    }),
    { numRuns: 50 },
  );
});

test("twenty buckets of unbounded numbers are packed without a hint", () => {
  const record = reduction([...range(59).map((index) => index + 1), 90]);
  expect(outcome(record)).toBe("several-solutions");
});

test("numbers that fill a bucket in too many ways to list get no formula", () => {
  const record = { ...reduction([...range(38), 1897]), claim: "unsolvable" };
  expect(toCnf(record).detail).toBe("The checker takes at most 500,000 ways to fill a bucket.");
});

test("a number that overflows a bucket is named", () => {
  expect(checkRecord(reduction([0, 0, 0, 0, 0, 6])).detail).toMatch(/^The number 6 alone/);
});

test("thirty buckets are replayed in a tenth of the usual budget", () => {
  const solution = { buckets: range(90).map((index) => Math.floor(index / 3)) };
  const record = { ...reduction(plantedNumbers(30, 100, 26, 1)), claim: "solvable", solution };
  expect(outcome(record, { steps: 30_000_000 })).toBe("verified");
});
