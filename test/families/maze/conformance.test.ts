import { test } from "vitest";
import { maze } from "../../../src/families/maze/index.ts";
import { conformance, type Fixtures } from "../../../src/testing/index.ts";
import { BROKEN } from "./broken.ts";
import { GRIDS } from "./support.ts";

const fixtures: Fixtures = {
  maze: {
    broken: BROKEN.maze,
    params: [
      { grade: "easy" },
      { mask: "animals", age: 5, art: true },
      ...GRIDS.map((grid) => ({ grid, grade: "hard" })),
    ],
    // Each grid turns and mirrors in its own way, which canonical.test.ts goes through.
    symmetries: ({ puzzle }) =>
      puzzle.grid === "polar"
        ? []
        : [{ puzzle: { ...puzzle, start: puzzle.goal, goal: puzzle.start } }],
  },
};

for (const { name, run } of await conformance(maze, fixtures)) test(name, run);
