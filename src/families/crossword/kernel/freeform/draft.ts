// Changes to the board, which can be kept or taken back.

import { allocate } from "../memory";
import { crossedOf, lift, ownerOf, put } from "./board";
import { NOWHERE, Spot, turned } from "./spot";
import { getWord, setWord, Word, wordAt, wordCount } from "./words";

/** Its first `leftOver` words have no kept spot. Those up to `loose` have been lifted since. */
let looseWords: usize = 0;
export let leftOver = 0;
export let loose = 0;

export function openDraft(): void {
  looseWords = allocate(4 * (wordCount + 1));
}

export function looseWord(index: i32): Word {
  return getWord(looseWords, index);
}

export function keep(): void {
  let count = 0;
  for (let index = 0; index < wordCount; index++) {
    const word = wordAt(index);
    word.kept = word.spot;
    setWord(looseWords, count, word);
    count += i32(word.spot === NOWHERE);
  }
  leftOver = count;
  loose = count;
}

export function takeBack(): void {
  for (let at = 0; at < loose; at++) {
    const word = looseWord(at);
    if (word.spot !== word.kept && word.spot !== NOWHERE) lift(word);
  }
  for (let at = leftOver; at < loose; at++) {
    const word = looseWord(at);
    if (word.spot === NOWHERE) put(word, word.kept);
  }
  loose = leftOver;
}

export function isChanged(): bool {
  for (let at = 0; at < loose; at++) if (looseWord(at).spot !== looseWord(at).kept) return true;
  return false;
}

/**
 * Lifts a word from its kept spot, and with it any word that it alone kept from touching another.
 * So a change lifts all that it will before it puts any word down.
 */
export function evict(word: Word | null): void {
  if (!word || word.spot === NOWHERE) return;
  const spot = word.spot;
  const crossed = crossedOf(word);
  lift(word);
  setWord(looseWords, loose++, word);
  for (let bits = crossed & (crossed >> 1); bits !== 0; bits &= bits - 1) {
    const cell = spot + ctz(bits);
    if (ownerOf(turned(cell + 1))) evict(ownerOf(turned(cell)));
  }
}

/** Empties a cell. */
export function evictAt(cell: Spot): void {
  evict(ownerOf(cell));
  evict(ownerOf(turned(cell)));
}
