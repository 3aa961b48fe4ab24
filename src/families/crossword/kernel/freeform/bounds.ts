// The bounds of what is on the board, and cutting it down to fit another box. An axis is 0 for the
// columns and 1 for the rows.

import { lift, ownerOf, put, setBox, sideOf } from "./board";
import { evictAt, keep } from "./draft";
import { isDown, lineOf, NOWHERE, placeOf, spotIn } from "./spot";
import { wordAt, wordCount } from "./words";

/** The first line that holds a letter. */
export function firstOn(axis: i32): i32 {
  let first = sideOf(axis);
  for (let index = 0; index < wordCount; index++) {
    const spot = wordAt(index).spot;
    if (spot === NOWHERE) continue;
    first = min(first, select(placeOf(spot), lineOf(spot), isDown(spot) === axis));
  }
  return first;
}

/** How many lines there are from that to the last. */
export function extentOn(axis: i32): i32 {
  let last = 0;
  for (let index = 0; index < wordCount; index++) {
    const word = wordAt(index);
    if (word.spot === NOWHERE) continue;
    const end = placeOf(word.spot) + word.length - 1;
    last = max(last, select(end, lineOf(word.spot), isDown(word.spot) === axis));
  }
  return max(0, last - firstOn(axis) + 1);
}

/** Gives the board another box, within its first, and lifts the words that this has no room for. */
export function cropTo(width: i32, height: i32): void {
  while (extentOn(0) > width) clearEdge(0);
  while (extentOn(1) > height) clearEdge(1);
  const left = firstOn(0) - 1;
  const top = firstOn(1) - 1;
  keep();
  for (let index = 0; index < wordCount; index++) {
    if (wordAt(index).spot !== NOWHERE) lift(wordAt(index));
  }
  setBox(width, height);
  for (let index = 0; index < wordCount; index++) {
    const word = wordAt(index);
    if (word.kept === NOWHERE) continue;
    put(word, word.kept - (isDown(word.kept) ? spotIn(0, left, top) : spotIn(0, top, left)));
  }
}

/** Empties the first or the last line, whichever holds less. */
function clearEdge(axis: i32): void {
  const near = firstOn(axis);
  const far = near + extentOn(axis) - 1;
  const line = lettersIn(axis, near) < lettersIn(axis, far) ? near : far;
  for (let place = 1; place <= sideOf(1 - axis); place++) evictAt(spotIn(axis, place, line));
}

/** A crossing counts twice. */
function lettersIn(axis: i32, line: i32): i32 {
  let letters = 0;
  for (let place = 1; place <= sideOf(1 - axis); place++) {
    if (ownerOf(spotIn(axis, place, line))) letters++;
    if (ownerOf(spotIn(1 - axis, line, place))) letters++;
  }
  return letters;
}
