/** A word list indexed for filling: for each length, place and letter, the set of words that have it. */

import type { WordEntry } from "../../../../kit/supplies.ts";
import { copyInto, type Kernel, startKernel } from "./kernel.ts";

/** The letters that a cell may still take are the bits of one integer. */
const MOST_LETTERS = 32;
/** A word that scores this much more is twice as welcome. */
const SCORE_DOUBLING = 6;
/** How much a letter's frequency counts. In trials 0.7 to 1 cut the longest searches, and 1.4 did not. */
const EASE_POWER = 0.75;

/** The words of one length, by score and then by ease. */
export interface Shelf {
  readonly entries: readonly WordEntry[];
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
export function lexiconOf(entries: readonly WordEntry[], module: WebAssembly.Module): Lexicon {
  const kernel = startKernel(module);
  handOverScores(entries, kernel);
  const letters = handOverWords(entries, kernel);
  const counts: number[] = [];
  const shelves: Shelf[] = [];
  return {
    kernel,
    alphabet: letters.slice(0, MOST_LETTERS),
    isComplete: letters.length <= MOST_LETTERS,
    count(length) {
      counts[length] ??= kernel.countOfLength(length);
      return counts[length];
    },
    shelf(length) {
      shelves[length] ??= shelfOf(entries, length, kernel);
      return shelves[length];
    },
  };
}

function handOverScores(entries: readonly WordEntry[], kernel: Kernel): void {
  const all = entries.map((entry) => entry.score);
  const scores = [...new Set(all)].sort((a, b) => b - a);
  const rankOf = new Map(scores.map((score, rank) => [score, rank]));
  const ranks = new Int32Array(all.map((score) => rankOf.get(score) ?? 0));
  const welcomes = Float64Array.from(scores, (score) => 2 ** (score / SCORE_DOUBLING));
  kernel.setScores(copyInto(kernel, ranks), copyInto(kernel, welcomes), scores.length);
}

/** Returns the list's letters, the commonest first. A letter's ease comes from its frequency. */
function handOverWords(entries: readonly WordEntry[], kernel: Kernel): string[] {
  const text = new TextEncoder().encode(`${entries.map((entry) => entry.word).join("\n")}\n`);
  const bound = kernel.readWords(copyInto(kernel, text), text.length, entries.length);
  const points = Array.from({ length: bound }, (_, point) => point)
    .filter((point) => kernel.usesOf(point) > 0)
    .sort((a, b) => kernel.usesOf(b) - kernel.usesOf(a));
  for (const [code, point] of points.slice(0, MOST_LETTERS).entries()) {
    kernel.setLetter(point, code, (kernel.usesOf(point) / kernel.usesOf(points[0])) ** EASE_POWER);
  }
  return points.map((point) => String.fromCodePoint(point));
}

function shelfOf(list: readonly WordEntry[], length: number, kernel: Kernel): Shelf {
  const address = kernel.addShelf(length);
  const members = new Int32Array(
    kernel.memory.buffer,
    kernel.membersOf(address),
    kernel.sizeOf(address),
  );
  const entries = new Array<WordEntry>(members.length);
  for (let at = 0; at < members.length; at++) entries[at] = list[members[at]];
  let indexes: Map<string, number> | undefined;
  return {
    entries,
    address,
    indexOf(word) {
      indexes ??= new Map(entries.map((entry, index) => [entry.word, index]));
      return indexes.get(word);
    },
  };
}
