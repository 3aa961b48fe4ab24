/** Finds all of a set of words at once, by walking a tree of their letters along each line. */

import { DIRECTIONS, type Direction } from "../schema.ts";
import { type Grid, liesWithin, NO_CELL, type Run } from "./grid.ts";
import { codesOf } from "./spelling.ts";

/** Children are filed by the low bits of their letter, since a `Map` is slow. */
const SLOTS = 32;

export interface Trie {
  readonly code: number;
  /** Another child of the same parent in the same slot. */
  readonly sibling: Trie | undefined;
  readonly children: (Trie | undefined)[];
  /** A bit for each slot that has a child. Most walks end at once, and this tells so soonest. */
  slots: number;
  word: string | undefined;
}

function nodeOf(code: number, sibling?: Trie): Trie {
  return { code, sibling, children: new Array(SLOTS), slots: 0, word: undefined };
}

function childOf({ children, slots }: Trie, code: number): Trie | undefined {
  const slot = code & (SLOTS - 1);
  if ((slots & (1 << slot)) === 0) return undefined;
  let child = children[slot];
  while (child && child.code !== code) child = child.sibling;
  return child;
}

export function trieOf(words: Iterable<string>): Trie {
  const root = nodeOf(NO_CELL);
  for (const word of words) {
    let node = root;
    for (const code of codesOf(word)) {
      const slot = code & (SLOTS - 1);
      if (!childOf(node, code)) node.children[slot] = nodeOf(code, node.children[slot]);
      node.slots |= 1 << slot;
      node = childOf(node, code) as Trie;
    }
    node.word = word;
  }
  return root;
}

/** Far more than any puzzle has. A file that repeats one letter could have millions. */
const MOST_SIGHTINGS = 50_000;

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
    if (runs.length > MOST_SIGHTINGS) break;
    const first = childOf(trie, letters[start]);
    for (let way = 0; first && way < steps.length; way++) {
      let node: Trie | undefined = first;
      for (let cell = start + steps[way]; node; cell += steps[way]) {
        if (node.word) runs.push(grid.runFrom(start, directions[way], node.word));
        node = childOf(node, letters[cell]);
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
        node = childOf(node, letters[cell + at * step]);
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
