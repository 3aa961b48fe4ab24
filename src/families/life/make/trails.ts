/**
 * How long a wrong mark goes unnoticed. A guesser fills in the board line by line, and backs up
 * only when a clue is broken. That depends on where the guesser starts, so every start is tried.
 */

import type { Problem } from "../model/clues.ts";
import { DEAD, LIVE, OPEN, Worksheet } from "../model/worksheet.ts";

/** Past this many marks for each cell of the board, one false trail is as good as another. */
const MOST_MARKS_PER_CELL = 40;

/** From each corner, by rows and by columns. The figures serve only to compare puzzles. */
export function* trailsOf(problem: Problem): Generator<number> {
  const { width, height } = problem;
  const sheet = new Worksheet(problem);
  const open = [...sheet.states.keys()].filter((cell) => sheet.states[cell] === OPEN);
  const sweeps = [1, -1].flatMap((across) =>
    [1, -1].flatMap((down) => [
      [across, down * width],
      [across * height, down],
    ]),
  );
  for (const [perColumn, perRow] of sweeps) {
    const turnOf = (cell: number): number =>
      (cell % width) * perColumn + Math.floor(cell / width) * perRow;
    const order = open.toSorted((one, other) => turnOf(one) - turnOf(other));
    yield trailAlong(order, sheet, MOST_MARKS_PER_CELL * width * height);
  }
}

/** The marks until every trail has ended, times the square of those until the answer is found. */
function trailAlong(order: readonly number[], sheet: Worksheet, most: number): number {
  const givens = sheet.marks;
  let [marks, untilAnswer] = [0, 0];
  // `state` is the next to try in the first open cell. Past `LIVE`, the guesser backs up.
  for (let state = DEAD; marks < most; ) {
    const at = sheet.marks - givens;
    if (at === order.length || state > LIVE) {
      if (at === 0) break;
      state = sheet.states[order[at - 1]] + 1;
      sheet.rubOut(sheet.marks - 1);
    } else if (sheet.wouldBreak(order[at], state)) {
      state++;
    } else {
      sheet.mark(order[at], state);
      state = DEAD;
      marks++;
      if (at + 1 === order.length) untilAnswer = marks;
    }
  }
  sheet.rubOut(givens);
  return marks * (untilAnswer || marks) ** 2;
}
