/** Finds every place of every word, by trying each cell in each of the eight directions. */

import type { Budget } from "../../../proof/budget.ts";
import type { Cell } from "../../../proof/grid.ts";
import { DIRECTIONS, type Direction, type Placement } from "../schema.ts";

/** By row, then by column. */
export type Letters = readonly (readonly string[])[];

/** In the order of `DIRECTIONS`. */
// biome-ignore format: one line
const STEPS = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]] as const;

/** Each word's places. A palindrome has each once, and a copy inside a longer word is none. */
export function placesOf(
  words: readonly string[],
  letters: Letters,
  budget: Budget,
): Map<string, Placement[]> {
  const cellsWith = new Map<string, Cell[]>(words.map(([first]) => [first, []]));
  for (const [y, row] of letters.entries()) {
    for (const [x, letter] of row.entries()) cellsWith.get(letter)?.push([x, y]);
  }
  const copies = new Map(
    words.map((word) => [word, copiesOf(word, cellsWith.get([...word][0]) ?? [], letters, budget)]),
  );
  return new Map(
    [...copies].map(([word, own]) => {
      budget.spend(words.length);
      const backwards = reversed(word);
      const covers = words
        .filter((other) => other.length > word.length)
        .filter((longer) => longer.includes(word) || longer.includes(backwards))
        .flatMap((longer) => copies.get(longer) ?? []);
      budget.spend(own.length * covers.length * word.length);
      return [word, own.filter((copy) => !covers.some((cover) => liesWithin(copy, cover)))];
    }),
  );
}

function copiesOf(
  word: string,
  starts: readonly Cell[],
  letters: Letters,
  budget: Budget,
): Placement[] {
  const wanted = [...word];
  // The last four steps are the first four backwards.
  const steps = word === reversed(word) ? STEPS.slice(0, 4) : STEPS;
  const copies: Placement[] = [];
  for (const from of starts) {
    const [x, y] = from;
    for (const [dx, dy] of steps) {
      let read = 1;
      while (read < wanted.length && letters[y + read * dy]?.[x + read * dx] === wanted[read]) {
        read++;
      }
      budget.spend(read);
      if (read < wanted.length) continue;
      copies.push({ word, from, to: [x + (read - 1) * dx, y + (read - 1) * dy] });
    }
  }
  return copies;
}

function reversed(word: string): string {
  return [...word].reverse().join("");
}

function liesWithin({ from, to }: Placement, cover: Placement): boolean {
  const cells = cellsOf(cover);
  return [from, to].every(([x, y]) => cells.some((cell) => cell[0] === x && cell[1] === y));
}

/** None where the ends are not in one row, column or diagonal, as far apart as the word is long. */
export function cellsOf({ word, from: [x, y], to }: Placement): Cell[] {
  const last = [...word].length - 1;
  const step = STEPS.find(([dx, dy]) => x + last * dx === to[0] && y + last * dy === to[1]);
  return step ? [...word].map((_, at) => [x + at * step[0], y + at * step[1]]) : [];
}

/** Two for a palindrome. */
export function directionsOf({ word, from, to }: Placement): Direction[] {
  const [across, down] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  const at = STEPS.findIndex(([dx, dy]) => dx === across && dy === down);
  return word === reversed(word) ? [DIRECTIONS[at], DIRECTIONS[(at + 4) % 8]] : [DIRECTIONS[at]];
}

/** From whichever end each is read. */
export function haveSameCells(one: Placement, other: Placement): boolean {
  const isAnEnd = ([x, y]: Cell): boolean =>
    [other.from, other.to].some((end) => end[0] === x && end[1] === y);
  return isAnEnd(one.from) && isAnEnd(one.to);
}

/** The letters that no word uses, in reading order. */
export function spareLetters(letters: Letters, placements: readonly Placement[]): string[] {
  const left = letters.map((row) => [...row]);
  for (const [x, y] of placements.flatMap(cellsOf)) left[y][x] = "#";
  return left.flat().filter((letter) => letter !== "#");
}
