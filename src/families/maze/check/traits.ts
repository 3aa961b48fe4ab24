import type { Traits } from "../../../proof/checker.ts";
import type { MazePuzzle } from "../schema.ts";

/** A polar maze is as wide and as high as its diameter. `cells` counts those within the shape. */
export function traitsOf(puzzle: MazePuzzle): Traits {
  const isPolar = puzzle.grid === "polar";
  const rows = isPolar ? puzzle.rings : puzzle.rows;
  return {
    grid: puzzle.grid,
    width: isPolar ? 2 * rows.length : rows[0].length,
    height: isPolar ? 2 * rows.length : rows.length,
    cells: rows.reduce((cells, row) => cells + row.replaceAll(".", "").length, 0),
    enclosed: puzzle.enclosed === true,
    picture: puzzle.picture === true,
  };
}
