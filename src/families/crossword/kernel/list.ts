// The word list as the caller hands it over, from which the shelves are built.

import { allocate, get, keepAllocated, set } from "./memory";

const NEWLINE = 10;

export let wordCount = 0;
/** For each word the rank of its score from 0, or -1 to leave it out, and how welcome each rank is. */
let ranks: usize = 0;
let rankWelcomes: usize = 0;
export let rankCount = 0;
/** The code points of all the words, and where in them each word starts. */
let points: usize = 0;
let starts: usize = 0;
/** For each length, its first word and how many it has. For each word, the next of its length. */
let firsts: usize = 0;
let counts: usize = 0;
let nexts: usize = 0;
let longest = 0;
/** For each code point: its uses in the list, its bit in a set of letters, and its ease. */
let uses: usize = 0;
let bits: usize = 0;
let eases: usize = 0;

/** Comes before `readWords`. */
export function setScores(ranksOfWords: usize, welcomesOfRanks: usize, count: i32): void {
  ranks = ranksOfWords;
  rankWelcomes = welcomesOfRanks;
  rankCount = count;
}

export function rankOf(word: i32): i32 {
  return get(ranks, word);
}

export function welcomeOfWord(word: i32): f64 {
  return load<f64>(rankWelcomes + 8 * rankOf(word));
}

/** Reads UTF-8 with a newline after each word. Gives a bound that all its code points are below. */
export function readWords(text: usize, bytes: i32, count: i32): i32 {
  wordCount = count;
  points = allocate(4 * bytes);
  starts = allocate(4 * (count + 1));
  const decoded = points;
  let letters = 0;
  let pointBits = 0;
  for (let at = text, word = 0; word < count; word++) {
    const first = letters;
    for (let point = <i32>load<u8>(at++); point !== NEWLINE; point = load<u8>(at++)) {
      if (point > 0x7f) {
        // The first byte of a longer form starts with as many ones as the form has bytes.
        const ones = clz(~(point << 24));
        point &= 0x7f >> ones;
        for (let more = ones - 1; more > 0; more--) point = (point << 6) | (load<u8>(at++) & 0x3f);
      }
      set(decoded, letters++, point);
      pointBits |= point;
    }
    if (rankOf(word) < 0) letters = first;
    set(starts, word + 1, letters);
    longest = max(longest, letters - first);
  }
  linkByLength();
  uses = allocate(4 * (pointBits + 1));
  bits = allocate(4 * (pointBits + 1));
  eases = allocate(8 * (pointBits + 1));
  keepAllocated();
  for (let at = 0; at < letters; at++) set(uses, get(decoded, at), usesOf(get(decoded, at)) + 1);
  return pointBits + 1;
}

function linkByLength(): void {
  firsts = allocate(4 * (longest + 1));
  counts = allocate(4 * (longest + 1));
  nexts = allocate(4 * wordCount);
  for (let word = wordCount - 1; word >= 0; word--) {
    const length = get(starts, word + 1) - get(starts, word);
    set(nexts, word, get(firsts, length));
    set(firsts, length, word);
    set(counts, length, get(counts, length) + 1);
  }
}

export function usesOf(point: i32): i32 {
  return get(uses, point);
}

/** Puts a letter into the alphabet. A word with any other letter goes on no shelf. */
export function setLetter(point: i32, code: i32, ease: f64): void {
  set(bits, point, 1 << code);
  store<f64>(eases + 8 * point, ease);
}

export function countOfLength(length: i32): i32 {
  return length > 0 && length <= longest ? get(counts, length) : 0;
}

/** Writes their indexes to an array, in the order of the list. */
export function listOfLength(length: i32, words: usize): void {
  const count = countOfLength(length);
  for (let at = 0; at < count; at++) {
    set(words, at, at === 0 ? get(firsts, length) : get(nexts, get(words, at - 1)));
  }
}

/** The address of a word's code points. */
export function pointsOf(word: i32): usize {
  return points + 4 * get(starts, word);
}

/** As a set of one letter. */
export function letterOf(point: i32): i32 {
  return get(bits, point);
}

/** The product of its letters' eases, which is 0 if one is not in the alphabet. */
export function easeOf(word: i32): f64 {
  let ease: f64 = 1;
  for (let at = pointsOf(word), end = pointsOf(word + 1); at < end; at += 4) {
    ease *= load<f64>(eases + 8 * load<i32>(at));
  }
  return ease;
}
