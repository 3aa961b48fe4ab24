import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  ALGORITHMS,
  type Algorithm,
  carvePlain,
} from "../../../src/families/maze/make/carve/carve.ts";
import { survey } from "../../../src/families/maze/make/effort.ts";
import { tiledLattice } from "../../../src/families/maze/model/grids/tilings.ts";
import { fromPuzzle } from "../../../src/families/maze/model/maze.ts";
import { digest } from "../../../src/kit/hash.ts";
import { seededRandom } from "../../../src/kit/random.ts";
import { GRIDS, makeMaze, SHAPES, several, verdictOf } from "./support.ts";
import { mean } from "./walkers.ts";

/** A square maze from corner to corner, as published figures assume. */
function cornerToCorner(algorithm: Algorithm, width: number, height: number) {
  const lattice = tiledLattice("square", width, height);
  const [start, goal] = [0, width * height - 1];
  const ends = { start: { cell: start, gate: 0 }, goal: { cell: goal, gate: 0 } };
  const random = seededRandom(algorithm);
  return () => ({ lattice, start, goal, open: carvePlain(lattice, ends, algorithm, random) });
}

function tally(algorithm: Algorithm, width: number, height: number, samples: number) {
  const next = cornerToCorner(algorithm, width, height);
  const counts = new Map<string, number>();
  for (let sample = 0; sample < samples; sample++) {
    const tree = String.fromCharCode(...next().open);
    counts.set(tree, (counts.get(tree) ?? 0) + 1);
  }
  return [...counts.values()];
}

describe("textures match the published figures at 100x100", () => {
  test.each([
    ["backtracker", 10.0, 19.5],
    ["wilson", 29.3, 4.5],
    ["kruskal", 30.5, 4.2],
    ["prim", 35.7, 2.3],
  ] as const)("%s", (algorithm, deadEnds, solution) => {
    const next = cornerToCorner(algorithm, 100, 100);
    const measures = Array.from({ length: 30 }, () => survey(next()).measures);
    expect(mean(measures.map((each) => each.deadEnds / 100))).toBeCloseTo(deadEnds, 0);
    const ratio = mean(measures.map((each) => each.length / 100)) / solution;
    expect(Math.abs(ratio - 1)).toBeLessThan(0.2);
  });

  test("the kind leaves the texture alone when no grade is asked for", () => {
    const { measures } = makeMaze({ algorithm: "prim", width: 100, height: 100 });
    expect(Math.abs(Number(measures.deadEnds) - 3570)).toBeLessThan(100);
  });
});

describe("spanning trees", () => {
  test.each([
    [2, 2, 4],
    [2, 3, 15],
    [3, 3, 192],
    [3, 4, 2415],
  ])("Wilson makes every tree of %ix%i, and there are %i", (width, height, trees) => {
    expect(tally("wilson", width, height, 15 * trees + 50)).toHaveLength(trees);
  });

  test("repeats among Wilson's 4x4 mazes are as frequent as 100,352 trees make them", () => {
    const samples = 30_000;
    const repeats = tally("wilson", 4, 4, samples).reduce(
      (sum, count) => sum + (count * (count - 1)) / 2,
      0,
    );
    expect((samples * (samples - 1)) / 2 / repeats / 100_352).toBeCloseTo(1, 1);
  });

  // With 191 degrees of freedom, a uniform source passes 257 once in a thousand trials.
  test.each([
    ["wilson", true],
    ["kruskal", false],
  ] as const)("%s is uniform at 3x3: %s", (algorithm, isUniform) => {
    const counts = tally(algorithm, 3, 3, 192 * 150);
    const chiSquared = counts.reduce((sum, count) => sum + (count - 150) ** 2 / 150, 0);
    expect(counts).toHaveLength(192);
    expect(chiSquared < 257).toBe(isUniform);
  });
});

describe.each(GRIDS)("on a %s grid", (grid) => {
  const least = { polar: 4, triangle: 2 }[grid as string] ?? 1;

  test.each(ALGORITHMS)("%s makes perfect mazes of any size and shape", (algorithm) => {
    const plain = fc.record({
      width: fc.integer({ min: least, max: 14 }),
      height: fc.integer({ min: grid === "polar" ? 4 : 1, max: 14 }),
    });
    const masked = fc.record({
      mask: fc.constantFrom(...SHAPES),
      width: fc.integer({ min: 20, max: 30 }),
    });
    fc.assert(
      fc.property(fc.oneof({ arbitrary: plain, weight: 5 }, masked), fc.nat(), (size, seed) => {
        expect(verdictOf(makeMaze({ grid, algorithm, ...size }, seed))).toBe("verified");
      }),
      { numRuns: 30 },
    );
  });

  test("a seed gives the same mazes as it always has", () => {
    const asked = [
      ...ALGORITHMS.map((algorithm) => ({ algorithm })),
      { grade: "easy" },
      { grade: "hard" },
      { picture: "heart" },
    ];
    const records = asked.map(
      (params) => makeMaze({ grid, width: 20, height: 20, ...params }).puzzle,
    );
    expect(digest(JSON.stringify(records)).toString("hex").slice(0, 12)).toMatchSnapshot();
  });
});

test.each(ALGORITHMS)("%s makes a 1 x n maze one easy corridor from end to end", (algorithm) => {
  for (const [width, height] of [
    [1, 1],
    [1, 2],
    [1, 300],
    [300, 1],
  ]) {
    const record = makeMaze({ algorithm, width, height });
    expect([verdictOf(record), record.grade]).toEqual(["verified", "easy"]);
    expect(record.solution?.path).toHaveLength(width * height);
  }
});

test("the ends lie on opposite sides, and anywhere along them", () => {
  const ends = several(200, { width: 6, height: 5 }).map(({ puzzle }) => puzzle);
  for (const { start, goal } of ends)
    expect(goal[0] - start[0] === 5 || goal[1] - start[1] === 4).toBe(true);
  expect(new Set(ends.map(({ start }) => `${start}`)).size).toBe(10);
});

test.each(ALGORITHMS)("%s weaves in bridges that run both ways", (algorithm) => {
  const { puzzle } = makeMaze({ grid: "weave", algorithm, width: 30, height: 30 });
  const overs = puzzle.grid === "weave" ? puzzle.bridges.map(({ over }) => over) : [];
  expect(overs.length).toBeGreaterThan(20);
  expect(new Set(overs)).toEqual(new Set(["ns", "ew"]));
});

test("the longest maze overflows no stack", () => {
  const record = makeMaze({ algorithm: "backtracker", width: 10_000, height: 30 });
  expect(verdictOf(record)).toBe("verified");
  expect(fromPuzzle(record.puzzle).lattice.cellCount).toBe(300_000);
});
