import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { dice, grid, range, withCell } from "../../proof/support/boards.ts";
import { binaryTreeMaze } from "../../proof/support/records.ts";
import { count, expectSolutions, outcome } from "../../proof/support/verdicts.ts";
import { randomMaze, randomWeave } from "./typed-mazes.ts";

const maze = (puzzle, rest = {}) => ({
  kind: "maze",
  puzzle: { grid: "square", ...puzzle },
  ...rest,
});

/** A square maze from corner to corner whose inner walls are open where `isOpen` says so. */
function lattice(width, height, isOpen) {
  const east = (x, y) => x >= 0 && x < width - 1 && isOpen(y * (width - 1) + x);
  const south = (x, y) => y >= 0 && y < height - 1 && isOpen(height * (width - 1) + y * width + x);
  const rows = grid(width, height, (x, y) =>
    (south(x, y - 1) + 2 * east(x, y) + 4 * south(x, y) + 8 * east(x - 1, y)).toString(16),
  );
  return maze({ rows, start: [0, 0], goal: [width - 1, height - 1], enclosed: true });
}

test.each(["square", "hex", "triangle", "polar", "weave"])(
  "a %s maze is judged as by brute force",
  (name) => {
    const seen = new Set();
    const upTo = (max) => fc.noBias(fc.integer({ min: 1, max }));
    // It takes six triangles to make a loop.
    const widths = upTo(name === "triangle" ? 9 : 4);
    fc.assert(
      fc.property(widths, upTo(4), fc.noBias(fc.integer()), (width, height, seed) => {
        const { record, routes, perfect } =
          name === "weave"
            ? randomWeave(width + 1, height + 1, dice(seed))
            : randomMaze(name, width, height, dice(seed));
        expectSolutions(record, routes, perfect ? ["verified"] : ["loop", "sealed-room"]);
        expect(checkRecord(record).findings).toEqual({ routeUnique: routes === 1, perfect });
        seen.add(outcome(record));
      }),
      { numRuns: 150 },
    );
    expect([...seen].sort()).toEqual([
      "loop",
      "no-solution",
      "sealed-room",
      "several-solutions",
      "verified",
    ]);
  },
);

test.each([
  [2, 2, 4],
  [2, 3, 15],
  [3, 3, 192],
])("of all walls in %i by %i cells, the %i spanning trees pass", (width, height, trees) => {
  const walls = 2 * width * height - width - height;
  const outcomes = range(2 ** walls).map((bits) =>
    outcome(lattice(width, height, (wall) => (bits >> wall) & 1)),
  );
  expect(outcomes.filter((rule) => rule === "verified")).toHaveLength(trees);
});

test("an open square has as many routes as there are self-avoiding walks (OEIS A007764)", () => {
  expect([2, 3, 4, 5].map((side) => count(lattice(side, side, () => true)))).toEqual([
    2, 12, 184, 8512,
  ]);
});

test("any change to one cell of a perfect maze is refuted", () => {
  const { puzzle } = binaryTreeMaze(4, 3);
  const passed = range(12).flatMap((cell) =>
    [..."0123456789abcdef."]
      .map((digit) => withCell(puzzle.rows, cell % 4, cell >> 2, digit))
      .filter(
        (rows) =>
          rows.join() !== puzzle.rows.join() && outcome(maze({ ...puzzle, rows })) === "verified",
      ),
  );
  // An end in a corner may open on either of its two outer sides, or on both.
  expect(passed).toHaveLength(4);
});

test("a maze with a loop off its route is solvable, and shows the loop in order", () => {
  const record = maze({ rows: ["7ec", "539"], start: [0, 0], goal: [0, 1] });
  expect(outcome({ ...record, claim: "solvable" })).toBe("verified");
  expect(checkRecord(record)).toMatchObject({
    rule: "loop",
    findings: { routeUnique: true, perfect: false },
    evidence: {
      cells: [
        [1, 0],
        [1, 1],
        [2, 1],
        [2, 0],
      ],
    },
  });
});

test("an end needs an opening, and may have several", () => {
  const alone = (row) => outcome(maze({ rows: [row], start: [0, 0], goal: [0, 0] }));
  expect(["0", "1", "5"].map(alone)).toEqual(["outer-wall", "verified", "verified"]);
  const inLine = (row) => outcome(maze({ rows: [row], start: [0, 0], goal: [2, 0] }));
  expect(["baf", "3ac", "3a8", "3bc"].map(inLine)).toEqual([
    "verified",
    "verified",
    "outer-wall",
    "outer-wall",
  ]);
});

test("hex digits may be capitals", () => {
  expect(outcome(maze({ rows: ["AA"], start: [0, 0], goal: [1, 0] }))).toBe("verified");
});

test("a corridor of 300,000 cells overflows no stack", () => {
  const verdict = checkRecord(
    maze({ rows: ["a".repeat(300_000)], start: [0, 0], goal: [299_999, 0] }),
  );
  expect(verdict.solution.path).toHaveLength(300_000);
});

test("a polar maze opens at its start alone", () => {
  const rings = ["_", "911111"];
  const record = maze({ grid: "polar", rings, start: [0, 1], goal: [0, 0] });
  expect(checkRecord(record).solution).toEqual({
    path: [
      [0, 1],
      [0, 0],
    ],
  });
  expect(outcome(maze({ ...record.puzzle, rings: ["_", "919111"] }))).toBe("outer-wall");
  expect(outcome(maze({ ...record.puzzle, goal: [3, 1] }))).toBe("end-misplaced");
});

describe("a weave", () => {
  // The route runs south over the bridge, round by the east, and west under it.
  const puzzle = { rows: [".5.", "afc", ".39"], start: [1, 0], goal: [0, 1] };
  const weave = { ...puzzle, grid: "weave", bridges: [{ at: [1, 1], over: "ns" }] };

  test("lists its bridge for each passage", () => {
    const path = [
      [1, 0],
      [1, 1],
      [1, 2],
      [2, 2],
      [2, 1],
      [1, 1],
      [0, 1],
    ];
    expect(checkRecord(maze(weave))).toMatchObject({ status: "verified", solution: { path } });
  });

  test("allows no turn on a bridge", () => {
    const solution = {
      path: [
        [1, 0],
        [1, 1],
        [0, 1],
      ],
    };
    expect(outcome(maze(weave, { solution }))).toBe("wrong-path");
    expect(outcome(maze(puzzle, { solution }))).toBe("loop");
  });
});
