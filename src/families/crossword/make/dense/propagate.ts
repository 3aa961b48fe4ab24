/**
 * Draws the consequences of each choice in a network.
 *
 * Invariant, after `propagate`: every word left in a slot agrees with the letters left in its cells,
 * every letter left in a cell was in some word of its slots when they were last revised, and a
 * slot's last word is in no other slot.
 */

import { bitCount } from "../../../../kit/bits.ts";
import { lengthOf } from "../../model/slots.ts";
import { MOST_LETTERS } from "./lexicon.ts";
import { lowestBit, type Network, NO_SLOT, soleWord, type Table } from "./network.ts";
import { write } from "./trail.ts";

/** A table with no more live blocks than this is small: it is quicker read word by word. */
const FEW_BLOCKS = 12;

function enqueue(network: Network, table: Table): void {
  if (!table.isQueued) network.queue.push(table);
  table.isQueued = true;
}

/** Leaves a cell only those of its letters that are among `letters`. */
export function restrict(network: Network, cell: number, letters: number, by?: Table): void {
  const left = network.memory[cell] & letters;
  if (left === network.memory[cell]) return;
  write(network, cell, left);
  for (let side = 0; side < 2; side++) {
    const index = network.through[2 * cell + side];
    if (index !== NO_SLOT && network.tables[index] !== by) enqueue(network, network.tables[index]);
  }
}

/** Takes from a slot those words of one block that are among `words`. */
export function strike(network: Network, table: Table, block: number, words: number): void {
  const before = network.memory[table.wordsAt + block];
  if ((before & words) === 0) return;
  write(network, table.wordsAt + block, before & ~words);
  enqueue(network, table);
}

/**
 * A table with many words hardly misses one, so it is not revised for that. It still has an open
 * cell, and will be revised when that is narrowed.
 */
function strikeWord(network: Network, table: Table, index: number): void {
  const address = table.wordsAt + (index >> 5);
  const { memory } = network;
  if (memory[table.liveAt] <= FEW_BLOCKS) strike(network, table, index >> 5, 1 << index);
  else if ((memory[address] >> index) & 1) write(network, address, memory[address] & ~(1 << index));
}

/** Takes a word from every slot. */
export function useUp(network: Network, word: string): void {
  const tables = network.byLength[lengthOf(word)] ?? [];
  const index = tables[0]?.shelf.indexOf(word);
  if (index === undefined) return;
  for (const table of tables) strikeWord(network, table, index);
}

/** Restores the invariant, or returns the table that has no word left. */
export function propagate(network: Network): Table | undefined {
  const { queue, memory } = network;
  let failed: Table | undefined;
  // The queue grows as it is read. After a failure it is only emptied.
  for (const table of queue) {
    table.isQueued = false;
    if (failed) continue;
    network.revisions++;
    narrowWords(network, table);
    if (memory[table.liveAt] === 0) failed = table;
    else narrowLetters(network, table);
  }
  queue.length = 0;
  return failed;
}

function narrowWords(network: Network, table: Table): void {
  const { memory } = network;
  const { cells, order, wordsAt, seenAt } = table;
  const { having, blocks } = table.shelf;
  let live = memory[table.liveAt];
  for (let place = 0; place < cells.length; place++) {
    const left = memory[cells[place]];
    const lost = memory[seenAt + place] & ~left;
    if (lost === 0) continue;
    write(network, seenAt + place, left);
    // Whichever is fewer, the letters lost or the letters left, says which words stay.
    const isByLoss = bitCount(lost) < bitCount(left);
    for (let at = live - 1; at >= 0; at--) {
      const block = order[at];
      let union = 0;
      for (let bits = isByLoss ? lost : left; bits !== 0; bits &= bits - 1) {
        union |= having[(place * MOST_LETTERS + lowestBit(bits)) * blocks + block];
      }
      const words = memory[wordsAt + block] & (isByLoss ? ~union : union);
      if (words !== memory[wordsAt + block]) write(network, wordsAt + block, words);
      if (words !== 0) continue;
      order[at] = order[--live];
      order[live] = block;
    }
  }
  // `strike` may have emptied a block too.
  for (let at = live - 1; at >= 0; at--) {
    const block = order[at];
    if (memory[wordsAt + block] !== 0) continue;
    order[at] = order[--live];
    order[live] = block;
  }
  if (live !== memory[table.liveAt]) write(network, table.liveAt, live);
}

function narrowLetters(network: Network, table: Table): void {
  const { memory } = network;
  const { cells } = table;
  const isSmall = memory[table.liveAt] <= FEW_BLOCKS;
  for (let place = 0; place < cells.length; place++) {
    const before = memory[cells[place]];
    if ((before & (before - 1)) === 0) continue;
    const left = isSmall
      ? lettersOfWords(memory, table, place)
      : witnessedLetters(memory, table, place, before);
    if (left === before) continue;
    write(network, table.seenAt + place, left);
    restrict(network, cells[place], left, table);
  }
  const sole = soleWord(network, table);
  if (sole < 0) return;
  const { word } = table.shelf.entries[sole];
  for (const other of network.byLength[cells.length] ?? []) {
    if (other !== table) strikeWord(network, other, sole);
  }
  for (const relative of network.kinOf(word)) useUp(network, relative);
}

/** The letters that a slot's words have at one place, found by reading every word. */
function lettersOfWords(memory: Int32Array, table: Table, place: number): number {
  const { codes, entries } = table.shelf;
  let letters = 0;
  for (let at = memory[table.liveAt] - 1; at >= 0; at--) {
    const block = table.order[at];
    const first = place * entries.length + 32 * block;
    for (let bits = memory[table.wordsAt + block]; bits !== 0; bits &= bits - 1) {
      letters |= 1 << codes[first + lowestBit(bits)];
    }
  }
  return letters;
}

/** The same, found by seeking one word for each of `letters`, first where the last one was. */
function witnessedLetters(
  memory: Int32Array,
  table: Table,
  place: number,
  letters: number,
): number {
  const { order, wordsAt, witnesses } = table;
  const { having, blocks } = table.shelf;
  const live = memory[table.liveAt];
  let left = letters;
  for (let bits = letters; bits !== 0; bits &= bits - 1) {
    const key = place * MOST_LETTERS + lowestBit(bits);
    const set = key * blocks;
    if ((memory[wordsAt + witnesses[key]] & having[set + witnesses[key]]) !== 0) continue;
    let at = 0;
    while (at < live && (memory[wordsAt + order[at]] & having[set + order[at]]) === 0) at++;
    if (at < live) witnesses[key] = order[at];
    else left &= ~(bits & -bits);
  }
  return left;
}
