import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkRecord } from "../../../src/check.ts";
import { afterLanding, fieldOf, squaresOf } from "../../../src/families/tetris/model/field.ts";
import {
  locked,
  placementsOf,
  routesOf,
  rulesOf,
  squaresKey,
  startGame,
} from "../../../src/families/tetris/model/game.ts";
import {
  historyOf,
  placementsIn,
  splitPieces,
} from "../../../src/families/tetris/model/history.ts";
import { landings } from "../../../src/families/tetris/model/landings.ts";
import { MODELS } from "../../../src/families/tetris/model/pieces.ts";
import { PIECES, ROTATIONS } from "../../../src/families/tetris/schema.ts";

const boards = fc.integer({ min: 4, max: 7 }).chain((width) =>
  fc.array(
    fc
      .array(fc.constantFrom(".", ".", ".", "#"), { minLength: width, maxLength: width })
      .map((row) => row.join(""))
      .filter((row) => row.includes(".")),
    { minLength: 1, maxLength: 6 },
  ),
);

function setups(rotations) {
  return fc.record({
    board: boards,
    headroom: fc.constantFrom(0, 2, 3, 5, 8, 9),
    rotation: fc.constantFrom(...rotations),
    agility: fc.constantFrom("unlimited", "unlimited", "limited"),
  });
}

const pieces = fc.constantFrom(...PIECES);

function lockedAfter(board, piece, moves, changes = {}) {
  const puzzle = { board, headroom: 0, pieces: piece, rotation: "srs", ...changes };
  return placementsOf(puzzle, { moves: [moves] }).map(squaresKey)[0];
}

test("the bit-parallel search finds the same places as moving the piece step by step", () => {
  fc.assert(
    fc.property(setups(Object.keys(MODELS)), pieces, (setup, piece) => {
      const rules = rulesOf(setup);
      const fast = landings(fieldOf(setup.board), piece, rules, rules.height);
      const slow = routesOf(startGame(setup), piece);
      expect(fast.map(squaresOf).map(squaresKey).sort()).toEqual([...slow.keys()].sort());
    }),
    { numRuns: 300 },
  );
});

test("the checker accepts every route, under every model and agility", () => {
  fc.assert(
    fc.property(setups(ROTATIONS), pieces, (setup, piece) => {
      const puzzle = { ...setup, pieces: piece, objective: "pieces", score: 1 };
      for (const { squares, moves } of routesOf(startGame(setup), piece).values()) {
        const solution = { placements: [squares], moves: [moves] };
        expect(checkRecord({ kind: "tetris-play", puzzle, solution })).toMatchObject({
          status: "verified",
        });
      }
    }),
    { numRuns: 100 },
  );
});

describe("faults reported in other engines", () => {
  const empty = Array(8).fill("......");

  test("a kick upwards goes up: a flat T on the floor is lifted one row and one column left", () => {
    expect(lockedAfter(empty, "T", "5DC")).toBe("2,1 2,2 2,3 3,2");
    expect(lockedAfter(empty, "T", "5DC", { rotation: "srs-no-kicks" })).toBeUndefined();
  });

  test("the kicks of the I have the right signs", () => {
    // Flat on the floor in columns 2 to 5, only the last clockwise kick fits: (+1, +2).
    expect(lockedAfter(empty, "I", "5DC")).toBe("5,1 5,2 5,3 5,4");
    // Anticlockwise it is (-1, +2).
    expect(lockedAfter(empty, "I", "5DA")).toBe("2,1 2,2 2,3 2,4");
  });

  test.each([4, 7, 10, 13, 24])("three full rows all vanish, %i columns wide", (width) => {
    const open = ".".padEnd(width, "#");
    const board = ["..".padEnd(width, "#"), open, open, open];
    const shape = MODELS.srs.states.I[1];
    const left = ["#.".padEnd(width, "#")];
    const game = startGame({ board, headroom: 4, rotation: "srs" });
    expect(locked(game, squaresOf({ shape, x: 0, y: 0 })).stack).toEqual(left);
    expect(afterLanding(fieldOf(board), { shape, x: 0, y: 0 }, width)).toEqual(fieldOf(left));
  });
});

test("a piece that has landed may still shift, unless pieces only drop", () => {
  const board = ["......", "......", "......", "......", "##....", "......", "......"];
  expect(lockedAfter(board, "O", "4D2L")).toBe("1,1 1,2 2,1 2,2");
  expect(lockedAfter(board, "O", "4D2L", { rotation: "drop" })).toBeUndefined();
  expect(lockedAfter(board, "O", "4D2L", { agility: "limited" })).toBeUndefined();
});

test("a history puts vanished rows back, and gives the play again", () => {
  const placements = [
    [
      [5, 1],
      [3, 2],
      [4, 2],
      [5, 2],
    ],
    [
      [3, 1],
      [3, 2],
      [2, 3],
      [3, 3],
    ],
    [
      [4, 1],
      [5, 1],
      [4, 2],
      [5, 2],
    ],
  ];
  const history = historyOf(["#....", "##...", "##...", "##.#."], placements);
  const shown = history.map((row) => row.join("").replaceAll("-1", "#"));
  expect(shown).toEqual(["#2233", "##233", "##111", "##2#1"]);
  expect(placementsIn(history, 3)).toEqual(placements);
  expect(splitPieces(history, 3)).toEqual([2]);
});
