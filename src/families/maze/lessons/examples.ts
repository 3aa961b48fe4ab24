/** A small solved maze on each grid, for the lesson. */

import type { Passage } from "../../../kit/kind.ts";
import type { Cell } from "../../../proof/grid.ts";
import type { Grid } from "../model/grids/lattice.ts";
import type { MazePuzzle } from "../schema.ts";

type Example = Extract<Passage<"maze">, { type: "example" }>;

/** `cells` is the route, as `x,y x,y ...`. */
function example(puzzle: MazePuzzle, cells: string): Example {
  const path = cells.split(" ").map((cell): Cell => [Number(cell[0]), Number(cell[2])]);
  return { type: "example", puzzle, solution: { path } };
}

export const EXAMPLES: Readonly<Record<Grid, Example>> = {
  square: example(
    {
      grid: "square",
      rows: ["6ac56c", "543b95", "13c6ad", "2c392d", "2beaa9"],
      start: [3, 0],
      goal: [2, 4],
    },
    "3,0 3,1 4,1 4,0 5,0 5,1 5,2 5,3 5,4 4,4 3,4 2,4",
  ),
  hex: example(
    {
      grid: "hex",
      rows: ["46Oiio", "GM4458", "52oEyN", "E93o2o", "3jijmh"],
      start: [2, 0],
      goal: [4, 4],
    },
    "2,0 1,0 1,1 0,1 0,2 0,3 0,4 1,4 2,4 3,4 4,4",
  ),
  triangle: example(
    {
      grid: "triangle",
      rows: ["6aaaaaaac", "beaaac2c1", "43aac3ebc", "3aaa92b83"],
      start: [0, 1],
      goal: [8, 3],
    },
    "0,1 1,1 2,1 3,1 4,1 5,1 5,2 6,2 7,2 8,2 8,3",
  ),
  polar: example(
    { grid: "polar", rings: ["w", "ikiee5", "674b65127426"], start: [3, 2], goal: [0, 0] },
    "3,2 4,2 5,2 2,1 3,1 4,1 5,1 0,0",
  ),
  weave: example(
    {
      grid: "weave",
      rows: ["2afec4", "6efd15", "5513a9", "7fee84", "1113e9"],
      bridges: [
        { at: [2, 1], over: "ew" },
        { at: [1, 3], over: "ns" },
      ],
      start: [2, 0],
      goal: [4, 4],
    },
    "2,0 3,0 3,1 2,1 1,1 0,1 0,2 0,3 1,3 2,3 3,3 3,4 4,4",
  ),
};
