/** The line that gives most at the start and, where line logic runs out, the cell to suppose. */

import { stepBudget } from "../../../kit/budget.ts";
import type { Locale } from "../../../kit/language.ts";
import { sentences } from "../../../kit/phrasebook.ts";
import { firstContradiction, solve } from "../model/deduction.ts";
import { deduced, FILLED, OPEN } from "../model/line-logic.ts";
import { marksIn, type Sheet, sheetOf } from "../model/sheet.ts";
import type { NonogramPuzzle, NonogramSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";

/** Enough for any puzzle that fits a page. */
const STEPS = 5e6;

export function nonogramHint(
  puzzle: NonogramPuzzle,
  { rows }: NonogramSolution,
  locale: Locale,
): string {
  const say = TEXT.in(locale);
  const sheet = sheetOf(puzzle);
  const start = bestStart(sheet, locale);
  const budget = stepBudget(STEPS);
  solve(sheet, false, budget);
  const stuck = sheet.cells.indexOf(OPEN);
  if (stuck < 0) return start ?? say("hint.blanks");
  const found = firstContradiction(sheet, budget);
  const cell = found?.cell ?? stuck;
  const place = { row: Math.floor(cell / sheet.width) + 1, column: (cell % sheet.width) + 1 };
  const state = rows.join("")[cell] === "#" ? "filled" : "blank";
  return sentences(start, say(found ? `hint.suppose.${state}` : `hint.tell.${state}`, place));
}

/** A line that is filled from end to end needs no hint, so it comes last. */
function bestStart(sheet: Sheet, locale: Locale): string | undefined {
  const starts = sheet.clues.flatMap((runs, line) => {
    const marks = marksIn(sheet, line);
    const found = deduced(runs, marks) ?? marks;
    const gains = found.map((mark, at) => (mark === FILLED && marks[at] === OPEN ? "#" : "."));
    return Array.from(gains.join("").matchAll(/#+/g), ({ index, 0: { length } }) => {
      return { line, from: index + 1, count: length, worth: length < marks.length ? length : 0 };
    });
  });
  const [best] = starts.sort((a, b) => b.worth - a.worth);
  if (!best) return undefined;
  const { line, from, count } = best;
  const isRow = line < sheet.height;
  const values = {
    line: 1 + (isRow ? line : line - sheet.height),
    from,
    to: from + count - 1,
    count,
  };
  return TEXT.in(locale)(isRow ? "hint.row" : "hint.column", values);
}
