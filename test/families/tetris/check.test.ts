import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { blank, grid, range, withCell } from "../../proof/support/boards.ts";
import { dropsByBruteForce, spinsByBruteForce } from "../../proof/support/brute-force.ts";
import { count, expectSolutions, outcome } from "../../proof/support/verdicts.ts";

const clear = (board, pieces) => ({ kind: "tetris-clear", puzzle: { board, pieces } });
const play = (changes, solution) => ({
  kind: "tetris-play",
  puzzle: { headroom: 5, rotation: "srs", objective: "pieces", score: 1, ...changes },
  solution,
});

describe("a perfect clear", () => {
  test("has the straight-drop plays that brute force finds, for every order of pieces", () => {
    const boards = [
      ["....", "....", "...."],
      ["....#", "#....", "...#."],
      [".#...", ".....", "#..#."],
      ["...", "...", "...", "..."],
    ];
    const seen = new Set();
    const pieces = fc.string({
      unit: fc.constantFrom(..."IOTLJSZLJT"),
      minLength: 3,
      maxLength: 3,
    });
    fc.assert(
      fc.property(fc.constantFrom(...boards), fc.noBias(pieces), (board, order) => {
        const plays = dropsByBruteForce(board, order);
        expectSolutions(clear(board, order), plays, ["verified", "slide-or-spin"]);
        seen.add(Math.min(plays, 2));
      }),
      { numRuns: 150 },
    );
    expect(seen.size).toBe(3);
  });

  test("is unique just when brute force finds no second play with slides and overlapping turns", () => {
    const boards = [
      ["....", ".#..", ".#.#", "...#"],
      ["....#", "#....", "...#."],
      ["..##", "....", "....", ".##."],
      ["#...", "....", "..#.", "..##"],
    ];
    const orders = range(7 ** 3).map((at) =>
      [1, 7, 49].map((unit) => "IOTLJSZ"[Math.floor(at / unit) % 7]).join(""),
    );
    const due = boards.flatMap((board) =>
      orders
        .filter((pieces) => dropsByBruteForce(board, pieces) === 1)
        .map((pieces) => ({
          record: clear(board, pieces),
          rule: spinsByBruteForce(board, pieces) === 1 ? "verified" : "slide-or-spin",
        })),
    );
    expect(due.filter(({ record, rule }) => outcome(record) !== rule)).toEqual([]);
    expect(new Set(due.map(({ rule }) => rule)).size).toBe(2);
  });

  test("is not unique if only a spin in place gives a second play", () => {
    expect(checkRecord(clear(["....", ".#..", ".#.#", "...#"], "JIL"))).toMatchObject({
      rule: "slide-or-spin",
      evidence: {
        solutions: [
          { rows: ["2333", "2#11", "2#1#", "231#"] },
          { rows: ["2222", "3#11", "3#1#", "331#"] },
        ],
      },
    });
  });

  test("numbers the cells of a piece that straddles a vanished row", () => {
    const record = clear(["......", ".#....", ".#....", ".#....", "##..##", "##.###"], "ZIJLST");
    const rows = ["266655", "2#6553", "2#4443", "2#4133", "##11##", "##1###"];
    expect(checkRecord(record)).toEqual({ status: "verified", solution: { rows } });
    fc.assert(
      fc.property(fc.nat(5), fc.nat(5), fc.constantFrom(..."#1234567"), (x, y, label) => {
        fc.pre(label !== rows[y][x]);
        const solution = { rows: withCell(rows, x, y, label) };
        expect(checkRecord({ ...record, solution }).status).toBe("refuted");
      }),
    );
  });
});

describe("a play", () => {
  const ordersOf = (length, from = "IOTLJSZ") =>
    length === 0
      ? [""]
      : [...from].flatMap((piece) =>
          ordersOf(length - 1, from.replace(piece, "")).map((rest) => piece + rest),
        );

  /** The orders in which a queue can be played, but for one piece left over, with a hold. */
  const withHold = ([first, second, ...rest]) =>
    second === undefined
      ? [""]
      : [
          ...withHold([second, ...rest]).map((order) => first + order),
          ...withHold([first, ...rest]).map((order) => second + order),
        ];

  test.each([
    ["srs", 514],
    ["srs-no-kicks", 346],
  ])(
    "under %s clears solution-finder's test field with %i of 840 queues",
    (rotation, successes) => {
      const board = ["#####....#", "######...#", "#######..#", "######...#"];
      const clears = (pieces) =>
        outcome(play({ board, pieces, rotation, objective: "rows", score: 4 })) === "verified";
      const good = new Set(ordersOf(3).filter(clears));
      const queues = ordersOf(4).filter((queue) =>
        withHold(queue).some((order) => good.has(order)),
      );
      expect(queues).toHaveLength(successes);
    },
  );

  test.each(["instantaneous", "classic", "srs", "srs-no-kicks", "drop"])(
    "under %s can land each piece on an empty floor in every turn and column",
    (rotation) => {
      const landings = (pieces) => count(play({ board: blank(10, 4, "."), pieces, rotation }));
      expect([..."IOTLJSZ"].map(landings)).toEqual([17, 9, 34, 34, 34, 17, 17]);
    },
  );

  test("under drop wins as brute force does", () => {
    const board = ["......", "#....#", "##..##"];
    const orders = ordersOf(3, "IOTLJS");
    const wins = (pieces) =>
      count(play({ board, pieces, rotation: "drop", objective: "rows", score: 3 }));
    const due = orders.map((pieces) => dropsByBruteForce(board, pieces));
    expect(orders.map(wins)).toEqual(due);
    expect(due).toContain(1);
  });

  test("needs the last kick of SRS for a T-spin triple", () => {
    const board = ["##...", "#....", "#.###", "#..##", "#.###"];
    const under = (rotation) =>
      outcome(play({ board, pieces: "T", rotation, objective: "rows", score: 3 }));
    expect(["srs", "srs-no-kicks", "instantaneous"].map(under)).toEqual([
      "verified",
      "no-solution",
      "no-solution",
    ]);
  });

  test("clears full rows that are apart, on any width", () => {
    const board = grid(13, 4, (x, y) => (x === 12 || (y === 2 && x === 0) ? "." : "#"));
    const clearing = (objective, score) => outcome(play({ board, pieces: "I", objective, score }));
    expect([clearing("rows", 3), clearing("rows", 4), clearing("tetrises", 1)]).toEqual([
      "verified",
      "no-solution",
      "no-solution",
    ]);
  });

  test("keeps within a height only if it places every piece", () => {
    const puzzle = { board: ["...."], pieces: "OO", objective: "height" };
    expect([1, 2].map((score) => count(play({ ...puzzle, score })))).toEqual([0, 2]);
    expect(outcome(play({ ...puzzle, score: 2 }, { moves: ["L3D"] }))).toBe("objective-missed");
  });

  test("under limited agility has one shift or turn to a drop", () => {
    const puzzle = { board: ["........"], pieces: "O", agility: "limited" };
    expect(outcome(play(puzzle, { moves: ["LDLDLD"] }))).toBe("verified");
    expect(outcome(play(puzzle, { moves: ["2L3D"] }))).toBe("illegal-move");
    const reach = (headroom) => count(play({ ...puzzle, headroom }));
    expect(range(3).map((extra) => reach(2 + extra))).toEqual([3, 5, 7]);
  });

  test("is told its first illegal move, with the board as it then was", () => {
    const record = play({ board: ["...."], pieces: "OO", score: 2 }, { moves: ["L3D", "R3DL"] });
    expect(checkRecord(record)).toEqual({
      status: "refuted",
      rule: "illegal-move",
      detail: "Piece 2 (O) cannot shift left at its move 5.",
      evidence: {
        type: "move",
        piece: 2,
        board: ["##..", "##.."],
        squares: [
          [3, 1],
          [4, 1],
          [3, 2],
          [4, 2],
        ],
      },
    });
  });
});

describe("a play that claims to be unique", () => {
  // Only the O in the gap clears both rows, and that wins before the I falls.
  const puzzle = { board: ["##..", "##.."], pieces: "OI", objective: "rows", score: 2 };
  const unique = (solution, changes = {}) => ({
    ...play({ ...puzzle, ...changes }, solution),
    claim: "unique",
  });
  const inGap = [
    [3, 1],
    [4, 1],
    [3, 2],
    [4, 2],
  ];
  const onFloor = range(4).map((x) => [x + 1, 1]);

  test.each([
    ["is given as moves only", { moves: ["R4D"] }],
    ["goes on after it has won", { placements: [inGap, onFloor] }],
    ["is given as moves only, and goes on", { moves: ["R4D", "4D"] }],
    ["lists a piece's squares in another order", { placements: [inGap.toReversed()] }],
  ])("is verified where its solution %s", (_, solution) => {
    expect(checkRecord(unique(solution))).toEqual({ status: "verified", solution });
  });

  test("is refuted for a bad move after the win, or for a second way to win", () => {
    expect(outcome(unique({ moves: ["R4D", "L4D"] }))).toBe("illegal-move");
    expect(outcome(unique({ moves: ["R4D"] }, { pieces: "OO" }))).toBe("several-solutions");
  });
});
