/**
 * Gives a filled grid its clues, a cell at a time, since the two clues of a cell must fit it together.
 * Each is asked to be of the level that brings the mean so far nearest to the grade's.
 */

import type { Language } from "../../../../kit/language.ts";
import type { Random } from "../../../../kit/random.ts";
import type { Grade } from "../../../../proof/record.ts";
import {
  answerSpotter,
  CLUE_COSTS,
  type ClueChoice,
  type ClueKey,
  type ClueLevel,
  costOf,
  optionsOf,
} from "../../../../words/clue-choice.ts";
import { byClueCell } from "../../model/clue-cells.ts";
import { cheapestFitting } from "../../model/clue-lines.ts";
import type { ArrowClue } from "../../schema.ts";
import { type History, isOverused } from "../clued/history.ts";
import type { Arrow } from "./arrows.ts";
import { AIMS, type Aim } from "./grade.ts";
import type { Wordbook } from "./wordbook.ts";

/** For each line of a clue: less than a wrong level costs, but enough to keep most cells airy. */
const LINE_COST = 0.2;
/** Once a book must repeat itself, a spent clue is better than missing the grade. */
const OFF_GRADE_COST = 2 * CLUE_COSTS.inBook;
/** So that books do not all begin with the same clues. */
const MOST_CHANCE = 0.3;

export interface Clueing {
  readonly wordbook: Wordbook;
  readonly language: Language;
  readonly grade?: Grade;
  readonly history: History;
  readonly mayRepeat: boolean;
}

export type Answer = Arrow & { readonly word: string };
type Choice = ClueChoice & { readonly answer: Answer; readonly lines: number };

/** The clues are complete only if there is no misfit: an answer that must make way for another. */
export function clueAnswers(
  answers: readonly Answer[],
  clueing: Clueing,
  random: Random,
): { clues: ArrowClue[]; misfits: string[] } {
  const { wordbook, language, grade, history, mayRepeat } = clueing;
  const aim = AIMS[grade ?? "easy"];
  const answerIn = answerSpotter(
    answers.map(({ word }) => word),
    language,
  );
  const taken = new Set<ClueKey>();
  const choicesFor = (answer: Answer, level: ClueLevel, insists: boolean): Choice[] =>
    optionsOf(wordbook.entryFor(answer.word))
      .filter(({ key }) => !taken.has(key))
      .map((option) => {
        const [holds, lines] = [answerIn(option.text, answer.word), wordbook.linesOf(option.text)];
        const cost =
          costOf(option, level, history.spent) +
          (holds ? CLUE_COSTS.holdsAnswer : 0) +
          (insists && option.level > 1 !== level > 1 ? OFF_GRADE_COST : 0) +
          LINE_COST * lines +
          MOST_CHANCE * random.fraction();
        return { ...option, answer, holds, lines, cost };
      });

  const chosen: Choice[] = [];
  const misfits: string[] = [];
  for (const cell of random.shuffle(byClueCell(answers))) {
    const insists = mayRepeat && grade !== undefined && !isSafe(chosen, aim);
    const choices = cell.map((answer) => choicesFor(answer, levelAfter(chosen, aim), insists));
    const best = cheapestFitting(choices, ({ lines }) => lines, wordbook.room);
    if (!best) misfits.push(wordiest(cell, choices, wordbook));
    for (const choice of best ?? []) {
      misfits.push(...(taken.has(choice.key) ? [choice.answer.word] : misfitsFor(choice, clueing)));
      taken.add(choice.key);
      chosen.push(choice);
    }
  }
  const clues = chosen
    .sort((a, b) => answers.indexOf(a.answer) - answers.indexOf(b.answer))
    .map(({ answer: { at, start, direction }, text, level }) => ({
      at,
      start,
      direction,
      clue: text,
      level,
    }));
  return { clues, misfits };
}

function sumOfLevels(chosen: readonly Choice[]): number {
  return chosen.reduce((sum, { level }) => sum + level, 0);
}

function levelAfter(chosen: readonly Choice[], { mean, most }: Aim): ClueLevel {
  const owed = mean * (chosen.length + 1) - sumOfLevels(chosen);
  return Math.max(1, Math.min(most, Math.round(owed))) as ClueLevel;
}

function isSafe(chosen: readonly Choice[], { safe: [least, most] }: Aim): boolean {
  const sum = sumOfLevels(chosen);
  return sum >= least * chosen.length && sum <= most * chosen.length;
}

/** Of a cell whose clues do not fit, the answer that needs most lines. A theme word is the last to go. */
function wordiest(
  cell: readonly Answer[],
  choices: readonly (readonly Choice[])[],
  { theme }: Wordbook,
): string {
  const needs = cell.map(({ word }, at) =>
    theme.has(word) ? 0 : Math.min(...choices[at].map(({ lines }) => lines)),
  );
  return cell[needs.indexOf(Math.max(...needs))].word;
}

/** A theme word always stays, so what its clue gives away must go instead. */
function misfitsFor({ answer: { word }, cost, holds }: Choice, clueing: Clueing): string[] {
  const { wordbook, history, mayRepeat } = clueing;
  if (wordbook.theme.has(word)) return holds && !wordbook.theme.has(holds) ? [holds] : [];
  const isSpent = cost >= CLUE_COSTS.inBook || isOverused(word, history);
  return holds || (isSpent && !mayRepeat) ? [word] : [];
}
