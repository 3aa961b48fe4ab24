/** The grade says which techniques a puzzle needs. The score says how long it takes people. */

import { bitCount } from "../../../kit/bits.ts";
import type { Rating } from "../../../kit/kind.ts";
import type { Grade } from "../../../proof/record.ts";
import { isHarder, roundsOf } from "../model/deduction.ts";
import { type Layout, layoutOf } from "../model/layout.ts";
import { type Grid, gridOf } from "../model/symbols.ts";
import { apply, type Step } from "../model/techniques.ts";
import { Worksheet } from "../model/worksheet.ts";
import type { SudokuPuzzle, SudokuSolution } from "../schema.ts";
import { Player } from "./player.ts";

const PLAYS = 24;

/** What it costs to need a grade at all, and to make a guess, in sweeps of the whole grid. */
const COST = { easy: 0, medium: 1, hard: 2, guess: 0.5 };

export interface SudokuRating extends Rating {
  /** How often singles ran out, and another technique or a guess was needed. */
  readonly rounds: number;
}

export function rateSudoku(puzzle: SudokuPuzzle, solution: SudokuSolution): Rating {
  const { grade, score } = rating(layoutOf(puzzle), gridOf(puzzle.rows), gridOf(solution.rows));
  return { grade, score };
}

/** A puzzle that is beyond the techniques is hard, and scores more for each guess that it takes. */
export function rating(layout: Layout, givens: Grid, solution: Grid): SudokuRating {
  const start = new Worksheet(layout).load(givens);
  const sheet = new Worksheet(layout).copyFrom(start);
  const breakthroughs: (readonly Step[])[] = [];
  let grade: Grade = "easy";
  let guesses = 0;
  while (sheet.emptyCells > 0) {
    for (const { technique, steps } of roundsOf(sheet)) {
      breakthroughs.push(steps);
      if (isHarder(technique.grade, grade)) grade = technique.grade;
    }
    if (sheet.emptyCells === 0) break;
    const guess = luckyGuess(sheet, solution);
    apply(sheet, guess);
    breakthroughs.push([guess]);
    grade = "hard";
    guesses++;
  }
  const player = new Player(start, breakthroughs);
  let swept = 0;
  for (let play = 0; play < PLAYS; play++) swept += player.play();
  const score = swept / PLAYS + givens.length * (COST[grade] + guesses * COST.guess);
  return { grade, score: Math.round(score), rounds: breakthroughs.length };
}

/** Settles the first of the cells with the fewest marks. */
function luckyGuess({ marks }: Worksheet, solution: Grid): Step {
  const counts = Array.from(marks, (symbols) => bitCount(symbols) || Infinity);
  const cell = counts.indexOf(Math.min(...counts));
  return { symbols: solution[cell], seenIn: [], crossedOut: ~solution[cell], targets: [cell] };
}
