// Where a word may go on the board, and how much room it would take from the words to come.

import { allocate, get, set } from "../memory";
import {
  advance,
  bitOf,
  cellsOf,
  lying,
  passing,
  passingWith,
  run,
  sideOf,
  strips,
  trackOf,
} from "./board";
import { isDown, LINES, lineOf, placeOf, SPOTS, Spot, TRACKS } from "./spot";
import { Word } from "./words";

/** The tracks of one vector. */
const LANES = 4;
const STARTS = memory.data(2 * 4 * LANES, 16);

let openings: usize = 0;
let found = 0;

export function prepareOpenings(): void {
  openings = allocate(4 * SPOTS);
}

/** One of those that `findOpenings` has just found. */
export function openingAt(index: i32): Spot {
  return get(openings, index);
}

/** Lists every spot in the box at which a word would cross another and touch none. Returns how many. */
export function findOpenings(word: Word): i32 {
  found = 0;
  const length = word.length;
  for (let strip = 0; strip < strips; strip++) {
    const rowCells = i32x4.splat(cellsOf(strip, sideOf(0) - length + 1));
    const columnCells = i32x4.splat(cellsOf(strip, sideOf(1) - length + 1));
    const rows = v128.any_true(rowCells) ? sideOf(1) : 0;
    const lines = max(rows, v128.any_true(columnCells) ? sideOf(0) : 0);
    // Four rows and four columns at a time, from the cell after the word's end back to its first.
    for (let line = 1; line <= lines; line += LANES) {
      const row = strip * TRACKS + line;
      const inRows = filledFrom(row);
      const inColumns = filledFrom(row + LINES);
      const nearRows = v128.or(inRows, besideFrom(row));
      const nearColumns = v128.or(inColumns, besideFrom(row + LINES));
      let barredAcross = inRows;
      let barredDown = inColumns;
      let crossedAcross = i32x4.splat(0);
      let crossedDown = i32x4.splat(0);
      for (let at = length - 1; at >= 0; at--) {
        const tracks = passingWith(word, at) + 4 * row;
        const across = v128.load(tracks);
        const down = v128.load(tracks, 4 * LINES);
        barredAcross = stepBack(barredAcross, v128.xor(nearRows, across));
        barredDown = stepBack(barredDown, v128.xor(nearColumns, down));
        crossedAcross = stepBack(crossedAcross, across);
        crossedDown = stepBack(crossedDown, down);
      }
      const across = startsOf(v128.and(crossedAcross, rowCells), barredAcross, inRows);
      const down = startsOf(v128.and(crossedDown, columnCells), barredDown, inColumns);
      if (v128.any_true(v128.or(across, down))) list(across, down, strip, line, length);
    }
  }
  return found;
}

/** What holds for the rest of the word from the next cell, or for this cell. */
function stepBack(rest: v128, here: v128): v128 {
  return v128.or(i32x4.shr_u(rest, 1), here);
}

function startsOf(crossed: v128, barred: v128, filled: v128): v128 {
  return v128.andnot(crossed, v128.or(barred, i32x4.shl(filled, 1)));
}

/** Adds the starts in four rows and four columns from `line`, unless the word would cover another. */
function list(across: v128, down: v128, strip: i32, line: i32, length: i32): void {
  v128.store(STARTS, across);
  v128.store(STARTS, down, 4 * LANES);
  for (
    let lanes = lanesInUse(across) | (lanesInUse(down) << LANES);
    lanes !== 0;
    lanes &= lanes - 1
  ) {
    const lane = ctz(lanes);
    const track = (lane / LANES) * LINES + line + (lane % LANES);
    const along = get(lying, strip * TRACKS + track);
    for (let bits = get(STARTS, lane); bits !== 0; bits &= bits - 1) {
      set(openings, found, track * LINES + strip * advance + ctz(bits));
      found += i32(((along >> ctz(bits)) & run(length)) === 0);
    }
  }
}

function lanesInUse(tracks: v128): i32 {
  return i32x4.bitmask(i32x4.ne(tracks, i32x4.splat(0)));
}

/** The cells that hold a letter, in four tracks. */
function filledFrom(track: i32): v128 {
  return v128.or(v128.load(lying + 4 * track), v128.load(passing + 4 * track));
}

/** The cells that have a letter in the track before or after. */
function besideFrom(track: i32): v128 {
  return v128.or(filledFrom(track - 1), filledFrom(track + 1));
}

/** The cells that hold a letter or lie beside one, in four tracks. */
function shadowFrom(track: i32): v128 {
  const here = filledFrom(track);
  const along = v128.or(i32x4.shl(here, 1), i32x4.shr_u(here, 1));
  return v128.or(v128.or(here, along), besideFrom(track));
}

function countCells(tracks: v128): i32 {
  return <i32>(popcnt(i64x2.extract_lane(tracks, 0)) + popcnt(i64x2.extract_lane(tracks, 1)));
}

/** All ones in those of the four lines from `line` that lie from 1 to `last`. */
function linesWithin(line: i32, last: i32): v128 {
  return i32x4.lt_u(i32x4.add(i32x4.splat(line - 1), i32x4(0, 1, 2, 3)), i32x4.splat(last));
}

/** How many cells of the box hold a letter or lie beside one. The fewer, the more room is left. */
export function countShadow(): i32 {
  let cells = 0;
  for (let strip = 0; strip < strips; strip++) {
    const inBox = i32x4.splat(cellsOf(strip, sideOf(0)));
    for (let row = 1; row <= sideOf(1); row += LANES) {
      const shadow = shadowFrom(strip * TRACKS + row);
      cells += countCells(v128.and(shadow, v128.and(inBox, linesWithin(row, sideOf(1)))));
    }
  }
  return cells;
}

/** How many cells a word at this spot would add to that. */
export function shadowCast(word: Word, spot: Spot): i32 {
  const span = run(word.length) << bitOf(spot);
  const before = placeOf(spot) > 1 ? span >>> 1 : 0;
  const after = placeOf(spot) + word.length <= sideOf(isDown(spot)) ? span << 1 : 0;
  const inBox = linesWithin(lineOf(spot) - 1, sideOf(1 - isDown(spot)));
  const cast = v128.and(i32x4(span, before | span | after, span, 0), inBox);
  return countCells(v128.andnot(cast, shadowFrom(trackOf(spot) - 1)));
}
