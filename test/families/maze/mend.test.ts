import fc from "fast-check";
import { expect, it } from "vitest";
import { repairRecord } from "../../../src/certify/mend.ts";
import { readTextMaze } from "../../../src/families/maze/formats/text.ts";
import { backOf, beyond, listSides } from "../../../src/families/maze/model/grids/lattice.ts";
import { fromPuzzle, toPuzzle } from "../../../src/families/maze/model/maze.ts";
import { catalogue } from "../../support/catalogue.ts";
import { carved, digitsOf } from "./drawn-mazes.ts";
import { GRIDS, makeMaze, verdictOf } from "./support.ts";

const mended = (puzzle: object, rest = {}, options = {}) =>
  repairRecord(catalogue, { kind: "maze", puzzle, ...rest }, options);

it("changes as few walls as brute force finds, on mazes of 3 x 3", async () => {
  const slots = [1, 2, 3, 4, 5].flatMap((y) =>
    [1, 2, 3, 4, 5].filter((x) => (x + y) % 2).map((x) => [x, y]),
  );
  const puzzleOf = (walls: number) => {
    const blocks = carved(3, 3);
    for (const [at, [x, y]] of slots.entries()) blocks[y][x] = (walls >> at) & 1;
    return { grid: "square", rows: digitsOf(blocks), start: [0, 0], goal: [2, 2] };
  };
  const bitsIn = (bits: number) => bits.toString(2).replaceAll("0", "").length;
  const perfect = Array.from({ length: 1 << 12 }, (_, walls) => walls).filter(
    (walls) =>
      bitsIn(walls) === 4 && verdictOf({ kind: "maze", puzzle: puzzleOf(walls) }) === "verified",
  );
  expect(perfect).toHaveLength(192);
  const isFewest = fc.asyncProperty(fc.nat((1 << 12) - 1), async (walls) => {
    const { changes, record } = await mended(puzzleOf(walls));
    const now = perfect.find((it) => `${puzzleOf(it).rows}` === `${record.puzzle.rows}`);
    const fewest = Math.min(...perfect.map((it) => bitsIn(it ^ walls)));
    expect([changes.length, bitsIn(now ^ walls)]).toEqual([fewest, fewest]);
  });
  await fc.assert(isFewest, { numRuns: 40 });
});

it.each(GRIDS)("closes a loop in a %s maze with one wall, and keeps its route", async (grid) => {
  const { puzzle, solution } = makeMaze({ grid });
  const maze = fromPuzzle(puzzle);
  const { lattice, open } = maze;
  const cell = open.findIndex((sides, at) => lattice.exits[at] & ~sides);
  const [side] = listSides(lattice.exits[cell] & ~open[cell]);
  open[cell] |= 1 << side;
  open[beyond(lattice, cell, side)] |= 1 << backOf(lattice, cell, side);
  const { changes, record } = await mended(toPuzzle(maze), { solution });
  expect(changes).toEqual([expect.stringMatching(/^a wall added between/)]);
  expect(record.solution).toEqual(solution);
});

it("opens a sealed room and closes a stray gap", async () => {
  const { puzzle } = readTextMaze(
    ["+  +--+--+", "|S    |  |", "+--+  +--+", "       E |", "+--+--+  +"].join("\n"),
  ).record;
  expect((await mended(puzzle)).changes).toEqual([
    "a wall removed between [1, 0] and [2, 0]",
    "the outer wall closed at [0, 1]",
  ]);
});

it("says that no walls can join a shape in two pieces", async () => {
  const puzzle = { grid: "square", rows: ["1.4"], start: [0, 0], goal: [2, 0] };
  expect(await mended(puzzle)).toMatchObject({
    status: "refuted",
    detail: expect.stringContaining("in pieces"),
  });
});

it("is undecided once the budget is spent", async () => {
  const blocks = carved(9, 9);
  blocks[1].fill(0, 1, -1);
  blocks[3].fill(0, 1, -1);
  const puzzle = { grid: "square", rows: digitsOf(blocks), start: [0, 0], goal: [8, 8] };
  expect((await mended(puzzle)).status).toBe("repaired");
  expect(await mended(puzzle, {}, { budget: 1000 })).toMatchObject({
    status: "undecided",
    detail: expect.stringContaining("Raise --budget"),
  });
});
