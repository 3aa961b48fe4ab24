// The two halves of revising a slot: from its cells' letters to its words, and back to letters.

import { allocate, get, set, VECTOR_BYTES } from "./memory";
import { cellOf, Table, tableAt, tableCount } from "./network";
import { having, MOST_LETTERS } from "./shelf";
import { write } from "./trail";

/** So many words are read for their letters. A letter that none of them has is sought by itself. */
const SAMPLE_WORDS = 96;
/** Where one block in so many is live, it is quicker to take all blocks, four at a time. */
const DENSE_SHARE = 4;

/** The spellings of the words in the sample. The last block may go over its size. */
const SAMPLE = memory.data(4 * (SAMPLE_WORDS + 32), 4);
/** The sets of words for some letters at one place. */
const SETS = memory.data(4 * MOST_LETTERS, 4);

/** The set of words that go against some cell. It is empty between revisions. */
let misfits: usize = 0;
/** For each place, the letters that the sample has there. */
let sampled: usize = 0;
let isSampleWhole = false;

export function prepareToNarrow(): void {
  let setBytes = 0;
  let length = 0;
  for (let index = 0; index < tableCount; index++) {
    setBytes = max(setBytes, tableAt(index).shelf.setBytes);
    length = max(length, tableAt(index).shelf.length);
  }
  misfits = allocate(setBytes);
  sampled = allocate(4 * length);
}

export function narrowWords(table: Table): void {
  const shelf = table.shelf;
  const isDense = DENSE_SHARE * table.live > shelf.blocks;
  for (let place = 0; place < shelf.length; place++) {
    const left = cellOf(table, place).letters;
    const lost = get(table.seen, place) & ~left;
    if (lost === 0) continue;
    write(table.seen + 4 * place, left);
    // Whichever is fewer, the letters lost or the letters left, says which words go.
    const isByLoss = popcnt(lost) < popcnt(left);
    let sets = 0;
    for (let letters = isByLoss ? lost : left; letters !== 0; letters &= letters - 1) {
      set(SETS, sets++, <i32>having(shelf, place, ctz(letters)));
    }
    if (isDense) addAllMisfits(shelf.setBytes, sets, isByLoss ? 0 : -1);
    else addLiveMisfits(table, sets, isByLoss ? 0 : -1);
  }
  dropMisfits(table);
  if (isDense)
    for (let at = 0; at < shelf.setBytes; at += VECTOR_BYTES)
      v128.store(misfits + at, i32x4.splat(0));
}

/** Adds the union of so many `SETS`, with the bits of `flip` turned over. */
function addAllMisfits(setBytes: i32, sets: i32, flip: i32): void {
  const to = misfits;
  for (let at = 0; at < setBytes; at += VECTOR_BYTES) {
    let union = i32x4.splat(0);
    for (let each = 0; each < sets; each++) union = v128.or(union, v128.load(get(SETS, each) + at));
    v128.store(to + at, v128.or(v128.load(to + at), v128.xor(union, i32x4.splat(flip))));
  }
}

function addLiveMisfits(table: Table, sets: i32, flip: i32): void {
  const to = misfits;
  const order = table.order;
  for (let at = table.live - 1; at >= 0; at--) {
    const block = get(order, at);
    let union = 0;
    for (let each = 0; each < sets; each++) union |= get(get(SETS, each), block);
    set(to, block, get(to, block) | (union ^ flip));
  }
}

/** Which blocks come out empty is as good as random, so they are moved back without a branch. */
function dropMisfits(table: Table): void {
  const from = misfits;
  const order = table.order;
  const words = table.words;
  const before = table.live;
  let live = 0;
  for (let at = 0; at < before; at++) {
    const block = get(order, at);
    const left = get(words, block) & ~get(from, block);
    set(from, block, 0);
    inline.always(write(words + 4 * block, left));
    set(order, at, get(order, live));
    set(order, live, block);
    live += i32(left !== 0);
  }
  write(changetype<usize>(table), live);
}

/** Prepares `supportedLetters` for a table, four places at a time. */
export function sampleLetters(table: Table): void {
  const wordBytes = 4 * table.shelf.length;
  const spellings = table.shelf.spellings;
  let count = 0;
  let at = 0;
  for (; at < table.live && count < SAMPLE_WORDS; at++) {
    const block = get(table.order, at);
    for (let words = get(table.words, block); words !== 0; words &= words - 1) {
      set(SAMPLE, count++, <i32>spellings + (32 * block + ctz(words)) * wordBytes);
    }
  }
  isSampleWhole = at === table.live;
  for (let offset = 0; offset < wordBytes; offset += VECTOR_BYTES) {
    let letters = i32x4.splat(0);
    for (let word = 0; word < count; word++) {
      letters = v128.or(letters, v128.load(get(SAMPLE, word) + offset));
    }
    v128.store(sampled + offset, letters);
  }
}

/** Those of `letters` that some word has at a place. Each is sought first where it was last found. */
export function supportedLetters(table: Table, place: i32, letters: i32): i32 {
  let found = get(sampled, place);
  if (isSampleWhole) return found;
  const order = table.order;
  const words = table.words;
  const live = table.live;
  for (let missing = letters & ~found; missing !== 0; missing &= missing - 1) {
    const key = place * MOST_LETTERS + ctz(missing);
    const wanted = having(table.shelf, place, ctz(missing));
    let block = get(table.witnesses, key);
    let at = 0;
    while ((get(words, block) & get(wanted, block)) === 0 && at < live) block = get(order, at++);
    if ((get(words, block) & get(wanted, block)) === 0) continue;
    set(table.witnesses, key, block);
    found |= missing & -missing;
  }
  return found;
}
