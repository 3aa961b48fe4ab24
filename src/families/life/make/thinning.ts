/** From a solved board to a graded puzzle, by rubbing out whatever a solver can do without. */

import type { Random } from "../../../kit/random.ts";
import type { Rows } from "../../../proof/grid.ts";
import type { Grade } from "../../../proof/record.ts";
import type { Allowed, Problem } from "../model/clues.ts";
import { deduceOn, LONGEST_CHAIN } from "../model/deduction.ts";
import { rowsOf, sizeOf } from "../model/grid.ts";
import { Worksheet } from "../model/worksheet.ts";
import { mostSuppositions, scoreLimit, scoreOf } from "./grading.ts";

/** The share of its cells that a board with no other help keeps, so that there are ways in. */
export const GIVEN_SHARE = { easy: 0.45, medium: 0.29, hard: 0 };

export interface Aim {
  readonly grade: Grade;
  /** The share of the facts that stay, however well a solver could do without them. */
  readonly keptShare: number;
  readonly isPicture: boolean;
}

/** A solved board, whose facts are numbered. The first of them are its cells. */
export interface Facts {
  readonly problem: Problem;
  /** The clue that says less once a fact is hidden, if there is one. */
  clueOf(fact: number): number | undefined;
  /** What such a clue then allows. */
  readonly vague: Allowed;
}

/**
 * Hides the numbered facts of a puzzle, in the given order, and tells which it could. Invariant:
 * reasoning of this grade finishes the puzzle with no more work than the grade allows, and a single
 * clue gives a way in. A hard board gets a first pass with single clues alone, which is cheap and
 * leaves few facts for the second. Of a picture, it would leave none to hide.
 */
export function thin(
  { problem, clueOf, vague }: Facts,
  order: readonly number[],
  { grade, keptShare, isPicture }: Aim,
): ReadonlySet<number> {
  const sheet = new Worksheet(problem);
  const hidden = new Set<number>();
  const most = Math.floor(order.length * (1 - keptShare));
  const passes = grade === "hard" && !isPicture ? (["easy", grade] as const) : [grade];
  for (const pass of passes) {
    for (const fact of order.filter((shown) => !hidden.has(shown))) {
      if (hidden.size === most) break;
      const [state, clue] = [sheet.states.at(fact), clueOf(fact)];
      if (state !== undefined) sheet.erase(fact);
      if (clue !== undefined) sheet.reword(clue, vague);
      if (isFair(sheet, LONGEST_CHAIN[pass], grade)) {
        hidden.add(fact);
        continue;
      }
      if (state !== undefined) sheet.mark(fact, state);
      if (clue !== undefined) sheet.reword(clue, problem.clues[clue]);
    }
  }
  return hidden;
}

/** Whether the marks on the sheet keep the invariant of `thin`. It leaves the sheet as it was. */
function isFair(sheet: Worksheet, longestChain: number, grade: Grade): boolean {
  const givens = sheet.marks;
  const deduction = deduceOn(sheet, longestChain, mostSuppositions(sheet.problem, grade));
  const hasWayIn = deduction.isFinished && deduction.steps[0].chain.length === 1;
  const limit = scoreLimit(sheet.states.length - givens, grade);
  const isWithinLimit = hasWayIn && (limit === Infinity || scoreOf(sheet, deduction) < limit);
  sheet.rubOut(givens);
  return isWithinLimit;
}

export function withHidden(rows: Rows, hidden: ReadonlySet<number>): Rows {
  const size = sizeOf(rows);
  return rowsOf(size, (x, y) => (hidden.has(y * size.width + x) ? "?" : rows[y][x]));
}

/** The cells in a random order, but for these symbols, which come first and so are mostly hidden. */
export function hidingOrder(rows: Rows, first: string, random: Random): number[] {
  const isFirst = Array.from(rows.join(""), (symbol) => Number(first.includes(symbol)));
  return random.shuffle([...isFirst.keys()]).sort((one, other) => isFirst[other] - isFirst[one]);
}
