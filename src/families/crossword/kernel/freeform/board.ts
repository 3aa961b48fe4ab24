// A box in which words are put down and lifted again.
//
// Invariant: a word touches another only where the two cross, so every run of letters is a word.
// `put` keeps it at any spot that `findOpenings` gives; `lift` says when it does not.
//
// Each row and column is kept as the bits of an integer, a track, so that one test covers every place
// in it. A box of over 30 cells a side is cut into strips with tracks of their own. They overlap so
// far that any word, with the cell at each of its ends, lies within one.

import { allocate, get, set } from "../memory";
import { isDown, LINES, lineOf, NOWHERE, placeOf, SPOTS, Spot, TRACKS, turned } from "./spot";
import { alphabet, getWord, letterOf, longest, setWord, Word, wordAt, wordCount } from "./words";

/** The cells of a track, less one at each end. */
const LONGEST_WORD = 30;
/** Tracks are read four at a time, past the last. This also spreads the letters over the cache. */
const SPARE_TRACKS = 16;

/** The box's width and height. Its first cell is (1, 1), so that every cell has neighbours. */
const SIDES = memory.data(8, 4);
/** For each place in a line, the strip that holds a word which begins there. */
const STRIP_AT = memory.data(4 * LINES, 4);

/** For each spot, the last word that was put through it. */
let owners: usize = 0;
/** For each track, the cells of the words that run along it, */
export let lying: usize = 0;
/** and the cells in which a word passes through it. */
export let passing: usize = 0;
/** How many cells further on each strip begins than the last. */
export let advance = 0;
export let strips = 0;
export let crossings = 0;

/** An empty board for the words. */
export function openBoard(width: i32, height: i32): void {
  advance = LONGEST_WORD + 1 - longest;
  setBox(width, height);
  const trackBytes = 4 * (TRACKS * strips + SPARE_TRACKS);
  owners = allocate(4 * SPOTS);
  lying = allocate(trackBytes);
  passing = allocate(trackBytes);
  // The same as `passing`, for each letter apart.
  const byLetter = allocate(trackBytes * alphabet);
  for (let index = 0; index < wordCount; index++) {
    const word = wordAt(index);
    word.letterTracks = allocate(4 * word.length);
    for (let at = 0; at < word.length; at++) {
      set(word.letterTracks, at, <i32>byLetter + letterOf(word, at) * trackBytes);
    }
  }
  crossings = 0;
}

/** The board must be empty, and the box no larger than it was at first. */
export function setBox(width: i32, height: i32): void {
  set(SIDES, 0, width);
  set(SIDES, 1, height);
  strips = 1 + (max(0, max(width, height) - LONGEST_WORD) + advance - 1) / advance;
  for (let place = 1; place < LINES; place++) {
    set(STRIP_AT, place, min(strips - 1, (place - 1) / advance));
  }
}

/** The width for 0, and the height for 1. */
export function sideOf(axis: i32): i32 {
  return get(SIDES, axis);
}

/** The tracks in which words pass with the letter that this one has at a place. */
export function passingWith(word: Word, at: i32): usize {
  return get(word.letterTracks, at);
}

/** The track that holds a word at this spot. The lines on either side have the tracks next to it. */
export function trackOf(spot: Spot): i32 {
  return get(STRIP_AT, placeOf(spot)) * TRACKS + (spot >> ctz(LINES));
}

/** The bit of that track at which the word begins. */
export function bitOf(spot: Spot): i32 {
  return placeOf(spot) - get(STRIP_AT, placeOf(spot)) * advance;
}

/** So many bits, from the lowest up. */
export function run(length: i32): i32 {
  return ~(-1 << length);
}

/** The bits of a strip's tracks for the places from 1 to `last`, less those that the next strip has. */
export function cellsOf(strip: i32, last: i32): i32 {
  const most = strip < strips - 1 ? advance : LONGEST_WORD;
  return run(max(0, min(most, last - strip * advance))) << 1;
}

/** A bit for each letter that another word would cross, if the word were at this spot. */
export function crossedAt(word: Word, spot: Spot): i32 {
  return (get(passing, trackOf(spot)) >> bitOf(spot)) & run(word.length);
}

export function crossedOf(word: Word): i32 {
  return word.spot === NOWHERE ? 0 : crossedAt(word, word.spot);
}

/** The word that runs through a cell in the spot's direction. */
export function ownerOf(cell: Spot): Word | null {
  const word = getWord(owners, cell);
  return changetype<usize>(word) !== 0 && <u32>(cell - word.spot) < <u32>word.length ? word : null;
}

/** The word that crosses a placed word at its letter `at`, which must be crossed. */
export function crosser(word: Word, at: i32): Word {
  return getWord(owners, turned(word.spot + at));
}

/** Which letter of its crosser that is. */
export function placeInCrosser(word: Word, at: i32): i32 {
  return turned(word.spot + at) - crosser(word, at).spot;
}

export function put(word: Word, spot: Spot): void {
  word.spot = spot;
  crossings += popcnt(crossedAt(word, spot));
  flip(word);
}

/** Words that crossed it in adjoining cells are left touching: the caller must lift one of them. */
export function lift(word: Word): void {
  crossings -= popcnt(crossedAt(word, word.spot));
  flip(word);
  word.spot = NOWHERE;
}

/** Sets a word's bits if they are clear, and clears them if they are set. */
function flip(word: Word): void {
  const spot = word.spot;
  const length = word.length;
  for (let strip = 0; strip < strips; strip++) {
    const start = placeOf(spot) - strip * advance;
    if (start > -length && start < 32) {
      const cells = start < 0 ? run(length) >> -start : run(length) << start;
      toggle(lying, strip * TRACKS + (spot >> ctz(LINES)), cells);
    }
    const bit = lineOf(spot) - strip * advance;
    if (<u32>bit >= 32) continue;
    const first = strip * TRACKS + (1 - isDown(spot)) * LINES + placeOf(spot);
    const cells = owners + 4 * spot;
    const tracks = passing;
    const letterTracks = word.letterTracks;
    for (let at = 0; at < length; at++) {
      setWord(cells, at, word);
      toggle(tracks, first + at, 1 << bit);
      toggle(get(letterTracks, at), first + at, 1 << bit);
    }
  }
}

function toggle(tracks: usize, track: i32, cells: i32): void {
  set(tracks, track, get(tracks, track) ^ cells);
}
