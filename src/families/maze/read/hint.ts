/** A hint leads to a cell, which must be on the route. */

import { statementsIn } from "../../../kit/account.ts";
import type { Cell } from "../../../proof/grid.ts";
import type { MazePuzzle, MazeSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";

const MOVES = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const HOURS = 12;

export function falseHint(
  hint: string,
  puzzle: MazePuzzle,
  { path }: MazeSolution,
): string | undefined {
  return statementsIn(TEXT, "hint.", hint).find(({ key, values }) => {
    if (key === "hint.clock" && puzzle.grid === "polar") {
      const isThere = ([index, ring]: Cell): boolean => {
        const hour = Math.round((HOURS * (index + 0.5)) / puzzle.rings[ring].length) || HOURS;
        return `${ring}` === values.ring && `${hour}` === values.hour;
      };
      return !path.some(isThere);
    }
    if (key !== "hint.from-start" && key !== "hint.from-goal") return false;
    const spot = walk(key === "hint.from-start" ? puzzle.start : puzzle.goal, values.steps);
    return spot !== undefined && !path.some((cell) => `${cell}` === `${spot}`);
  })?.printed;
}

/** Nothing where the steps cannot be made out. */
function walk([column, row]: Cell, steps: string): Cell | undefined {
  const both = TEXT.read("hint.both", steps);
  if (both) {
    const halfway = walk([column, row], both.rows);
    return halfway && walk(halfway, both.cells);
  }
  for (const [way, [across, down]] of Object.entries(MOVES)) {
    const count = Number(TEXT.read(`hint.${way as keyof typeof MOVES}`, steps)?.count);
    if (count > 0) return [column + count * across, row + count * down];
  }
  return undefined;
}
