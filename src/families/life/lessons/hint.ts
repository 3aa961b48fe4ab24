/** The first steps of a solution, in words. */

import type { Language } from "../../../kit/language.ts";
import { columnName } from "../draw/board.ts";
import { type Clue, OFF_BOARD, type Problem } from "../model/clues.ts";
import { deduce, LONGEST_CHAIN, type Step } from "../model/deduction.ts";
import { nextGeneration, tally } from "../model/grid.ts";
import type { ForwardPuzzle, LifeSolution } from "../schema.ts";

const STEPS_SHOWN = 2;

const en = {
  cell: (name: string) => `${name} and its neighbours`,
  outside: (name: string) => `the cell outside the grid next to ${name}`,
  row: (name: string) => `row ${name}`,
  column: (name: string) => `column ${name}`,
  state: (isLive: boolean): string => (isLive ? "live" : "dead"),
  are: (cells: string, count: number, state: string) =>
    `${cells} ${count > 1 ? "are" : "is"} ${state}`,
  look: (clue: string, facts: string) => `Look at ${clue}: ${facts}.`,
  suppose: (cell: string, wrong: string, clues: string, right: string) =>
    `Suppose that ${cell} is ${wrong}, and follow the clues at ${clues}: ` +
    `the last one breaks, so ${cell} is ${right}.`,
  nothingOpen: "Every cell is given.",
  census: (live: number, born: number) =>
    `Live cells in generation 1: ${live}, with ${born} newly born.`,
};

const de: typeof en = {
  cell: (name) => `${name} samt Nachbarn`,
  outside: (name) => `die Zelle außerhalb des Gitters neben ${name}`,
  row: (name) => `Zeile ${name}`,
  column: (name) => `Spalte ${name}`,
  state: (isLive) => (isLive ? "lebendig" : "tot"),
  are: (cells, count, state) => `${cells} ${count > 1 ? "sind" : "ist"} ${state}`,
  look: (clue, facts) => `Betrachten Sie ${clue}: ${facts}.`,
  suppose: (cell, wrong, clues, right) =>
    `Nehmen Sie an, ${cell} sei ${wrong}, und prüfen Sie nacheinander ${clues}: ` +
    `Das führt zum Widerspruch, also ist ${cell} ${right}.`,
  nothingOpen: "Alle Zellen sind vorgegeben.",
  census: (live, born) => `Lebende Zellen in Generation 1: ${live}, davon ${born} neu geboren.`,
};

const WORDS = { en, de };

/** A puzzle from elsewhere may allow no first step: its hint gives a cell away. */
export function hintFor(problem: Problem, solution: LifeSolution, language: Language): string {
  const words = WORDS[language];
  const list = new Intl.ListFormat(language === "en" ? "en-GB" : language);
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
        return names.length ? words.are(list.format(names), names.length, words.state(isLive)) : [];
      })
      .join("; ");
  const sentence = ({ chain, cells }: Step): string => {
    const clues = chain.map((clue) => clueName(problem.clues[clue], problem, words, chain.length));
    if (chain.length === 1) return words.look(clues[0], factsOf(cells));
    const isLive = answer[cells[0]] === "o";
    const [wrong, right] = [words.state(!isLive), words.state(isLive)];
    return words.suppose(nameOf(cells[0]), wrong, list.format(clues), right);
  };
  const { steps } = deduce(problem, LONGEST_CHAIN.hard, STEPS_SHOWN);
  if (steps.length > 0) return steps.slice(0, STEPS_SHOWN).map(sentence).join(" ");
  const open = problem.givens.indexOf("?");
  return open < 0 ? words.nothingOpen : `${factsOf([open])}.`;
}

export function forwardHint({ rows, edges }: ForwardPuzzle, language: Language): string {
  const next = nextGeneration(rows, edges);
  const start = rows.join("");
  const born = [...next.join("")].filter((cell, at) => cell === "o" && start[at] !== "o");
  return WORDS[language].census(tally(next, "o"), born.length);
}

function cellName(x: number, y: number): string {
  return `${columnName(x)}${y + 1}`;
}

function clueName(clue: Clue, problem: Problem, words: typeof en, chainLength: number): string {
  const { type, x, y, centre } = clue;
  if (type === "row") return words.row(String(y + 1));
  if (type === "column") return words.column(columnName(x));
  if (centre !== OFF_BOARD) return chainLength > 1 ? cellName(x, y) : words.cell(cellName(x, y));
  const within = (at: number, side: number): number => Math.max(0, Math.min(side - 1, at));
  return words.outside(cellName(within(x, problem.width), within(y, problem.height)));
}
