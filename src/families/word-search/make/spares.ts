/** Fills the cells that no word uses: first with near misses, then with letters drawn from the list. */

import type { Budget } from "../../../kit/budget.ts";
import type { Random } from "../../../kit/random.ts";
import { BLANK, type Grid, type Run } from "../model/grid.ts";
import { isSpeltThrough, strays, type Trie } from "../model/sightings.ts";
import { NEAR_MISS_LETTERS } from "../model/snags.ts";
import { codesOf, lengthOf } from "../model/spelling.ts";
import type { Direction } from "../schema.ts";

/** Letters. Longer decoys would leave room for too few. */
const LONGEST_DECOY = 5;
/** Places that are tried for each decoy. */
const SAMPLES = 64;
/** Each round clears most of what is unwanted, even where the list has few different letters. */
const MOST_ROUNDS = 12;
/** Letters that are drawn for one cell in a round, until one spells nothing. */
const MOST_DRAWS = 20;
const STEPS_PER_DRAW = 10;

/** A decoy begins as a word does, and is best where it borrows letters that are there already. */
export function plantDecoys(
  grid: Grid,
  words: readonly string[],
  perWord: number,
  directions: readonly Direction[],
  random: Random,
): void {
  const models = random.shuffle(words.filter((word) => lengthOf(word) > NEAR_MISS_LETTERS));
  const steps = directions.map((direction) => grid.stepOf(direction));
  for (let planted = 0; planted < perWord * words.length && models.length > 0; planted++) {
    const codes = codesOf(models[planted % models.length]);
    const length = random.between(NEAR_MISS_LETTERS, Math.min(LONGEST_DECOY, codes.length - 1));
    plant(grid, codes.slice(0, length), steps, random);
  }
}

function plant(
  { cells, letters }: Grid,
  codes: readonly number[],
  steps: readonly number[],
  random: Random,
): void {
  let best = { blanks: Infinity, start: 0, step: 0 };
  for (let sample = 0; sample < SAMPLES; sample++) {
    const start = random.pick(cells);
    const step = steps[sample % steps.length];
    let blanks = 0;
    let at = 0;
    for (; at < codes.length; at++) {
      const letter = letters[start + at * step];
      if (letter === BLANK) blanks++;
      else if (letter !== codes[at]) break;
    }
    if (at === codes.length && blanks > 0 && blanks < best.blanks) best = { blanks, start, step };
  }
  if (best.blanks === Infinity) return;
  for (const [at, code] of codes.entries()) letters[best.start + at * best.step] = code;
}

/** Gives false where something unwanted is left. Only the `free` cells may change. */
export function fillSpares(
  grid: Grid,
  placed: readonly Run[],
  free: ReadonlySet<number>,
  unwanted: readonly Trie[],
  random: Random,
  budget: Budget,
): boolean {
  const { letters } = grid;
  const bag = codesOf(placed.map(({ word }) => word).join(""));
  for (const cell of free) if (letters[cell] === BLANK) letters[cell] = random.pick(bag);
  const isSpelling = (cell: number): boolean =>
    unwanted.some((trie) => isSpeltThrough(grid, trie, cell));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const found = unwanted.flatMap((trie) => strays(grid, trie, placed));
    if (found.length === 0) return true;
    for (const { cells } of found) {
      const open = cells.filter((cell) => free.has(cell));
      if (open.length === 0) return false;
      const cell = random.pick(open);
      for (let draws = 0; draws < MOST_DRAWS && isSpelling(cell); draws++) {
        if (!budget.spend(STEPS_PER_DRAW)) return false;
        letters[cell] = random.pick(bag);
      }
    }
  }
  return false;
}
