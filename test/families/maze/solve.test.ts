import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fromPuzzle } from "../../../src/families/maze/model/maze.ts";
import { backtrack, shortestRoute } from "../../../src/families/maze/model/search.ts";
import { puzzlepress, scratch } from "../../support/cli.ts";
import { GRIDS, makeMaze } from "./support.ts";

const TYPED = "# #####\n#   # #\n# ### #\n#     #\n##### #\n";

test.each(GRIDS)(
  "on a %s grid the snake grows and shrinks until it lies along the solution",
  (grid) => {
    const { puzzle, solution } = makeMaze({ grid, grade: "hard", width: 16, height: 16 });
    const maze = fromPuzzle(puzzle);
    const moves = [...backtrack(maze)];
    const snake = [maze.start];
    for (const { from, to, isBack } of moves) {
      expect(snake.at(-1)).toBe(from);
      if (isBack) snake.pop();
      else snake.push(to);
    }
    expect(moves.some(({ isBack }) => isBack)).toBe(true);
    expect(snake.map(maze.lattice.geometry.placeOf)).toEqual(solution?.path);
    expect(shortestRoute(maze)).toEqual(snake);
  },
);

test("a typed maze is shown with its route", () => {
  expect(puzzlepress(["maze", "solve", "-"], { input: TYPED })).toMatchObject({
    status: 0,
    stdout: "# #####\n#S  # #\n#o### #\n#ooooG#\n##### #\n",
  });
});

test("a maze with no way through exits 1", () => {
  const input = TYPED.replace("#     #", "#   # #");
  expect(puzzlepress(["maze", "solve", "-", "--json"], { input })).toMatchObject({
    status: 1,
    stdout: '{"path":null}\n',
  });
});

test("--animate redraws the maze in place, frame by frame", () => {
  const { stdout } = puzzlepress(["maze", "solve", "-", "--animate"], { input: TYPED });
  // Four steps on and one back, each after moving up the maze's three lines.
  expect(stdout.split("\x1b[3A")).toHaveLength(1 + 5);
});

test("a numbered record is solved and saved as a GIF, which replaces nothing unasked", () => {
  const records = GRIDS.map((grid) => makeMaze({ grid, width: 6, height: 6 }));
  const cwd = scratch({
    "puzzles.jsonl": records.map((record) => JSON.stringify(record)).join("\n"),
  });
  const solve = (number: string) =>
    puzzlepress(
      ["maze", "solve", "puzzles.jsonl", "--number", number, "--out", "snake.gif", "--json"],
      { cwd },
    );
  expect(JSON.parse(solve("4").stdout)).toEqual(records[3].solution);
  expect(readFileSync(join(cwd, "snake.gif")).toString("latin1", 0, 6)).toBe("GIF89a");
  expect(solve("2")).toMatchObject({ status: 2, stderr: expect.stringContaining("--force") });
  expect(solve("6")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("last puzzle is number 5"),
  });
});

test.each([
  [201, ["--animate"], "40,000 cells is too large to animate"],
  [1001, [], "1,000,000 cells is too large to draw"],
])("a maze of side %i is refused with %j", (side, flags, reason) => {
  const puzzle = {
    grid: "square",
    rows: Array(side).fill("0".repeat(side)),
    start: [0, 0],
    goal: [1, 1],
  };
  const input = JSON.stringify({ kind: "maze", puzzle });
  expect(puzzlepress(["maze", "solve", "-", ...flags], { input })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});

test("a record may leave its grid out, and other kinds are passed over unless asked for", () => {
  const input = [
    { kind: "life-forward", puzzle: { rows: ["ooo"], generations: 1 } },
    { id: 7, kind: "maze", puzzle: { rows: ["aa"], start: [0, 0], goal: [1, 0] } },
  ]
    .map((record) => JSON.stringify(record))
    .join("\n");
  expect(puzzlepress(["maze", "solve", "-", "--json"], { input }).stdout).toBe(
    '{"path":[[0,0],[1,0]]}\n',
  );
  expect(puzzlepress(["maze", "solve", "-", "--number", "1"], { input })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("puzzle 1 is not a maze"),
  });
});
