// Counts, quickly enough to steer the layout search, what would spoil a kriss-kross: pairs of words
// that could change places, openings that would make it easier than its grade, and crossings that
// tell too much or too little. The counts only guide the search. The deduction decides.

import { allocate } from "../memory";
import { crossedOf, crosser, placeInCrosser } from "./board";
import { doublesAt, firstOf, groupOf, groupRivals, having, rivalsOf, WordSet } from "./rivals";
import { letterOf, Word, wordAt, wordCount } from "./words";

/** What the layout is for. A crossword has no flaws. */
enum Purpose {
  Crossword,
  AnyGrade,
  Easy,
  Medium,
  Hard,
}

/** In flaws, for each vague crossing of an easy grid, and each that a hard one lacks of two a word. */
const VAGUE_AT_EASY = 0.15;
const VAGUE_AT_HARD = 0.25;
/** In flaws, for a word that one crossing gives away where a hard puzzle would be begun. */
const FOOTHOLD = 3;
/** A word with more rivals than this is no foothold. */
const FEW_RIVALS = 3;

/** Two words of one length that have some letter at the same place. */
@unmanaged
class Pair {
  first: Word;
  second: Word;
  /** A bit for each place where their letters differ. */
  differences: i32;
}

let purpose = Purpose.Crossword;
let pairs: usize = 0;
let pairCount = 0;
/** After the words with no rival, a solver turns to those with the fewest. */
let footholdRivals = 0;

export function watchFlaws(wanted: Purpose): void {
  purpose = wanted;
  if (purpose === Purpose.Crossword) return;
  groupRivals();
  pairs = allocate(((wordCount * wordCount) / 2) * offsetof<Pair>());
  pairCount = 0;
  footholdRivals = FEW_RIVALS;
  for (let index = 0; index < wordCount; index++) {
    const word = wordAt(index);
    for (let other = 0; other < index; other++) pairUp(word, wordAt(other));
    if (rivalsOf(word) !== 0) footholdRivals = min(footholdRivals, groupOf(word).size - 1);
  }
}

function pairUp(first: Word, second: Word): void {
  if (first.length !== second.length) return;
  let alike = 0;
  for (let at = 0; at < first.length; at++) {
    alike |= i32(letterOf(first, at) === letterOf(second, at)) << at;
  }
  if (alike === 0) return;
  first.vague |= alike;
  second.vague |= alike;
  const pair = pairAt(pairCount++);
  pair.first = first;
  pair.second = second;
  pair.differences = ~alike;
}

function pairAt(index: i32): Pair {
  return changetype<Pair>(pairs + index * offsetof<Pair>());
}

export function countFlaws(): f64 {
  if (purpose === Purpose.Crossword) return 0;
  // A crossing is vague where a rival has the same letter.
  let vague = 0;
  for (let index = 0; index < wordCount; index++) {
    const word = wordAt(index);
    word.crossed = crossedOf(word);
    vague += popcnt(word.crossed & word.vague);
  }
  const swaps = <f64>countSwaps();
  if (purpose === Purpose.AnyGrade) return swaps;
  if (purpose === Purpose.Easy) return swaps + VAGUE_AT_EASY * vague;
  if (purpose === Purpose.Medium) return swaps + countOpenings();
  return swaps + countOpenings() + VAGUE_AT_HARD * max(0, 2 * wordCount - vague);
}

function countSwaps(): i32 {
  let swaps = 0;
  for (let index = 0; index < pairCount; index++) {
    const pair = pairAt(index);
    const first = pair.first.crossed;
    const second = pair.second.crossed;
    if (((first | second) & pair.differences) === 0 && first !== 0 && second !== 0) swaps++;
  }
  return swaps;
}

function countOpenings(): i32 {
  let openings = 0;
  for (let index = 0; index < wordCount; index++) {
    const word = wordAt(index);
    const rivals = groupOf(word).size - 1;
    if (rivals === 0) openings += leadsFrom(word);
    else if (purpose === Purpose.Hard && rivals === footholdRivals) {
      if (isToldApart(word, rivalsOf(word))) openings += FOOTHOLD;
    }
  }
  return openings;
}

/** A word with no rival is written at once. How many of its crossers would a lower tier then give? */
function leadsFrom(opener: Word): i32 {
  let leads = 0;
  for (let bits = opener.crossed; bits !== 0; bits &= bits - 1) {
    const word = crosser(opener, ctz(bits));
    if (rivalsOf(word) === 0) continue;
    const doubles = doublesAt(word, placeInCrosser(opener, ctz(bits)));
    if (doubles === 0 || (purpose === Purpose.Hard && isToldApart(word, doubles))) leads++;
  }
  return leads;
}

/** Whether one of the word's crossings can follow none of its doubles. */
function isToldApart(word: Word, doubles: WordSet): bool {
  for (let bits = word.crossed; bits !== 0; bits &= bits - 1) {
    if (!canFollow(word, ctz(bits), doubles)) return true;
  }
  return false;
}

function canFollow(word: Word, at: i32, doubles: WordSet): bool {
  const crossing = groupOf(crosser(word, at));
  const otherAt = placeInCrosser(word, at);
  for (let left = doubles; left !== 0; left &= left - 1) {
    const double = firstOf(groupOf(word), left);
    const itself = crossing === groupOf(word) ? double.bit : 0;
    if ((having(crossing, otherAt, letterOf(double, at)) & ~itself) !== 0) return true;
  }
  return false;
}
