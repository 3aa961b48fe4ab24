/** Finds all of a set of words at once, by walking a tree of their letters along each line. */

import { DIRECTIONS, type Direction } from "../schema.ts";
import { type Grid, liesWithin, NO_CELL, type Run } from "./grid.ts";
import { codesOf } from "./spelling.ts";

export interface Trie {
  readonly next: Map<number, Trie>;
  word: string | undefined;
}

export function trieOf(words: Iterable<string>): Trie {
  const root: Trie = { next: new Map(), word: undefined };
  for (const word of words) {
    let node = root;
    for (const code of codesOf(word)) {
      const child = node.next.get(code) ?? { next: new Map(), word: undefined };
      node.next.set(code, child);
      node = child;
    }
    node.word = word;
  }
  return root;
}

/** A palindrome is seen from both ends. */
export function sightings(
  grid: Grid,
  trie: Trie,
  directions: readonly Direction[] = DIRECTIONS,
): Run[] {
  const { letters } = grid;
  const steps = directions.map((direction) => grid.stepOf(direction));
  const runs: Run[] = [];
  for (const start of grid.cells) {
    const first = trie.next.get(letters[start]);
    for (let way = 0; first && way < steps.length; way++) {
      let node: Trie | undefined = first;
      for (let cell = start + steps[way]; node; cell += steps[way]) {
        if (node.word) runs.push(grid.runFrom(start, directions[way], node.word));
        node = node.next.get(letters[cell]);
      }
    }
  }
  return runs;
}

/** Whether any sighting uses this cell. */
export function isSpeltThrough(grid: Grid, trie: Trie, cell: number): boolean {
  const { letters } = grid;
  return DIRECTIONS.some((direction) => {
    const step = grid.stepOf(direction);
    for (let before = 0; letters[cell - before * step] !== NO_CELL; before++) {
      let node: Trie | undefined = trie;
      for (let at = -before; node; at++) {
        node = node.next.get(letters[cell + at * step]);
        if (node?.word && at >= 0) return true;
      }
    }
    return false;
  });
}

/** The sightings that are there by chance: those that are no part of one placed word. */
export function strays(
  grid: Grid,
  trie: Trie,
  placed: readonly Run[],
  directions?: readonly Direction[],
): Run[] {
  return sightings(grid, trie, directions).filter(
    (run) => !placed.some((own) => liesWithin(run, own)),
  );
}
