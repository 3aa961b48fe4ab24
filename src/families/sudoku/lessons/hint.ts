/** Where to start, and then the step that gives a puzzle its grade. */

import type { Locale } from "../../../kit/language.ts";
import { sentences } from "../../../kit/phrasebook.ts";
import { isHarder, type Round, roundsOf } from "../model/deduction.ts";
import { type House, layoutOf } from "../model/layout.ts";
import { gridOf, indicesOf, isSingle, lowestIndex } from "../model/symbols.ts";
import { apply, type Step, type Technique } from "../model/techniques.ts";
import { Worksheet } from "../model/worksheet.ts";
import { type SudokuPuzzle, type SudokuSolution, SYMBOLS } from "../schema.ts";
import { TEXT } from "../text/index.ts";

export function sudokuHint(puzzle: SudokuPuzzle, solution: SudokuSolution, locale: Locale): string {
  const sheet = new Worksheet(layoutOf(puzzle)).load(gridOf(puzzle.rows));
  const start = firstSingle(puzzle, locale);
  const key = keyStep(sheet);
  if (key) return sentences(start, stepInWords(key.technique, key.step, puzzle, locale));
  // A puzzle from elsewhere may be beyond the techniques, or have no empty cell.
  const stuckAt = sheet.grid.indexOf(0);
  if (stuckAt < 0 && start) return start;
  const cell = Math.max(0, stuckAt);
  const values = { ...placeOf(cell, puzzle), symbol: solution.rows.join("")[cell] };
  return sentences(start, TEXT.in(locale)("hint.gift", values));
}

/** The single that people find most easily, in words. */
export function firstSingle(puzzle: SudokuPuzzle, locale: Locale): string | undefined {
  const say = TEXT.in(locale);
  const sheet = new Worksheet(layoutOf(puzzle)).load(gridOf(puzzle.rows));
  const { marks } = sheet;
  for (const { type, cells } of sheet.layout.houses) {
    const lone = sheet.loneSymbols(cells);
    const cell = cells.find((each) => (marks[each] & lone) !== 0);
    if (cell === undefined) continue;
    const symbol = SYMBOLS[lowestIndex(marks[cell] & lone)];
    return say(`hint.only-place.${nounOf(type, puzzle)}`, { ...placeOf(cell, puzzle), symbol });
  }
  const cell = marks.findIndex((symbols) => symbols !== 0 && isSingle(symbols));
  if (cell < 0) return undefined;
  const symbol = SYMBOLS[lowestIndex(marks[cell])];
  return say("hint.only-symbol", { ...placeOf(cell, puzzle), symbol });
}

interface KeyStep {
  readonly technique: Technique;
  readonly step: Step;
  /** Whether a single follows from this step alone. */
  readonly opens: boolean;
}

/** The first step of the hardest grade that is needed. Many lead nowhere, so one that opens wins. */
function keyStep(sheet: Worksheet): KeyStep | undefined {
  let key: KeyStep | undefined;
  for (const round of roundsOf(sheet)) {
    const best = bestOf(round, sheet);
    const [grade, keyGrade] = [round.technique.grade, key?.technique.grade ?? "easy"];
    if (isHarder(grade, keyGrade) || (grade === keyGrade && best.opens && !key?.opens)) key = best;
  }
  return key;
}

function bestOf({ technique, steps }: Round, sheet: Worksheet): KeyStep {
  const trial = new Worksheet(sheet.layout);
  const opener = steps.find((step) => {
    apply(trial.copyFrom(sheet), step);
    return trial.fillSomeSingles();
  });
  return { technique, step: opener ?? steps[0], opens: opener !== undefined };
}

function stepInWords(
  { name }: Technique,
  step: Step,
  puzzle: SudokuPuzzle,
  locale: Locale,
): string {
  const say = TEXT.in(locale);
  const listed = (items: readonly string[]): string =>
    new Intl.ListFormat(locale.language).format(items);
  const symbols = listed(indicesOf(step.symbols).map((index) => SYMBOLS[index]));
  const within = (houses: readonly House[] = []): string => {
    const [{ type, index, cells }] = houses;
    if (houses.length > 1) {
      const numbers = listed(houses.map((house) => String(house.index + 1)));
      return say(type === "row" ? "in.rows" : "in.columns", { numbers });
    }
    if (type === "diagonal") return say(index === 0 ? "in.falling-diagonal" : "in.rising-diagonal");
    return say(`in.${nounOf(type, puzzle)}`, placeOf(cells[0], puzzle));
  };
  if (step.pivot !== undefined) {
    const target = placeOf(step.targets[0], puzzle);
    return say(`hint.${name}`, {
      ...placeOf(step.pivot, puzzle),
      symbol: SYMBOLS[lowestIndex(step.crossedOut)],
      targetRow: target.row,
      targetColumn: target.column,
    });
  }
  const there = step.confinedTo && { there: within(step.confinedTo) };
  return say(`hint.${name}`, { symbols, symbol: symbols, here: within(step.seenIn), ...there });
}

function nounOf<Type extends House["type"]>(type: Type, { regions }: SudokuPuzzle): Type | "box" {
  return type === "region" && !regions ? "box" : type;
}

function placeOf(cell: number, { rows }: SudokuPuzzle): { row: number; column: number } {
  return { row: Math.floor(cell / rows.length) + 1, column: (cell % rows.length) + 1 };
}
