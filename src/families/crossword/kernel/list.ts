// The word list as the caller hands it over, from which the shelves are built.

import { allocate, get, keepAllocated, set } from "./memory";

const NEWLINE = 10;

let wordCount = 0;
/** The code points of all the words, and where in them each word starts. */
let points: usize = 0;
let starts: usize = 0;
/** For each code point: its uses in the list, its bit in a set of letters, and its ease. */
let uses: usize = 0;
let bits: usize = 0;
let eases: usize = 0;

/** Reads UTF-8 with a newline after each word. Gives a bound that all its code points are below. */
export function readWords(text: usize, bytes: i32, count: i32): i32 {
  wordCount = count;
  points = allocate(4 * bytes);
  starts = allocate(4 * (count + 1));
  let letters = 0;
  let bound = 0;
  for (let at = text, word = 0; word < count; ) {
    const lead = <i32>load<u8>(at++);
    if (lead === NEWLINE) {
      set(starts, ++word, letters);
      continue;
    }
    // The first byte of a longer form starts with as many ones as the form has bytes.
    const ones = clz(~(lead << 24));
    let point = lead & (0x7f >> ones);
    for (let more = ones - 1; more > 0; more--) point = (point << 6) | (load<u8>(at++) & 0x3f);
    set(points, letters++, point);
    bound = max(bound, point + 1);
  }
  uses = allocate(4 * bound);
  bits = allocate(4 * bound);
  eases = allocate(8 * bound);
  keepAllocated();
  for (let at = 0; at < letters; at++) set(uses, get(points, at), usesOf(get(points, at)) + 1);
  return bound;
}

export function usesOf(point: i32): i32 {
  return get(uses, point);
}

/** Puts a letter into the alphabet. A word with any other letter goes on no shelf. */
export function setLetter(point: i32, code: i32, ease: f64): void {
  set(bits, point, 1 << code);
  store<f64>(eases + 8 * point, ease);
}

function lengthOf(word: i32): i32 {
  return get(starts, word + 1) - get(starts, word);
}

export function countOfLength(length: i32): i32 {
  let count = 0;
  for (let word = 0; word < wordCount; word++) count += i32(lengthOf(word) === length);
  return count;
}

/** Writes their indexes to an array, which needs room for one more, so that there is no branch. */
export function listOfLength(length: i32, words: usize): void {
  for (let word = 0, count = 0; word < wordCount; word++) {
    set(words, count, word);
    count += i32(lengthOf(word) === length);
  }
}

/** As a set of one letter, or of none if it is not in the alphabet. */
export function letterOf(word: i32, place: i32): i32 {
  return get(bits, get(points, get(starts, word) + place));
}

export function isInAlphabet(word: i32): bool {
  for (let place = 0; place < lengthOf(word); place++)
    if (letterOf(word, place) === 0) return false;
  return true;
}

/** The product of its letters' eases. */
export function easeOf(word: i32): f64 {
  let ease: f64 = 1;
  for (let at = get(starts, word); at < get(starts, word + 1); at++) {
    ease *= load<f64>(eases + 8 * get(points, at));
  }
  return ease;
}
