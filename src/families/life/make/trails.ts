/**
 * How long a wrong mark goes unnoticed. A guesser fills in the board line by line, and backs up
 * only when a clue is broken. That depends on where the guesser starts, so every start is tried.
 */

import type { Problem } from "../model/clues.ts";
import { BROKEN, DEAD, LIVE, OPEN, type Worksheet, worksheet } from "../model/worksheet.ts";

/** Past this many marks for each cell of the board, one false trail is as good as another. */
const MOST_MARKS_PER_CELL = 40;

/** From each corner, by rows and by columns. The figures serve only to compare puzzles. */
export function trailsOf(problem: Problem): number[] {
  const { width, height } = problem;
  const sheet = worksheet(problem);
  const open = [...sheet.states.keys()].filter((cell) => sheet.states[cell] === OPEN);
  const sweeps = [1, -1].flatMap((across) =>
    [1, -1].flatMap((down) => [
      [across, down * width],
      [across * height, down],
    ]),
  );
  return sweeps.map(([perColumn, perRow]) => {
    const turnOf = (cell: number): number =>
      (cell % width) * perColumn + Math.floor(cell / width) * perRow;
    const order = open.toSorted((one, other) => turnOf(one) - turnOf(other));
    return trailAlong(order, sheet, MOST_MARKS_PER_CELL * width * height);
  });
}

/** The marks until every trail has ended, times the square of those until the answer is found. */
function trailAlong(order: readonly number[], sheet: Worksheet, most: number): number {
  let marks = 0;
  let untilAnswer: number | undefined;
  const guess = (at: number): void => {
    if (at === order.length) untilAnswer = marks;
    const before = sheet.trail.length;
    for (let state = DEAD; state <= LIVE && at < order.length && marks < most; state++) {
      sheet.mark(order[at], state);
      if (!breaksClue(order[at], sheet)) {
        marks++;
        guess(at + 1);
      }
      sheet.rubOut(before);
    }
  };
  guess(0);
  return marks * (untilAnswer ?? marks) ** 2;
}

function breaksClue(cell: number, sheet: Worksheet): boolean {
  for (const clue of sheet.cluesOf[cell]) if (sheet.read(clue) === BROKEN) return true;
  return false;
}
