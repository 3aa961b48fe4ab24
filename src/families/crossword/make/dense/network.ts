/** A diagram's open slots, laid out in the kernel, which keeps the letters and words left to them. */

import { type Diagram, lengthOf, type WordSlot } from "../../model/slots.ts";
import type { Kernel } from "./kernel.ts";
import type { Lexicon, Shelf } from "./lexicon.ts";

/** A lattice has about 1.4 words through each cell, and an American grid has 2. */
const LOOSE_WORDS_PER_CELL = 1.7;

/** Gives the words that may not share a grid with one, besides itself. */
export type KinOf = (word: string) => readonly string[];

/** A slot that is to be filled. */
export interface Table {
  readonly index: number;
  readonly slot: WordSlot;
  readonly shelf: Shelf;
}

/** It lasts until its lexicon is used for another, or builds another shelf. */
export interface Network {
  readonly kernel: Kernel;
  readonly tables: readonly Table[];
  /** The tables through each cell. */
  readonly through: readonly (readonly Table[])[];
  /** Whether many cells are in one word only, as in a lattice, which leaves a wide choice. */
  readonly isLoose: boolean;
  /** Takes words from every slot. */
  useUp(words: Iterable<string>): void;
}

/** A word as the kernel knows it: by a table of its length, and its index on that shelf. */
interface Shelved {
  readonly table: number;
  readonly index: number;
}

export function networkOf(
  { cells, slots: allSlots }: Diagram,
  slots: readonly WordSlot[],
  { kernel, alphabet, shelf: shelfOf }: Lexicon,
  kinOf?: KinOf,
): Network {
  const tables = slots.map((slot, index) => ({ index, slot, shelf: shelfOf(slot.cells.length) }));
  const through = cells.map((): Table[] => []);
  const ofLength: Table[] = [];
  kernel.openNetwork(cells.length, tables.length, 2 ** alphabet.length - 1);
  for (const table of tables) {
    const { index, slot, shelf } = table;
    ofLength[slot.cells.length] = table;
    kernel.addTable(shelf.address);
    slot.cells.forEach((cell, place) => {
      kernel.joinCell(index, place, cell, slot.direction === "down");
      through[cell].push(table);
    });
  }
  const findAll = (words: Iterable<string>): Shelved[] => {
    const found: Shelved[] = [];
    for (const word of words) {
      const table = ofLength[lengthOf(word)];
      const index = table?.shelf.indexOf(word);
      if (index !== undefined) found.push({ table: table.index, index });
    }
    return found;
  };
  const strike = (words: readonly Shelved[]): void => {
    for (const { table, index } of words) kernel.useUp(table, index);
  };
  if (kinOf) {
    // Polishing settles the same words hundreds of times.
    const known = tables.map(() => new Map<number, readonly Shelved[]>());
    kernel.onSettled = (at, word) => {
      const kin = known[at].get(word) ?? findAll(kinOf(tables[at].shelf.wordAt(word)));
      known[at].set(word, kin);
      strike(kin);
    };
  }
  kernel.start(kinOf !== undefined);
  const passes = allSlots.flatMap((slot) => slot.cells);
  const isLoose = passes.length < LOOSE_WORDS_PER_CELL * new Set(passes).size;
  return { kernel, tables, through, isLoose, useUp: (words) => strike(findAll(words)) };
}

/** Draws the consequences of the latest choices, and returns a table if it has no word left. */
export function propagate({ kernel, tables }: Network): Table | undefined {
  const failed = kernel.propagate();
  return failed < 0 ? undefined : tables[failed];
}
