// The words of one length, by score and then by ease. A set of words is bits, in blocks of 32, and a
// set of letters is one integer.

import {
  countOfLength,
  easeOf,
  letterOf,
  listOfLength,
  pointsOf,
  rankCount,
  rankOf,
  welcomeOfWord,
  wordCount,
} from "./list";
import { allocate, freeUnkept, get, keepAllocated, set, VECTOR_BYTES } from "./memory";

export const MOST_LETTERS = 32;
/** A rarity is how many halvings a word's ease is below 1. A double has so many exponents below it. */
const RARITIES = 1024;

@unmanaged
export class Shelf {
  length: i32;
  size: i32;
  blocks: i32;
  /** The bytes in a set of words, which is padded to whole vectors. */
  setBytes: i32;
  /** Each word's index in the list. */
  members: usize;
  /** For each word and then each place, the set of its one letter. */
  spellings: usize;
  /** For each place and then each letter, the set of words that have it. */
  having: usize;
  /** For each block, how welcome its words are at leisure and when pressed. */
  welcomes: usize;
}

/** For each word of the list that is on a shelf, its index there and its ease. */
let places: usize = 0;
let eases: usize = 0;

/** Ends the network, if there is one. */
export function addShelf(length: i32): Shelf {
  freeUnkept();
  if (places === 0) {
    places = allocate(4 * wordCount);
    eases = allocate(8 * wordCount);
  }
  const shelf = changetype<Shelf>(allocate(offsetof<Shelf>()));
  shelf.length = length;
  const count = countOfLength(length);
  shelf.members = allocate(4 * count);
  listOfLength(length, shelf.members);
  for (let at = 0; at < count; at++) {
    const word = get(shelf.members, at);
    const ease = easeOf(word);
    store<f64>(eases + 8 * word, ease);
    if (ease > 0) set(shelf.members, shelf.size++, word);
  }
  shelf.blocks = (shelf.size + 31) >> 5;
  shelf.setBytes = ((shelf.size + 127) >> 7) * VECTOR_BYTES;
  shelf.spellings = allocate(4 * length * shelf.size);
  shelf.having = allocate(length * MOST_LETTERS * shelf.setBytes);
  shelf.welcomes = allocate(16 * shelf.blocks);
  keepAllocated();
  sortBy(shelf, rarityOf, RARITIES);
  sortBy(shelf, rankOf, rankCount);
  for (let index = 0; index < shelf.size; index++) shelve(shelf, index);
  return shelf;
}

/** The factor makes the double's own exponent the nearest one. */
function rarityOf(word: i32): i32 {
  return 1023 - <i32>(reinterpret<u64>(load<f64>(eases + 8 * word) * Math.SQRT2) >> 52);
}

/** A counting sort, for keys below `bound`. Words with the same key stay in their order. */
function sortBy(shelf: Shelf, keyOf: (word: i32) => i32, bound: i32): void {
  const unsorted = allocate(4 * shelf.size);
  const keys = allocate(4 * shelf.size);
  const ends = allocate(4 * bound);
  memory.copy(unsorted, shelf.members, 4 * shelf.size);
  for (let at = 0; at < shelf.size; at++) {
    const key = keyOf(get(unsorted, at));
    set(keys, at, key);
    set(ends, key, get(ends, key) + 1);
  }
  for (let key = 1; key < bound; key++) set(ends, key, get(ends, key) + get(ends, key - 1));
  for (let at = shelf.size - 1; at >= 0; at--) {
    const place = get(ends, get(keys, at)) - 1;
    set(ends, get(keys, at), place);
    set(shelf.members, place, get(unsorted, at));
  }
}

/**
 * Being in order of score, the words of a block are much alike, and share their mean welcome. A search
 * that is pressed weights it by ease: words of common letters leave more choice to those that cross them.
 */
function shelve(shelf: Shelf, index: i32): void {
  const word = get(shelf.members, index);
  const block = index >> 5;
  const length = shelf.length;
  const points = pointsOf(word);
  const spelling = shelf.spellings + 4 * index * length;
  set(places, word, index);
  for (let place = 0; place < length; place++) {
    const letter = letterOf(get(points, place));
    const words = inline.always(having(shelf, place, ctz(letter)));
    set(spelling, place, letter);
    set(words, block, get(words, block) | (1 << index));
  }
  const share = welcomeOfWord(word) / min(32, shelf.size - 32 * block);
  const welcomes = shelf.welcomes + 16 * block;
  store<f64>(welcomes, load<f64>(welcomes) + share);
  store<f64>(welcomes, load<f64>(welcomes, 8) + share * load<f64>(eases + 8 * word), 8);
}

export function sizeOf(shelf: Shelf): i32 {
  return shelf.size;
}

export function membersOf(shelf: Shelf): usize {
  return shelf.members;
}

/** Of no meaning for a word that is on no shelf. */
export function placeOnShelf(word: i32): i32 {
  return get(places, word);
}

export function having(shelf: Shelf, place: i32, letter: i32): usize {
  return shelf.having + (place * MOST_LETTERS + letter) * shelf.setBytes;
}

export function countHaving(shelf: Shelf, place: i32, letter: i32): i32 {
  const words = having(shelf, place, letter);
  let count = 0;
  for (let block = 0; block < shelf.blocks; block++) count += popcnt(get(words, block));
  return count;
}
