/** The first steps of a solution and its first supposition, in words. */

import type { Locale } from "../../../kit/language.ts";
import { sentences } from "../../../kit/phrasebook.ts";
import { columnName } from "../draw/board.ts";
import {
  type Clue,
  OFF_BOARD,
  type Problem,
  reverseProblem,
  stillProblem,
} from "../model/clues.ts";
import { deduce, LONGEST_CHAIN, type Step } from "../model/deduction.ts";
import { countOf, nextGeneration } from "../model/grid.ts";
import type { ForwardPuzzle, LifeSolution, ReversePuzzle, StillPuzzle } from "../schema.ts";
import { listed, type SayLife, TEXT } from "../text/index.ts";

const STEPS_SHOWN = 2;

export function reverseHint(puzzle: ReversePuzzle, solution: LifeSolution, locale: Locale): string {
  return hintFor(reverseProblem(puzzle), solution, TEXT.in(locale));
}

export function stillHint(puzzle: StillPuzzle, solution: LifeSolution, locale: Locale): string {
  return hintFor(stillProblem(puzzle), solution, TEXT.in(locale));
}

/** A puzzle from elsewhere may allow no first step: its hint gives a cell away. */
function hintFor(problem: Problem, solution: LifeSolution, say: SayLife): string {
  const answer = solution.rows.join("");
  const nameOf = (cell: number): string =>
    cellName(cell % problem.width, Math.floor(cell / problem.width));
  const factsOf = (cells: readonly number[]): string =>
    [true, false]
      .flatMap((isLive) => {
        const names = cells
          .filter((cell) => (answer[cell] === "o") === isLive)
          .sort((one, other) => one - other)
          .map(nameOf);
        const values = { cells: listed(names, say), count: names.length };
        return names.length ? say(isLive ? "hint.live" : "hint.dead", values) : [];
      })
      .join("; ");
  const { steps, trail } = deduce(problem, LONGEST_CHAIN.hard, STEPS_SHOWN);
  const sentence = ({ chain, from, to }: Step): string => {
    const cells = [...trail.subarray(from, to)];
    const clues = chain.map((clue) => clueName(problem.clues[clue], problem, say, chain.length));
    if (chain.length === 1) return say("hint.look", { clue: clues[0], facts: factsOf(cells) });
    const isLive = answer[cells[0]] === "o";
    const values = { cell: nameOf(cells[0]), clues: listed(clues, say) };
    return say(isLive ? "hint.suppose-dead" : "hint.suppose-live", values);
  };
  // The opening is easy at any grade. A reader turns to the hint at the first supposition.
  const stuck = steps.findIndex(({ chain }) => chain.length > 1);
  const later = stuck >= STEPS_SHOWN ? [say("hint.later"), sentence(steps[stuck])] : [];
  if (steps.length > 0) return sentences(...steps.slice(0, STEPS_SHOWN).map(sentence), ...later);
  const open = problem.givens.indexOf("?");
  return open < 0 ? say("hint.all-given") : `${factsOf([open])}.`;
}

export function forwardHint({ rows, edges }: ForwardPuzzle, locale: Locale): string {
  const next = nextGeneration(rows, edges);
  const start = rows.join("");
  const born = [...next.join("")].filter((cell, at) => cell === "o" && start[at] !== "o");
  const say = TEXT.in(locale);
  return sentences(
    say("hint.first-generation", { live: countOf(next, "o"), born: born.length }),
    say("hint.by-row", { counts: next.map((row) => countOf([row], "o")).join(", ") }),
  );
}

function cellName(x: number, y: number): string {
  return `${columnName(x)}${y + 1}`;
}

function clueName(clue: Clue, problem: Problem, say: SayLife, chainLength: number): string {
  const { type, x, y, centre } = clue;
  if (type === "row") return say("hint.clue.row", { row: y + 1 });
  if (type === "column") return say("hint.clue.column", { column: columnName(x) });
  if (centre !== OFF_BOARD) {
    const cell = cellName(x, y);
    return chainLength > 1 ? cell : say("hint.clue.cell", { cell });
  }
  const within = (at: number, side: number): number => Math.max(0, Math.min(side - 1, at));
  const cell = cellName(within(x, problem.width), within(y, problem.height));
  return say("hint.clue.outside", { cell });
}
