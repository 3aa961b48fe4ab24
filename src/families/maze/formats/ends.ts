/** The start and the goal of someone's square maze, from what they marked and from its gaps. */

import { UserError } from "../../../kit/errors.ts";
import type { HandedIn } from "../../../kit/formats.ts";
import type { Cell } from "../../../proof/grid.ts";
import type { MazePuzzle } from "../schema.ts";
import { MOVES } from "./text-cells.ts";

/** Each cell's open sides, row by row, or -1 where there is no cell. */
export type Sides = readonly Int8Array[];
export type Ends = readonly [start: Cell, goal: Cell];
export type EndFlags = Pick<HandedIn, "start" | "goal">;

export interface Gap {
  readonly cell: Cell;
  readonly side: number;
}

/** The openings in the outer wall, in reading order. */
export function gapsIn(sides: Sides): Gap[] {
  const gaps: Gap[] = [];
  for (const [y, row] of sides.entries()) {
    const step = y === 0 || y === sides.length - 1 ? 1 : Math.max(1, row.length - 1);
    for (let x = 0; x < row.length; x += step) {
      for (const [side, [dx, dy]] of MOVES.entries()) {
        const isOpen = row[x] >= 0 && row[x] & (1 << side);
        if (isOpen && sides[y + dy]?.[x + dx] === undefined) gaps.push({ cell: [x, y], side });
      }
    }
  }
  return gaps;
}

/** The cells that `--start` and `--goal` name. */
export function flaggedEnds(flags: EndFlags, sides: Sides): (Cell | undefined)[] {
  const [right, bottom] = [sides[0].length - 1, sides.length - 1];
  const cells = (["start", "goal"] as const).map((end): Cell | undefined => {
    const typed = flags[end];
    if (typed === undefined) return undefined;
    const corner = /^\s*(top|bottom)[\s-]*(left|right)\s*$/.exec(typed.toLowerCase());
    if (corner) return [corner[2] === "left" ? 0 : right, corner[1] === "top" ? 0 : bottom];
    const [, x, y] = /^[\s[(]*(\d+)[\s,;]+(\d+)[\s\])]*$/.exec(typed)?.map(Number) ?? [];
    if (sides[y]?.[x] >= 0) return [x, y];
    throw new UserError(
      `"${typed}" is not a cell of this maze. Give a column and a row, from 0,0 at the top left to ${right},${bottom}, or a corner such as top-left.`,
      { key: `--${end}` },
    );
  });
  if (!cells[0] || !isSame(cells[0], cells[1])) return cells;
  throw new UserError("it is the same cell as --start. Name another.", { key: "--goal" });
}

/** An end that is not marked is at a gap, and the first gap is the start. */
export function endsAmong(marked: readonly (Cell | undefined)[], sides: Sides): Ends | undefined {
  const spare = gapsIn(sides).filter(({ cell }) => !marked.some((end) => isSame(cell, end)));
  const missing = marked.filter((end) => !end).length;
  if (missing > 0 && spare.length !== missing) return undefined;
  return [marked[0] ?? spare[0].cell, marked[1] ?? spare[missing - 1].cell];
}

/** A record has a gate at both ends or at neither, so a lone entrance is closed behind the solver. */
export function puzzleOf(sides: Sides, [start, goal]: Ends): MazePuzzle {
  const gates = gapsIn(sides).filter(({ cell }) => isSame(cell, start) || isSame(cell, goal));
  const isGated = [start, goal].every((end) => gates.some(({ cell }) => isSame(cell, end)));
  const kept = sides.map((row) => row.slice());
  if (!isGated) for (const { cell, side } of gates) kept[cell[1]][cell[0]] &= ~(1 << side);
  const rows = kept.map((row) =>
    Array.from(row, (open) => (open < 0 ? "." : open.toString(16))).join(""),
  );
  return { grid: "square", rows, start, goal, ...(!isGated && { enclosed: true }) };
}

function isSame(a: Cell, b: Cell | undefined): boolean {
  return a[0] === b?.[0] && a[1] === b[1];
}
