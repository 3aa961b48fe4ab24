// Drawing the box in by one row or column. An axis is 0 for the columns and 1 for the rows.

import { lift, ownerOf, put, setBox, sideOf } from "./board";
import { evictAt, keep } from "./draft";
import { isDown, lineOf, NOWHERE, placeOf, spotIn } from "./spot";
import { longest, wordAt, wordCount } from "./words";

/** The first line that holds a letter. Every word must be on the board. */
export function firstOn(axis: i32): i32 {
  let first = sideOf(axis);
  for (let index = 0; index < wordCount; index++) {
    const spot = wordAt(index).spot;
    first = min(first, select(placeOf(spot), lineOf(spot), isDown(spot) === axis));
  }
  return first;
}

/** How many lines there are from that to the last. */
export function extentOn(axis: i32): i32 {
  let last = 1;
  for (let index = 0; index < wordCount; index++) {
    const word = wordAt(index);
    const end = placeOf(word.spot) + word.length - 1;
    last = max(last, select(end, lineOf(word.spot), isDown(word.spot) === axis));
  }
  return last - firstOn(axis) + 1;
}

/** Makes the box one line less than the layout's bounds, keeping it near to a shape, if it can be. */
export function shrink(shapeWidth: i32, shapeHeight: i32): void {
  const width = extentOn(0);
  const height = extentOn(1);
  let axis = width * shapeHeight > height * shapeWidth ? 0 : 1;
  if (!canShrink(axis)) axis = 1 - axis;
  if (!canShrink(axis)) return;
  const left = firstOn(0);
  const top = firstOn(1);
  const near = firstOn(axis);
  const far = near + extentOn(axis) - 1;
  const isNearCut = lettersAcross(axis, near) < lettersAcross(axis, far);
  for (let place = 1; place <= sideOf(1 - axis); place++) {
    evictAt(spotIn(axis, place, isNearCut ? near : far));
  }
  const cut = i32(isNearCut);
  if (axis === 0) crop(left + cut, top, width - 1, height);
  else crop(left, top + cut, width, height - 1);
}

function canShrink(axis: i32): bool {
  return extentOn(axis) > 2 && max(extentOn(axis) - 1, extentOn(1 - axis)) >= longest;
}

/** In a line at right angles to the axis. A crossing counts twice. */
function lettersAcross(axis: i32, line: i32): i32 {
  let letters = 0;
  for (let place = 1; place <= sideOf(1 - axis); place++) {
    if (ownerOf(spotIn(axis, place, line))) letters++;
    if (ownerOf(spotIn(1 - axis, line, place))) letters++;
  }
  return letters;
}

/** Makes a part of the box, which holds all that is on the board, the whole of it. */
function crop(left: i32, top: i32, width: i32, height: i32): void {
  keep();
  for (let index = 0; index < wordCount; index++) {
    if (wordAt(index).spot !== NOWHERE) lift(wordAt(index));
  }
  setBox(width, height);
  for (let index = 0; index < wordCount; index++) {
    const word = wordAt(index);
    if (word.kept === NOWHERE) continue;
    const shift = isDown(word.kept) ? spotIn(0, left - 1, top - 1) : spotIn(0, top - 1, left - 1);
    put(word, word.kept - shift);
  }
}
