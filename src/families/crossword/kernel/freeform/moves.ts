// The steps of a move in the layout search: clearing a patch, and putting a word back.

import { crossedAt, put, sideOf } from "./board";
import { below, between, fraction } from "./chance";
import { evict } from "./draft";
import { findOpenings, openingAt, shadowCast } from "./openings";
import { isDown, lineOf, placeOf, spotIn } from "./spot";
import { Word, wordAt, wordCount } from "./words";

/** Sides of a patch, in cells. Small ones mend; only large ones let a new loop of words form. */
const LEAST_PATCH = 3;
const MOST_PATCH = 11;
/** What counts against a spot, in crossings: each cell it shades, being the word's old one, and chance. */
const SHADOW_DRAWBACK = 0.1;
const UNMOVED_DRAWBACK = 0.25;
const CHANCE_DRAWBACK = 0.1;

/** Lifts every word that passes through a square somewhere in the box. */
export function clearPatch(): void {
  const side = between(LEAST_PATCH, MOST_PATCH);
  const left = between(2 - side, sideOf(0));
  const top = between(2 - side, sideOf(1));
  for (let index = 0; index < wordCount; index++) {
    const word = wordAt(index);
    // Which way a word runs is as good as random, so the test is made without a branch.
    const turn = isDown(word.spot) * (left - top);
    const line = lineOf(word.spot) - (top + turn);
    const last = placeOf(word.spot) + word.length - 1 - (left - turn);
    if (i32(<u32>line < <u32>side) & i32(<u32>last < <u32>(side + word.length - 1))) evict(word);
  }
}

/** Puts a word where it crosses most and nestles best. False if it goes nowhere. */
export function settle(word: Word): bool {
  const count = findOpenings(word);
  if (count === 0) return false;
  let best = openingAt(0);
  let most = -Infinity;
  for (let at = 0; at < count && count > 1; at++) {
    const spot = openingAt(at);
    const worth =
      <f64>popcnt(crossedAt(word, spot)) -
      SHADOW_DRAWBACK * shadowCast(word, spot) -
      CHANCE_DRAWBACK * fraction() -
      UNMOVED_DRAWBACK * i32(spot === word.kept);
    best = select(spot, best, worth > most);
    most = select(worth, most, worth > most);
  }
  put(word, best);
  return true;
}

/** Puts the first word of an empty board anywhere that it fits. */
export function begin(word: Word): bool {
  const down = below(2);
  const last = sideOf(down) - word.length + 1;
  if (last < 1) return false;
  put(word, spotIn(down, between(1, sideOf(1 - down)), between(1, last)));
  return true;
}
