// Words of one length are rivals for each other's slots. A set of them is the bits of one integer, so
// a list with over 64 of a length has several groups of it. That can only make a count too low, and
// what is counted with these sets steers the search and decides nothing.

import { allocate } from "../memory";
import { alphabet, getWord, letterOf, setWord, Word, wordAt, wordCount } from "./words";

export type WordSet = u64;
const MOST_MEMBERS = 64;

@unmanaged
export class Group {
  /** The words, by their bits. */
  members: usize;
  size: i32;
  all: WordSet;
  /** Those that a solver has not pencilled in. */
  unused: WordSet;
  /** For each place and letter, the set of those that have it there. */
  sets: usize;
}

export function groupRivals(): void {
  for (let index = 0; index < wordCount; index++) {
    const word = wordAt(index);
    const group = groupFor(word);
    word.group = changetype<usize>(group);
    word.bit = (<WordSet>1) << group.size;
    group.all |= word.bit;
    setWord(group.members, group.size++, word);
    for (let at = 0; at < word.length; at++) {
      const letter = letterOf(word, at);
      store<WordSet>(setAddress(group, at, letter), having(group, at, letter) | word.bit);
    }
  }
}

/** That of an earlier word of its length, if one has room, or else a new one. */
function groupFor(word: Word): Group {
  for (let index = 0; index < word.index; index++) {
    const other = wordAt(index);
    if (other.length === word.length && groupOf(other).size < MOST_MEMBERS) return groupOf(other);
  }
  const group = changetype<Group>(allocate(offsetof<Group>()));
  group.members = allocate(4 * MOST_MEMBERS);
  group.sets = allocate(sizeof<WordSet>() * word.length * alphabet);
  return group;
}

export function groupOf(word: Word): Group {
  return changetype<Group>(word.group);
}

export function rivalsOf(word: Word): WordSet {
  return groupOf(word).all & ~word.bit;
}

/** The first word of a set that is not empty. */
export function firstOf(group: Group, words: WordSet): Word {
  return getWord(group.members, <i32>ctz(words));
}

export function having(group: Group, at: i32, letter: i32): WordSet {
  return load<WordSet>(setAddress(group, at, letter));
}

/** The rivals that have the word's own letter at a place. */
export function doublesAt(word: Word, at: i32): WordSet {
  return having(groupOf(word), at, letterOf(word, at)) & ~word.bit;
}

function setAddress(group: Group, at: i32, letter: i32): usize {
  return group.sets + sizeof<WordSet>() * (at * alphabet + letter);
}
