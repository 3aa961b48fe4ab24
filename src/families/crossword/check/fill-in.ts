// Finds every way to write a list of words into a diagram. Invariant: a word is struck from an
// entry's candidates only if no solution that the search has yet to find has it there.

import type { Budget } from "../../../proof/budget.ts";
import { solvedStates, tally } from "../../../proof/search.ts";
import type { LetterSolution } from "../schema.ts";
import { type Diagram, EMPTY } from "./diagram.ts";

/** A different word of the list. */
export interface Word {
  readonly text: string;
  readonly letters: readonly string[];
  /** How often it is listed, and so how often it must be written. */
  readonly copies: number;
}

/** Per entry, the words that may yet go there. */
export type Candidates = readonly (readonly Word[])[];

/** Two entries that share a cell, each with that cell's place in it. */
interface Crossing {
  readonly entry: number;
  readonly place: number;
  readonly otherPlace: number;
}

/** Comparing letters through a set costs about this much more than a look at an array. */
const STEPS_PER_CANDIDATE = 3;

export function distinctWords(list: readonly string[]): Word[] {
  return [...tally(list)].map(([text, copies]) => ({ text, letters: [...text], copies }));
}

/** Per entry, the words of its length that agree with its given letters. */
export function fittingWords({ entries, symbols }: Diagram, words: readonly Word[]): Candidates {
  return entries.map(({ squares }) =>
    words.filter(
      ({ letters }) =>
        letters.length === squares.length &&
        squares.every((square, place) => [EMPTY, letters[place]].includes(symbols[square])),
    ),
  );
}

/** The diagram with one word in each entry. */
export function writeIn(diagram: Diagram, chosen: readonly Word[]): LetterSolution {
  const { width, entries } = diagram;
  const symbols = [...diagram.symbols];
  for (const [entry, { squares }] of entries.entries()) {
    for (const [place, square] of squares.entries()) symbols[square] = chosen[entry].letters[place];
  }
  const row = (y: number): string => symbols.slice(y * width, (y + 1) * width).join("");
  return { rows: Array.from({ length: symbols.length / width }, (_, y) => row(y)) };
}

/** There must be as many words, counting copies, as entries. */
export function* fillings(
  diagram: Diagram,
  words: readonly Word[],
  budget: Budget,
): Generator<LetterSolution> {
  for (const { squares } of diagram.entries) budget.spend(squares.length * words.length);
  const crossings = crossingsOf(diagram);
  const narrowed = (candidates: Candidates, changed: Iterable<number>): Candidates | undefined =>
    narrow([...candidates], new Set(changed), crossings, words, budget);
  const root = narrowed(fittingWords(diagram, words), diagram.entries.keys());
  if (!root) return;
  const solved = solvedStates({
    root,
    isSolved: (candidates) => candidates.every(({ length }) => length === 1),
    *branches(candidates) {
      const entry = tightestEntry(candidates, crossings);
      for (const word of candidates[entry]) {
        const next = narrowed(candidates.with(entry, [word]), [entry]);
        if (next) yield next;
      }
    },
  });
  for (const candidates of solved) yield writeIn(diagram, candidates.flat());
}

export function crossingsOf({ entries }: Diagram): Crossing[][] {
  const crossings = entries.map((): Crossing[] => []);
  const firstThrough = new Map<number, { entry: number; place: number }>();
  for (const [entry, { squares }] of entries.entries()) {
    for (const [place, square] of squares.entries()) {
      const other = firstThrough.get(square);
      firstThrough.set(square, { entry, place });
      if (!other) continue;
      crossings[entry].push({ entry: other.entry, place, otherPlace: other.place });
      crossings[other.entry].push({ entry, place: other.place, otherPlace: place });
    }
  }
  return crossings;
}

/** The open entry with the fewest candidates for each open entry that it crosses. */
function tightestEntry(candidates: Candidates, crossings: readonly Crossing[][]): number {
  const slack = candidates.map(({ length }, entry) => {
    const open = crossings[entry].filter((other) => candidates[other.entry].length > 1);
    return length > 1 ? length / (1 + open.length) : Number.POSITIVE_INFINITY;
  });
  return slack.indexOf(Math.min(...slack));
}

/** Strikes out candidates until no rule strikes any more. Nothing, if no solution is left. */
function narrow(
  candidates: (readonly Word[])[],
  changed: Set<number>,
  crossings: readonly Crossing[][],
  words: readonly Word[],
  budget: Budget,
): Candidates | undefined {
  const keep = (entry: number, test: (word: Word) => boolean): void => {
    budget.spend(STEPS_PER_CANDIDATE * candidates[entry].length);
    if (candidates[entry].every(test)) return;
    candidates[entry] = candidates[entry].filter(test);
    changed.add(entry);
  };
  while (changed.size > 0) {
    // Where two entries cross, each must offer the letter that the other uses.
    for (const entry of changed) {
      changed.delete(entry);
      if (candidates[entry].length === 0) return undefined;
      for (const crossing of crossings[entry]) {
        const offered = new Set(candidates[entry].map(({ letters }) => letters[crossing.place]));
        budget.spend(STEPS_PER_CANDIDATE * candidates[entry].length);
        keep(crossing.entry, ({ letters }) => offered.has(letters[crossing.otherPlace]));
      }
    }
    // Each word is written exactly as often as it is listed.
    for (const [word, homes] of homesOf(words, candidates, budget)) {
      const open = homes.filter((entry) => candidates[entry].length > 1);
      const written = homes.length - open.length;
      if (homes.length < word.copies || written > word.copies) return undefined;
      if (written === word.copies) for (const entry of open) keep(entry, (other) => other !== word);
      if (homes.length === word.copies)
        for (const entry of open) keep(entry, (other) => other === word);
      if (changed.size > 0) break;
    }
  }
  return candidates;
}

/** Per word, the entries that may yet take it. */
function homesOf(
  words: readonly Word[],
  candidates: Candidates,
  budget: Budget,
): Map<Word, number[]> {
  const homes = new Map(words.map((word): [Word, number[]] => [word, []]));
  for (const [entry, fitting] of candidates.entries()) {
    budget.spend(STEPS_PER_CANDIDATE * (fitting.length + 2));
    for (const word of fitting) homes.get(word)?.push(entry);
  }
  return homes;
}
