/**
 * Repairs someone's word search with few changed letters. Each word keeps one place, a missing word is
 * written where it changes least, and each other copy loses a letter that no word needs.
 */

import type { Budget } from "../../../kit/budget.ts";
import type { Mending } from "../../../kit/kind.ts";
import type { Supplies } from "../../../kit/supplies.ts";
import { directionOf, inOrder } from "../model/directions.ts";
import { Grid, liesWithin, NO_CELL, type Run } from "../model/grid.ts";
import { sightings, strays, trieOf } from "../model/sightings.ts";
import { codesOf, lengthOf } from "../model/spelling.ts";
import type { Direction, WordSearchPuzzle, WordSearchSolution } from "../schema.ts";

/** Steps for each cell of a grid that is searched once. */
const SEARCH_STEPS = 16;

export function mend(
  puzzle: WordSearchPuzzle,
  solution: WordSearchSolution | undefined,
  budget: Budget,
  supplies: Supplies,
): Mending<"word-search"> {
  const [grid, before] = [new Grid(puzzle.rows), new Grid(puzzle.rows)];
  const words = [...new Set(puzzle.words)];
  const told = inOrder(puzzle.directions);
  const listed = trieOf(words);
  const kept = keptPlaces(grid, words, sightings(grid, listed), told, solution);
  const messageLength = (puzzle.secret ?? []).reduce((sum, length) => sum + length, 0);
  const message = grid.spareCells(kept).slice(0, messageLength);
  const fixed = new Set([...kept.flatMap(({ cells }) => cells), ...message]);

  for (const word of words.filter((it) => !kept.some((run) => run.word === it))) {
    const run =
      budget.spend(SEARCH_STEPS * grid.cells.length) &&
      cheapestPlace(grid, word, told, kept, fixed, message);
    if (!run) return beyondRepair(`There is no room to write ${word} in. Take it off the list.`);
    grid.write(run);
    kept.push(run);
    for (const cell of run.cells) fixed.add(cell);
  }

  // A record names no language. What the grid spelt before is its maker's affair.
  const offensive = trieOf(supplies.offensive("en"));
  const isNew = ({ cells }: Run): boolean =>
    cells.some((cell) => grid.letters[cell] !== before.letters[cell]);
  const faults = (): Run[] => [
    ...strays(grid, listed, kept),
    ...strays(grid, offensive, kept).filter(isNew),
  ];
  const alphabet = [...new Set(codesOf([...words, ...puzzle.rows].join("").replaceAll("#", "")))];
  for (let left = faults(); left.length > 0; left = faults()) {
    if (!spoil(left, { grid, fixed, alphabet, faults }, budget)) {
      return beyondRepair(
        `No spare letter that was tried removes the copy of ${left[0].word}. Make the grid again.`,
      );
    }
  }

  const added = inOrder(kept.map(({ direction }) => direction)).filter((it) => !told.includes(it));
  const changes = [
    ...puzzle.words
      .filter((word, at) => puzzle.words.indexOf(word) < at)
      .map((word) => `${word} listed once`),
    ...added.map((direction) => `direction ${direction} added`),
    ...grid.cells
      .filter((cell) => grid.letters[cell] !== before.letters[cell])
      .map(
        (cell) =>
          `${before.symbolAt(cell)} to ${grid.symbolAt(cell)} at [${grid.pointOf(cell).join(", ")}]`,
      ),
  ];
  const directions = puzzle.directions && inOrder([...told, ...added]);
  return { status: "mended", puzzle: { ...puzzle, rows: grid.rows(), words, directions }, changes };
}

function beyondRepair(reason: string): Mending<"word-search"> {
  return { status: "beyond-repair", reason };
}

/** The answer's own place if it is one; else one that runs as told; else the one hardest to remove. */
function keptPlaces(
  grid: Grid,
  words: readonly string[],
  copies: readonly Run[],
  told: readonly Direction[],
  solution?: WordSearchSolution,
): Run[] {
  const stated = new Set(
    solution?.placements.map((it) => [it.word, grid.cellAt(it.from), directionOf(it)].join()),
  );
  const kept: Run[] = [];
  for (const word of words.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    const shared = new Set(copies.flatMap((run) => (run.word === word ? [] : run.cells)));
    const merit = ({ cells, direction }: Run): number =>
      4 * Number(stated.has([word, cells[0], direction].join())) +
      2 * Number(told.includes(direction)) +
      cells.filter((cell) => shared.has(cell)).length / cells.length;
    const longer = kept.filter((run) => run.word.length > word.length);
    const places = copies.filter(
      (run) => run.word === word && !longer.some((cover) => liesWithin(run, cover)),
    );
    kept.push(...places.sort((a, b) => merit(b) - merit(a)).slice(0, 1));
  }
  return kept;
}

function cheapestPlace(
  grid: Grid,
  word: string,
  directions: readonly Direction[],
  kept: readonly Run[],
  fixed: ReadonlySet<number>,
  message: readonly number[],
): Run | undefined {
  const codes = codesOf(word);
  let [best, fewest]: [Run | undefined, number] = [undefined, Infinity];
  for (const direction of directions) {
    for (const start of grid.cells) {
      const run = grid.runFrom(start, direction, word);
      if (run.cells.some((cell) => (grid.letters[cell] ?? NO_CELL) === NO_CELL)) continue;
      const changed = run.cells.filter((cell, at) => grid.letters[cell] !== codes[at]);
      if (changed.length >= fewest || changed.some((cell) => fixed.has(cell))) continue;
      if (run.cells.some((cell) => message.includes(cell))) continue;
      if (kept.some((other) => liesWithin(run, other) || liesWithin(other, run))) continue;
      [best, fewest] = [run, changed.length];
    }
  }
  return best;
}

interface Bench {
  readonly grid: Grid;
  readonly fixed: ReadonlySet<number>;
  readonly alphabet: readonly number[];
  faults(): Run[];
}

/** Changes one letter of the first fault so that fewer are left, in a cell that most of them share. */
function spoil(
  left: readonly Run[],
  { grid, fixed, alphabet, faults }: Bench,
  budget: Budget,
): boolean {
  const sharers = (cell: number): number => left.filter(({ cells }) => cells.includes(cell)).length;
  const open = left[0].cells.filter((cell) => !fixed.has(cell));
  for (const cell of open.sort((a, b) => sharers(b) - sharers(a))) {
    const own = grid.letters[cell];
    for (const code of alphabet) {
      if (!budget.spend(SEARCH_STEPS * grid.cells.length)) return false;
      grid.letters[cell] = code;
      if (faults().length <= left.length - sharers(cell)) return true;
    }
    grid.letters[cell] = own;
  }
  return false;
}
