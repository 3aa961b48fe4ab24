/**
 * The choices still open in a diagram: the letters of each cell and the words of each slot. Word
 * sets are sparse bit sets, as in the Compact-Table algorithm, and all is kept in one undoable memory.
 */

import type { Diagram, WordSlot } from "../../model/slots.ts";
import { type Lexicon, MOST_LETTERS, type Shelf } from "./lexicon.ts";
import { emptyTrail, type Trail } from "./trail.ts";

export const NO_SLOT = -1;
/** A lattice has about 1.4 words through each cell, and an American grid has 2. */
const LOOSE_WORDS_PER_CELL = 1.7;

/** One slot's words. The numbers are addresses in the trail's memory. */
export interface Table {
  readonly slot: WordSlot;
  readonly cells: Int32Array;
  readonly shelf: Shelf;
  /** The first block of the set of words left. */
  readonly wordsAt: number;
  /** How many blocks are not empty. They come first in `order`. */
  readonly liveAt: number;
  /** For each place, the letters that the set has been narrowed to. */
  readonly seenAt: number;
  readonly order: Int32Array;
  /** For each place and letter, the block where a word with it was last found. */
  readonly witnesses: Int32Array;
  /** How often the slot has run out of words, plus 1. */
  failures: number;
  isQueued: boolean;
}

/** The memory starts with each cell's letters. */
export interface Network extends Trail {
  readonly tables: readonly Table[];
  readonly byLength: readonly (readonly Table[] | undefined)[];
  /** The across and the down table of each cell, or `NO_SLOT`. */
  readonly through: Int32Array;
  readonly queue: Table[];
  /** Words that may not share a grid with this one, besides itself. */
  readonly kinOf: (word: string) => readonly string[];
  /** Whether many cells are in one word only, as in a lattice, which leaves a wide choice. */
  readonly isLoose: boolean;
  /** Tables revised so far: the measure of work done. */
  revisions: number;
  /** Whether the search has been at it so long that it now prefers words that are easy to cross. */
  isPressed: boolean;
}

export function networkOf(
  { cells, slots: allSlots }: Diagram,
  slots: readonly WordSlot[],
  lexicon: Lexicon,
  kinOf: Network["kinOf"],
): Network {
  let size = cells.length;
  const reserve = (count: number): number => {
    size += count;
    return size - count;
  };
  const through = new Int32Array(2 * cells.length).fill(NO_SLOT);
  const tables = slots.map((slot, index): Table => {
    const shelf = lexicon.shelf(slot.cells.length);
    for (const cell of slot.cells) through[2 * cell + Number(slot.direction === "down")] = index;
    return {
      slot,
      cells: Int32Array.from(slot.cells),
      shelf,
      wordsAt: reserve(shelf.blocks),
      liveAt: reserve(1),
      seenAt: reserve(slot.cells.length),
      order: Int32Array.from({ length: shelf.blocks }, (_, block) => block),
      witnesses: new Int32Array(slot.cells.length * MOST_LETTERS),
      failures: 1,
      isQueued: true,
    };
  });
  const trail = emptyTrail(size);
  const anyLetter = 2 ** lexicon.alphabet.length - 1;
  trail.memory.fill(anyLetter);
  for (const { shelf, wordsAt, liveAt } of tables) {
    for (let block = 0; block < shelf.blocks; block++) {
      trail.memory[wordsAt + block] = 2 ** Math.min(32, shelf.entries.length - 32 * block) - 1;
    }
    trail.memory[liveAt] = shelf.blocks;
  }
  const byLength: Table[][] = [];
  for (const table of tables)
    byLength[table.cells.length] = [...(byLength[table.cells.length] ?? []), table];
  const { memory, log, mark } = trail;
  const passes = allSlots.flatMap((slot) => slot.cells);
  const isLoose = passes.length < LOOSE_WORDS_PER_CELL * new Set(passes).size;
  return {
    memory,
    log,
    mark,
    tables,
    byLength,
    through,
    queue: [...tables],
    kinOf,
    isLoose,
    revisions: 0,
    isPressed: false,
  };
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The index of a slot's word if it has just one left, or else -1. */
export function soleWord({ memory }: Network, { liveAt, wordsAt, order }: Table): number {
  const words = memory[wordsAt + order[0]];
  return memory[liveAt] === 1 && (words & (words - 1)) === 0
    ? 32 * order[0] + lowestBit(words)
    : -1;
}
