import { describe, expect, test } from "vitest";
import { maze } from "../../../src/families/maze/kinds.ts";
import { ALGORITHMS } from "../../../src/families/maze/make/carve/carve.ts";
import { survey } from "../../../src/families/maze/make/effort.ts";
import { fromPuzzle } from "../../../src/families/maze/model/maze.ts";
import type { MazePuzzle } from "../../../src/families/maze/schema.ts";
import { GRADES } from "../../../src/proof/record.ts";
import { FRAMES, frame } from "../../support/frames.ts";
import { attempt, drawn } from "../../support/kind.ts";
import { GRIDS, makeMaze, rowsOf, several, verdictOf } from "./support.ts";
import { mean, shareTrebled, WALKERS, walks } from "./walkers.ts";

test("the measures of a small maze are those that its picture shows", () => {
  //  +  +--+--+   The route runs east, east, south, south. The branch below the start, of four
  //  |S       |   cells, looks just as good from there. From the goal, it is met only at the end.
  //  +  +--+  +
  //  |     |  |
  //  +  +  +  +
  //  |  |  | G|
  //  +--+--+  +
  const { measures } = survey(
    fromPuzzle({ grid: "square", rows: ["7ac", "7c5", "115"], start: [0, 0], goal: [2, 2] }),
  );
  expect(measures).toEqual({
    cells: 9,
    deadEnds: 2,
    length: 5,
    turns: 1,
    wastedFromStart: 2,
    wastedFromGoal: 0,
    effort: 0,
    score: 0,
  });
});

/** Those of the default grid and algorithm serve two tests. */
const made = new Map<string, MazePuzzle>();

function batchOf(count: number, grid: string, algorithm: string, grade: string) {
  return Array.from({ length: count }, (_, seed) => {
    const key = [grid, algorithm, grade, seed].join();
    const params = { grid, algorithm, grade, width: 30, height: 30 };
    const puzzle = made.get(key) ?? makeMaze(params, seed).puzzle;
    made.set(key, puzzle);
    return puzzle;
  });
}

describe("at 30x30, every walker goes three times as far in a hard maze as in an easy one", () => {
  const cases = [
    ...GRIDS.map((grid) => [grid, "theseus"]),
    ...["wilson", "kruskal", "prim", "growing-tree"].map((algorithm) => ["square", algorithm]),
  ];
  test.each(cases)("%s, %s", (grid, algorithm) => {
    const batches = GRADES.map((grade) => batchOf(12, grid, algorithm, grade));
    for (const [name, walker] of Object.entries(WALKERS)) {
      const walked = batches.map((puzzles) => walks(walker, puzzles));
      const [easy, medium, hard] = walked.map(mean);
      expect(hard / easy, name).toBeGreaterThanOrEqual(3);
      expect(easy < medium && medium < hard, name).toBe(true);
    }
  });
});

test("it holds maze against maze, and not only on average", () => {
  const batches = ["easy", "hard"].map((grade) => batchOf(40, "square", "theseus", grade));
  for (const [name, walker] of Object.entries(WALKERS)) {
    const [easy, hard] = batches.map((puzzles) => walks(walker, puzzles));
    // A* proves its route the shortest, so it searches widely even in an easy maze.
    expect(shareTrebled(easy, hard), name).toBeGreaterThan(name === "A*" ? 0.75 : 0.97);
  }
});

test("an easy maze is never a dash across its short side", () => {
  const lengths = several(60, { grade: "easy", width: 12, height: 20 }).map(
    ({ measures }) => measures.length,
  );
  expect(Math.min(...lengths)).toBeGreaterThanOrEqual(20);
});

test.each([
  ["triangle", 14, 60],
  ["triangle", 25, 60],
  ["hex", 60, 80],
])("a %s maze of %i x %i is steered to easy at the first attempt", (grid, width, height) => {
  for (let seed = 0; seed < 4; seed++) {
    expect(attempt(maze, { grid, width, height, grade: "easy" }, seed)).toMatchObject({
      grade: "easy",
    });
  }
});

test("steering reaches a grade that sampling does not", () => {
  const size = { algorithm: "prim", width: 30, height: 30 };
  expect(several(60, size).filter(({ grade }) => grade === "hard")).toEqual([]);
  for (let seed = 0; seed < 20; seed++) {
    expect(attempt(maze, { ...size, grade: "hard" }, seed)).toMatchObject({ grade: "hard" });
  }
});

describe.each(GRIDS)("on a %s grid", (grid) => {
  test.each(GRADES)("every algorithm makes proved %s mazes, plain and masked", (grade) => {
    for (const algorithm of ALGORITHMS) {
      for (const shape of [
        { width: 14, height: 14 },
        { mask: "mushroom", width: 26 },
      ]) {
        const record = makeMaze({ grid, grade, algorithm, ...shape });
        expect([verdictOf(record), record.grade]).toEqual(["verified", grade]);
      }
    }
  });

  test("the default size grows with the grade, and fits every page", () => {
    for (const page of [...Object.values(FRAMES), frame({ width: 130, height: 140 })]) {
      const cells = GRADES.map((grade) => {
        const { puzzle } = makeMaze({ grid, grade }, 1, page);
        drawn(maze.page.draw(puzzle, page));
        return rowsOf(puzzle).join("").length;
      });
      expect(cells).toEqual(cells.toSorted((a, b) => a - b));
    }
  });
});

test.each([
  [{ width: 4, height: 4, grade: "medium" }, /4 x 4 with 16 cells cannot be medium/],
  [{ width: 7, height: 7, grade: "hard" }, /cannot be hard: that takes 64 cells/],
  [{ width: 1, height: 500, grade: "hard" }, /at least 5 across/],
  [{ grid: "polar", width: 6, grade: "hard" }, /19 cells cannot be hard/],
  [{ width: 4001, height: 4000 }, /past the limit for a square maze/],
  [{ grid: "hex", width: 2001, height: 2000 }, /2000 x 2000/],
  [{ grade: "easy", width: 1001, height: 1000 }, /1000 x 1000/],
  [{ picture: "cat", width: 201, height: 200 }, /200 x 200/],
  [{ picture: "cat", width: 10, height: 10 }, /at least 14 cells each way/],
  [{ picture: "cat", mask: "dog" }, /cannot go with `mask`/],
  [{ art: { start: "mouse", goal: "chese" } }, /Did you mean "cheese"/],
  [{ art: "pencil" }, /no bundled pair starts with "pencil"/],
  [{ width: 1e9 }, /from 1 to 10,000/],
  [{ grid: "triangle", width: 1, height: 3 }, /do not all touch/],
  [{ grid: "polar", width: 3 }, /at least 4 cells across/],
])("%j is refused, with the reason", (params, reason) => {
  expect(() => makeMaze(params)).toThrow(reason);
});
