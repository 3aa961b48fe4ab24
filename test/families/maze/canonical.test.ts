import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sketchMaze } from "../../../src/families/maze/draw/draw.ts";
import { canonicalMaze } from "../../../src/families/maze/make/canonical.ts";
import {
  distance,
  type Lattice,
  listSides,
  type Point,
} from "../../../src/families/maze/model/grids/lattice.ts";
import { tiledLattice } from "../../../src/families/maze/model/grids/tilings.ts";
import { fromPuzzle, toPuzzle } from "../../../src/families/maze/model/maze.ts";
import { backtrack, shortestRoute } from "../../../src/families/maze/model/search.ts";
import { MAZE_DIGITS, type MazePuzzle } from "../../../src/families/maze/schema.ts";
import { frame } from "../../support/frames.ts";
import { GRIDS, makeMaze, several, verdictOf } from "./support.ts";

/** Turns and mirrors a maze as a picture, by its coordinates, onto a larger sheet of its grid. */
function turned(puzzle: MazePuzzle, degrees: number, isMirrored: boolean): MazePuzzle {
  const maze = fromPuzzle(puzzle);
  const from = maze.lattice.geometry;
  const sheet: Lattice = puzzle.grid === "polar" ? maze.lattice : tiledLattice(puzzle.grid, 30, 30);
  const to = sheet.geometry;
  // A triangle turned by an odd number of sixths points the other way.
  const middle = 15 * 30 + 15 + (puzzle.grid === "triangle" ? (degrees / 60) % 2 : 0);
  const [pivot, target] = [from.centre(0), to.centre(puzzle.grid === "polar" ? 0 : middle)];
  const [sin, cos] = [Math.sin, Math.cos].map((wave) => wave((degrees * Math.PI) / 180));
  const move = ([x, y]: Point): Point => {
    const [dx, dy] = [(x - pivot[0]) * (isMirrored ? -1 : 1), y - pivot[1]];
    return [target[0] + dx * cos - dy * sin, target[1] + dx * sin + dy * cos];
  };
  const isSame = (a: Point, b: Point) => distance(a, move(b)) < 1e-6;
  const centres = Array.from(sheet.inside.keys(), to.centre);
  const imageOf = (cell: number) => {
    const image = move(from.centre(cell));
    return centres.findIndex((centre) => distance(centre, image) < 1e-6);
  };
  const [inside, open, bridges] = [0, 1, 2].map(() => new Uint8Array(sheet.inside.length));
  for (const cell of maze.open.keys()) {
    const image = imageOf(cell);
    const sidesOf = (sides: number) =>
      to
        .around(image)
        .filter((side) =>
          listSides(sides).some((old) => isSame(to.middle(image, side), from.middle(cell, old))),
        )
        .reduce((sum, side) => sum + (1 << side), 0);
    [inside[image], open[image], bridges[image]] = [
      1,
      sidesOf(maze.open[cell]),
      sidesOf(maze.bridges?.[cell] ?? 0),
    ];
  }
  return toPuzzle({
    lattice: { ...sheet, inside },
    open,
    bridges,
    start: imageOf(maze.start),
    goal: imageOf(maze.goal),
  });
}

describe.each(GRIDS)("on a %s grid", (grid) => {
  test("turned, mirrored and reversed copies have one canonical form", () => {
    const step = grid === "square" || grid === "weave" ? 90 : 60;
    for (const { puzzle } of several(3, {
      grid,
      width: grid === "polar" ? 10 : 6,
      height: grid === "polar" ? 10 : 5,
    })) {
      const copies = Array.from({ length: 720 / step }, (_, at) =>
        turned(puzzle, (at >> 1) * step, at % 2 === 1),
      );
      expect(new Set(copies.map((copy) => JSON.stringify(copy))).size).toBe(copies.length);
      for (const copy of copies) {
        expect(verdictOf({ kind: "maze", puzzle: copy })).toBe("verified");
        expect(canonicalMaze(copy)).toBe(canonicalMaze(puzzle));
        expect(canonicalMaze({ ...copy, start: copy.goal, goal: copy.start })).toBe(
          canonicalMaze(puzzle),
        );
      }
    }
  });

  test("different mazes have different forms", () => {
    const forms = several(200, { grid, width: 8, height: 8 }).map(({ puzzle }) =>
      canonicalMaze(puzzle),
    );
    expect(new Set(forms).size).toBe(200);
  });
});

test("the sixteen 2x2 mazes that go from top to bottom are five up to symmetry", () => {
  // One inner wall and two gates. Gates in line: wall across their side, across the other, or
  // between the columns (3). Gates diagonal: wall across, or between the columns (2).
  const all = several(300, { width: 2, height: 2, algorithm: "wilson" });
  expect(new Set(all.map(({ puzzle }) => canonicalMaze(puzzle))).size).toBe(5);
});

test("which passage of a bridge is on top makes a different maze", () => {
  const { puzzle } = makeMaze({ grid: "weave", width: 12, height: 12 });
  if (puzzle.grid !== "weave") throw new Error("not a weave");
  const [{ at, over }, ...others] = puzzle.bridges;
  const bridges = [{ at, over: over === "ns" ? "ew" : "ns" } as const, ...others];
  expect(canonicalMaze({ ...puzzle, bridges })).not.toBe(canonicalMaze(puzzle));
});

test("a record that is no maze at all can still be named, sketched and searched", () => {
  const cell = fc.tuple(fc.nat(7), fc.nat(7));
  const text = (digits: string, length: number) =>
    fc.string({ unit: fc.constantFrom(...`${digits}...`), minLength: length, maxLength: length });
  const puzzles = fc
    .tuple(fc.constantFrom(...GRIDS), fc.integer({ min: 1, max: 6 }))
    .chain(([grid, width]) =>
      fc.record({
        grid: fc.constant(grid),
        rows: fc.array(text(grid === "hex" ? MAZE_DIGITS : "0123456789abcdefffF", width), {
          minLength: 1,
          maxLength: 6,
        }),
        rings: fc.array(
          fc.integer({ min: 1, max: 13 }).chain((size) => text(MAZE_DIGITS, size)),
          { minLength: 2, maxLength: 4 },
        ),
        bridges: fc.array(fc.record({ at: cell, over: fc.constantFrom("ns", "ew") })),
        start: cell,
        goal: cell,
      }),
    );
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      expect(canonicalMaze(puzzle)).toMatch(/^\w+ [0-9a-f]{64}$/);
      expect(JSON.stringify(sketchMaze(puzzle, frame()).drawing)).not.toContain("null");
      const maze = fromPuzzle(puzzle);
      expect([...backtrack(maze)].length).toBeLessThan(1000);
      expect(shortestRoute(maze)?.[0] ?? maze.start).toBe(maze.start);
    }),
    { numRuns: 500 },
  );
});
