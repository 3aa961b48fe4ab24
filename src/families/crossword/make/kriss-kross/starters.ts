/** Turns a filled grid into a puzzle of a given grade, with as few starter letters as it can. */

import type { Random } from "../../../../kit/random.ts";
import type { Rows } from "../../../../proof/grid.ts";
import { GRADES, type Grade, type Measures } from "../../../../proof/record.ts";
import {
  deduce,
  isFinished,
  type Progress,
  started,
  type Tier,
  withLetter,
} from "../../model/deduction.ts";
import {
  blanked,
  type Diagram,
  diagramOf,
  EMPTY,
  rowsOf,
  tightness,
  wordListOf,
} from "../../model/slots.ts";
import type { KrissKrossPuzzle } from "../../schema.ts";
import { rated } from "./rating.ts";

/** Words for each starter letter. Easy puzzles allow no look-ahead, so they may need more. */
const WORDS_PER_STARTER = { usual: 10, easy: 4 };
/** Cells tried for each starter. The best of so many is nearly always the best of all. */
const CELLS_TRIED = 24;

export interface Posed {
  readonly puzzle: KrissKrossPuzzle;
  readonly solution: { readonly rows: Rows };
  readonly grade: Grade;
  readonly measures: Measures;
}

function tierOf(grade: Grade | undefined): Tier {
  return grade ? ((GRADES.indexOf(grade) + 1) as Tier) : 3;
}

export function mostStarters(wordCount: number, grade: Grade | undefined): number {
  const share = WORDS_PER_STARTER[grade === "easy" ? "easy" : "usual"];
  return Math.max(1, Math.floor(wordCount / share));
}

/** Undefined if the grid needs too many starters, or comes out at another grade. */
export function posed(rows: Rows, grade: Grade | undefined, random: Random): Posed | undefined {
  const answer = diagramOf(rows);
  const words = wordListOf(answer);
  const blank = { ...answer, cells: [...blanked(rows).join("")] };
  const diagramWith = (given: readonly number[]): Diagram => ({
    ...blank,
    cells: blank.cells.map((it, cell) => (given.includes(cell) ? answer.cells[cell] : it)),
  });
  const solve = (given: readonly number[]): Progress =>
    deduce(started(diagramWith(given), words), tierOf(grade));

  const most = mostStarters(words.length, grade);
  let starters = chooseStarters(solve([]), answer, grade, most, random);
  if (!starters) return undefined;
  // A later starter can make an earlier one needless.
  for (const cell of starters.slice(0, -1)) {
    const others: number[] = starters.filter((it) => it !== cell);
    if (isFinished(solve(others))) starters = others;
  }
  const { grade: measured, ...rating } = rated(diagramWith(starters), words);
  if (grade && measured !== grade) return undefined;
  return {
    puzzle: { rows: rowsOf(diagramWith(starters).cells, answer.width), words },
    solution: { rows },
    grade: measured,
    measures: {
      words: words.length,
      ...tightness(answer),
      starters: starters.length,
      ...rating,
    },
  };
}

/** Wherever the solver sticks, gives it the letter that takes it furthest without easing the grade. */
function chooseStarters(
  stuck: Progress,
  answer: Diagram,
  grade: Grade | undefined,
  most: number,
  random: Random,
): number[] | undefined {
  const tier = tierOf(grade);
  const worth = (progress: Progress): number => {
    const keepsGrade = !grade || progress.steps.some((step) => step.tier === tier);
    return keepsGrade ? progress.steps.length : 0;
  };
  const starters: number[] = [];
  for (let progress = stuck; !isFinished(progress); ) {
    if (starters.length === most) return undefined;
    const empty = progress.cells.flatMap((letter, cell) => (letter === EMPTY ? [cell] : []));
    let best: { cell: number; next: Progress } | undefined;
    for (const cell of random.shuffle(empty).slice(0, CELLS_TRIED)) {
      const next = deduce(withLetter(progress, cell, answer.cells[cell]), tier);
      if (!best || worth(next) > worth(best.next)) best = { cell, next };
      if (worth(next) === answer.slots.length) break;
    }
    if (!best) return undefined;
    starters.push(best.cell);
    progress = best.next;
  }
  return starters;
}
