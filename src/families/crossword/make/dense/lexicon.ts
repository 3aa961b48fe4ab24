/** A word list indexed for filling: for each length, place and letter, the set of words that have it. */

import type { PackedList } from "../../../../words/packed-list.ts";
import { copyInto, type Kernel, startKernel } from "./kernel.ts";

/** The letters that a cell may still take are the bits of one integer. */
const MOST_LETTERS = 32;
/** A word that scores this much more is twice as welcome. */
const SCORE_DOUBLING = 6;
/** How much a letter's frequency counts. In trials 0.7 to 1 cut the longest searches, and 1.4 did not. */
const EASE_POWER = 0.75;

/** The words of one length, by score and then by ease. */
export interface Shelf {
  readonly size: number;
  scoreOf(index: number): number;
  wordAt(index: number): string;
  indexOf(word: string): number | undefined;
  /** Where the kernel has its index. */
  readonly address: number;
}

export interface Lexicon {
  readonly kernel: Kernel;
  readonly alphabet: readonly string[];
  /** False where words were left out for their rare letters, so that a failed search proves nothing. */
  readonly isComplete: boolean;
  count(length: number): number;
  /** Built when first asked for. */
  shelf(length: number): Shelf;
}

/** `module` is the family's kernel. */
export function lexiconOf(list: PackedList, module: WebAssembly.Module): Lexicon {
  const kernel = startKernel(module);
  const letters = handOver(list, kernel);
  const shelves: Shelf[] = [];
  return {
    kernel,
    alphabet: letters.slice(0, MOST_LETTERS),
    isComplete: letters.length <= MOST_LETTERS,
    count: kernel.countOfLength,
    shelf(length) {
      shelves[length] ??= shelfOf(list, length, kernel);
      return shelves[length];
    },
  };
}

/** Returns the list's letters, the commonest first. A letter's ease comes from its frequency. */
function handOver({ text, scores, ranks }: PackedList, kernel: Kernel): string[] {
  const welcomes = Float64Array.from(scores, (score) => 2 ** (score / SCORE_DOUBLING));
  kernel.setScores(copyInto(kernel, ranks), copyInto(kernel, welcomes), scores.length);
  const bound = kernel.readWords(copyInto(kernel, text), text.length, ranks.length);
  const points = Array.from({ length: bound }, (_, point) => point)
    .filter((point) => kernel.usesOf(point) > 0)
    .sort((a, b) => kernel.usesOf(b) - kernel.usesOf(a));
  for (const [code, point] of points.slice(0, MOST_LETTERS).entries()) {
    kernel.setLetter(point, code, (kernel.usesOf(point) / kernel.usesOf(points[0])) ** EASE_POWER);
  }
  return points.map((point) => String.fromCodePoint(point));
}

function shelfOf(list: PackedList, length: number, kernel: Kernel): Shelf {
  const address = kernel.addShelf(length);
  const size = kernel.sizeOf(address);
  const members = new Int32Array(kernel.memory.buffer, kernel.membersOf(address), size).slice();
  return {
    size,
    address,
    wordAt: (index) => list.words()[members[index]],
    scoreOf: (index) => list.scores[list.ranks[members[index]]],
    indexOf(word) {
      const member = list.indexOf(word);
      if (member === undefined) return undefined;
      const index = kernel.placeOnShelf(member);
      return members[index] === member ? index : undefined;
    },
  };
}

export function wordsOn({ size, wordAt }: Shelf): string[] {
  return Array.from({ length: size }, (_, index) => wordAt(index));
}
