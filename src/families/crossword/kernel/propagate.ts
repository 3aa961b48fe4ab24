// Draws the consequences of each choice in a network.
//
// Invariant, after `propagate`: every word left in a slot agrees with the letters left in its cells,
// every letter left in a cell was in some word of its slots when they were last revised, and a
// slot's last word is in no other slot.

import { get } from "./memory";
import { narrowWords, prepareToNarrow, sampleLetters, supportedLetters } from "./narrow";
import { Cell, cellAt, cellOf, isOpen, soleWord, Table, tableAt, tableCount } from "./network";
import { makeRoom, openTrail, write } from "./trail";

/** Tells the caller that a slot has one word left, so that it can use up that word's relatives. */
declare function onSettled(table: i32, word: i32): void;

/** A table with more live blocks than this hardly misses one word. */
const FEW_BLOCKS = 12;

let firstQueued: Table | null = null;
let lastQueued: Table | null = null;
let revised: f64 = 0;
let isWatched = false;

/** Once the network is built. `onSettled` is called only if it is wanted. */
export function start(wantsSettled: bool): void {
  isWatched = wantsSettled;
  revised = 0;
  firstQueued = null;
  for (let index = 0; index < tableCount; index++) enqueue(tableAt(index));
  prepareToNarrow();
  openTrail();
}

/** Tables revised so far: the measure of work done. */
export function revisions(): f64 {
  return revised;
}

function enqueue(table: Table): void {
  if (table.isQueued) return;
  table.isQueued = true;
  table.nextQueued = null;
  if (firstQueued) changetype<Table>(lastQueued).nextQueued = table;
  else firstQueued = table;
  lastQueued = table;
}

/** Leaves a cell only those of its letters that are among `letters`. */
export function restrict(cell: i32, letters: i32): void {
  makeRoom(1);
  restrictBy(null, cellAt(cell), letters);
}

function restrictBy(cause: Table | null, cell: Cell, letters: i32): void {
  if ((cell.letters & ~letters) === 0) return;
  write(changetype<usize>(cell), cell.letters & letters);
  const across = cell.across;
  const down = cell.down;
  if (across && across !== cause) enqueue(across);
  if (down && down !== cause) enqueue(down);
}

/** Says which word a slot's cells have been restricted to, which spares most of the work of revising it. */
export function pin(table: i32, word: i32): void {
  makeRoom(1);
  write(changetype<usize>(tableAt(table)) + offsetof<Table>("pinned"), word);
}

/** Leaves a slot only those of its words that are among the first `count` on its shelf. */
export function keepFirst(index: i32, count: i32): void {
  const table = tableAt(index);
  for (let block = count >> 5; block < table.shelf.blocks; block++) {
    if (strike(table, block, block === count >> 5 ? -1 << count : -1)) enqueue(table);
  }
}

/** Takes from a slot those words of one block that are among `words`. False if it had none. */
function strike(table: Table, block: i32, words: i32): bool {
  const before = get(table.words, block);
  if ((before & words) === 0) return false;
  makeRoom(1);
  write(table.words + 4 * block, before & ~words);
  return true;
}

/** Takes a word from a slot, and from every other of its length. */
export function useUp(table: i32, word: i32): void {
  strikeFromPeers(tableAt(table), word, null);
}

/**
 * A table with many words is not revised for the loss of one. It still has an open cell, and will be
 * revised when that is narrowed.
 */
function strikeFromPeers(table: Table, word: i32, spared: Table | null): void {
  for (let peer: Table | null = table.firstPeer; peer; peer = peer.nextPeer) {
    if (peer === spared || (peer.pinned >= 0 && peer.pinned !== word)) continue;
    if (!inline.always(strike(peer, word >> 5, 1 << word))) continue;
    if (peer.pinned >= 0 || peer.live <= FEW_BLOCKS) enqueue(peer);
  }
}

/** Restores the invariant and gives -1, or gives the table that has no word left. */
export function propagate(): i32 {
  let failed = -1;
  // After a failure, the queue is only emptied.
  for (let table = firstQueued; table; table = firstQueued) {
    firstQueued = table.nextQueued;
    table.isQueued = false;
    if (failed < 0 && !revise(table)) failed = table.index;
  }
  return failed;
}

function revise(table: Table): bool {
  revised++;
  if (!(table.pinned < 0 ? narrow(table) : hasWord(table, table.pinned))) return false;
  const word = soleWord(table);
  if (word >= 0) {
    strikeFromPeers(table, word, table);
    if (isWatched) onSettled(table.index, word);
  }
  return true;
}

function hasWord(table: Table, word: i32): bool {
  return (get(table.words, word >> 5) & (1 << word)) !== 0;
}

/** Makes a slot's words and its cells' letters agree. False if no word is left. */
function narrow(table: Table): bool {
  const length = table.shelf.length;
  makeRoom(table.live + 3 * length + 1);
  narrowWords(table);
  if (table.live === 0) return false;
  sampleLetters(table);
  for (let place = 0; place < length; place++) {
    const cell = cellOf(table, place);
    if (!isOpen(cell.letters)) continue;
    const left = supportedLetters(table, place, cell.letters);
    if (left === cell.letters) continue;
    write(table.seen + 4 * place, left);
    inline.always(restrictBy(table, cell, left));
  }
  return true;
}
