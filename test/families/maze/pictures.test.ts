import { describe, expect, test } from "vitest";
import { fitMask } from "../../../src/art/silhouette.ts";
import { maze as kind } from "../../../src/families/maze/kinds.ts";
import { shapeWithin } from "../../../src/families/maze/make/shape.ts";
import { listSides, SIDES } from "../../../src/families/maze/model/grids/lattice.ts";
import { fromPuzzle, type Maze, passages } from "../../../src/families/maze/model/maze.ts";
import type { MazePuzzle } from "../../../src/families/maze/schema.ts";
import { attempt } from "../../support/kind.ts";
import { GRIDS, makeMaze, rowsOf, several, supplies, verdictOf } from "./support.ts";
import { mean } from "./walkers.ts";

/** What the eye picks up in a cell. */
const FEATURES: Record<string, (maze: Maze, cell: number) => boolean> = {
  "dead ends": (maze, cell) => listSides(passages(maze, cell)).length === 1,
  forks: (maze, cell) => listSides(passages(maze, cell)).length > 2,
  "straight runs": (maze, cell) => {
    const [a, b, c] = listSides(passages(maze, cell));
    return c === undefined && maze.lattice.backs[(cell % maze.lattice.period) * SIDES + a] === b;
  },
};

/** How much more common a feature is in the picture than round it. The rim runs straighter in any maze, so is left out. */
function contrast(puzzle: MazePuzzle, picture: Uint8Array, feature: (typeof FEATURES)[string]) {
  const maze = fromPuzzle(puzzle);
  const { exits, geometry } = maze.lattice;
  const inner = [...maze.open.keys()].filter(
    (cell) => listSides(exits[cell]).length === geometry.around(cell).length,
  );
  const share = (mark: number) =>
    mean(inner.filter((cell) => picture[cell] === mark).map((cell) => Number(feature(maze, cell))));
  return share(1) - share(0);
}

describe.each(GRIDS)("on a %s grid", (grid) => {
  const records = several(3, { grid, picture: "rabbit", width: 44, height: 44 });
  const [record] = records;

  test("a picture maze is proved, and says that it is one", () => {
    expect([verdictOf(record), record.puzzle.picture]).toEqual(["verified", true]);
    expect(record.measures.pictureFilled).toBeGreaterThanOrEqual(0.85);
  });

  test.each(Object.keys(FEATURES))("%s are about as common in the picture as round it", (name) => {
    const { inside } = shapeWithin(
      { grid, width: 44, height: 44 },
      supplies.mask("rabbit"),
      "picture",
    );
    // Wilson's algorithm round the route would differ by 0.29 in dead ends.
    expect(
      Math.abs(mean(records.map(({ puzzle }) => contrast(puzzle, inside, FEATURES[name])))),
    ).toBeLessThan(0.08);
  });
});

test.each(["cat", "house", "star"])("shading the route of a %s gives its silhouette", (picture) => {
  const { solution } = makeMaze({ picture, width: 46, height: 46 });
  const shaded = new Set(solution?.path.map(([x, y]) => `${x - 3},${y - 3}`));
  const wanted = fitMask(supplies.mask(picture), { width: 40, height: 40 }).flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark === "#" ? [`${x},${y}`] : [])),
  );
  const both = wanted.filter((cell) => shaded.has(cell)).length;
  expect(both / (wanted.length + shaded.size - both)).toBeGreaterThan(0.92);
});

test("a picture's straight edges leave no long wall to give it away", () => {
  const picture = Array(4).fill("####").join("/");
  const runs = several(4, { picture, width: 46, height: 46 }).flatMap(({ puzzle }) =>
    // The square's top and bottom edges lie north of these rows, and are 40 cells long.
    [3, 43].flatMap((y) =>
      rowsOf(puzzle)
        [y].slice(3, 43)
        .split(/[13579bdf]/),
    ),
  );
  expect(Math.max(...runs.map(({ length }) => length))).toBeLessThan(16);
});

test("a picture with limbs too thin to go into and out of is given up, not spoilt", () => {
  const comb = ["#".repeat(21), ...Array(14).fill("#...".repeat(5).concat("#"))].join("/");
  expect(attempt(kind, { picture: comb, width: 27, height: 21 }, 1, { supplies })).toMatchObject({
    status: "gave-up",
    reason: "picture not filled",
  });
});
