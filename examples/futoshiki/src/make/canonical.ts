/** Puzzles are the same when turned or mirrored, or when small and large digits change places. */

import { least, type Rows, symmetries } from "puzzlepress/kit";
import type { Puzzle } from "../schema.ts";

export function canonical(puzzle: Puzzle): string {
  return least(
    [puzzle, inverted(puzzle)].flatMap((each) => symmetries(pictureOf(each))).map(String),
  );
}

function inverted({ rows, signs }: Puzzle): Puzzle {
  return {
    rows: rows.map((row) => row.replace(/\d/g, (digit) => `${rows.length + 1 - Number(digit)}`)),
    signs: signs.map(({ smaller, larger }) => ({ smaller: larger, larger: smaller })),
  };
}

/** A cell is three by three, with a `-` on each side that faces a larger one. So signs turn with it. */
function pictureOf({ rows, signs }: Puzzle): Rows {
  const picture = rows.flatMap((row) => {
    const blank = " ".repeat(3 * row.length);
    return [[...blank], [...row.replace(/./g, " $& ")], [...blank]];
  });
  for (const { smaller, larger } of signs) {
    const [x, y] = [0, 1].map((axis) => 3 * smaller[axis] + 1 + larger[axis] - smaller[axis]);
    picture[y][x] = "-";
  }
  return picture.map((row) => row.join(""));
}
