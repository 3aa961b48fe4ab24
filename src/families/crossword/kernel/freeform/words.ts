// The words of one layout, each with all that the search keeps about it.

import { allocate, freeUnkept, get, set } from "../memory";
import { NOWHERE, Spot } from "./spot";

@unmanaged
export class Word {
  spot: Spot;
  /** The spot to go back to if a move is taken back. */
  kept: Spot;
  length: i32;
  /** Its letters, which are numbered from 0 up to `alphabet`. */
  spelling: usize;
  /** For each letter, the board's tracks of the words that pass with it. */
  letterTracks: usize;
  /** What it costs to leave it over. */
  charge: f64;
  /** Its turn among the words that a move puts back. The highest goes first. */
  rank: f64;
  /** The ways in which it could cross another word. */
  meetings: usize;
  meetingCount: i32;
  /** The last count of islands that reached it. */
  visit: i32;
  index: i32;
  /** Its `Group` of rivals, and its bit in their sets. */
  group: usize;
  bit: u64;
  /** A bit for each place at which some rival has the same letter, */
  vague: i32;
  /** and for each that was crossed when flaws were last counted. */
  crossed: i32;
}

export let wordCount = 0;
export let alphabet = 0;
export let longest = 0;
let words: usize = 0;

/** Forgets the last layout. Each word is then given by `addWord`, and its letters by `addLetter`. */
export function openWords(count: i32, letters: i32): void {
  freeUnkept();
  words = allocate(count * offsetof<Word>());
  wordCount = 0;
  alphabet = letters;
  longest = 0;
}

export function addWord(length: i32): void {
  const word = wordAt(wordCount);
  word.index = wordCount++;
  word.spot = NOWHERE;
  word.kept = NOWHERE;
  word.spelling = allocate(4 * length);
  longest = max(longest, length);
}

export function addLetter(letter: i32): void {
  const word = wordAt(wordCount - 1);
  set(word.spelling, word.length++, letter);
}

export function wordAt(index: i32): Word {
  return changetype<Word>(words + index * offsetof<Word>());
}

export function letterOf(word: Word, at: i32): i32 {
  return get(word.spelling, at);
}

/** An element of an array of words. */
export function getWord(array: usize, index: i32): Word {
  return load<Word>(array + 4 * index);
}

export function setWord(array: usize, index: i32, word: Word): void {
  store<Word>(array + 4 * index, word);
}
