// What an editor measures in an arrowword, worked out without the code under test.

import { runsOf } from "./support.ts";

export function figuresOf({ puzzle, solution }) {
  const rows: string[][] = solution.rows.map((row) => [...row]);
  const isLetter = (x: number, y: number) => (rows[y]?.[x] ?? "#") !== "#";
  const cells = rows.flatMap((row, y) => row.map((_, x) => [x, y]));
  const letters = cells.filter(([x, y]) => isLetter(x, y));
  const crossed = letters.filter(
    ([x, y]) =>
      (isLetter(x - 1, y) || isLetter(x + 1, y)) && (isLetter(x, y - 1) || isLetter(x, y + 1)),
  );
  const clueCells = cells.length - letters.length;
  return {
    clueCells: clueCells / cells.length,
    empty: 1 - new Set(puzzle.clues.map(({ at }) => `${at}`)).size / clueCells,
    crossed: crossed.length / letters.length,
    answers: runsOf(solution.rows),
  };
}

export function repeatedClues(book): string[] {
  const clues = book.flatMap(({ puzzle }) => puzzle.clues.map(({ clue }) => clue.toLowerCase()));
  return clues.filter((clue, at) => clues.indexOf(clue) < at);
}

/** Pairs of answers of which one is the other with a common ending. */
export function twoForms(answers: readonly string[]): string[] {
  const endings = ["S", "ES", "ED", "ING", "ER", "E", "EN", "N", "IN"];
  const isForm = (word: string, stem: string) =>
    stem.length > 3 && endings.some((ending) => word === stem + ending);
  return answers.filter((word) => answers.some((stem) => isForm(word, stem)));
}
