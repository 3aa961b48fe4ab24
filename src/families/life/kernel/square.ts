// One generation of a tile: 32x32 cells in eight vectors. A vector holds every fourth row, one to a
// lane, and every second column. So most of a cell's neighbours are the same bit of another vector,
// and few vectors need shifting.

import { evolve, high, low } from "./rule";
import { GENERATION_BYTES, linked } from "./tiles";

const VECTOR_BYTES = 16;
/** The vector of the odd columns follows that of the even ones. */
export const ODD = VECTOR_BYTES;
export const ROW_BYTES = 2 * VECTOR_BYTES;
export const LAST_ROW = 3 * ROW_BYTES;

/** The two digits of the sums of three across. They lie as the cells do, and the rim's follow. */
const LOWS = memory.data(GENERATION_BYTES + ROW_BYTES, 64);
const HIGHS = memory.data(GENERATION_BYTES + ROW_BYTES, 64);
const RIM = GENERATION_BYTES;

/** A row's even columns are its low 16 bits, and its odd columns the high 16. */
export function rowOf(square: usize, y: i32): i32 {
  const at = square + rowAt(y);
  return <i32>load<u16>(at) | ((<i32>load<u16>(at, ODD)) << 16);
}

export function setRow(square: usize, y: i32, row: i32): void {
  store<u16>(square + rowAt(y), row);
  store<u16>(square + rowAt(y), row >>> 16, ODD);
}

function rowAt(y: i32): i32 {
  return (y & 3) * ROW_BYTES + (y >> 2) * 2;
}

export function bitOfColumn(x: i32): i32 {
  return 1 << ((x >> 1) + 16 * (x & 1));
}

/** The same row with column n as bit n. */
export function inColumnOrder(row: i32): i32 {
  return spaced(row & 0xffff) | (spaced(row >>> 16) << 1);
}

/** Moves each bit n of 16 to bit 2n. */
function spaced(bits: i32): i32 {
  const bytes = (bits | (bits << 8)) & 0x00ff00ff;
  const nibbles = (bytes | (bytes << 4)) & 0x0f0f0f0f;
  const pairs = (nibbles | (nibbles << 2)) & 0x33333333;
  return (pairs | (pairs << 1)) & 0x55555555;
}

export function populationOf(square: usize): i32 {
  let bytes = i32x4.splat(0);
  for (let at = 0; at < GENERATION_BYTES; at += VECTOR_BYTES) {
    bytes = i8x16.add(bytes, i8x16.popcnt(v128.load(square + at)));
  }
  const words = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes));
  const halves = i64x2.extract_lane(words, 0) + i64x2.extract_lane(words, 1);
  return <i32>(halves + (halves >>> 32));
}

/** Writes to `to` what follows the generation that lies `now` bytes into each tile. */
export function stepSquare(tile: usize, now: i32, to: usize, isKnownLife: bool): void {
  const from = tile + now;
  const west = inline.always(linked(tile, -1, 0)) + now;
  const east = inline.always(linked(tile, 1, 0)) + now;
  inline.always(sumRows(0, west, from, east));
  inline.always(sumRows(ROW_BYTES, west, from, east));
  inline.always(sumRows(2 * ROW_BYTES, west, from, east));
  inline.always(sumRows(LAST_ROW, west, from, east));
  const westOdd = inline.always(rimOf(tile, -1, now + ODD));
  const even = inline.always(rimOf(tile, 0, now));
  const odd = inline.always(rimOf(tile, 0, now + ODD));
  const eastEven = inline.always(rimOf(tile, 1, now));
  inline.always(sumAcross(RIM, westOdd, even, odd, eastEven));
  inline.always(evolveColumns(0, from, to, isKnownLife));
  inline.always(evolveColumns(ODD, from, to, isKnownLife));
}

/** Row 32 in the first lane and row -1 in the last, from the tiles below and above. */
function rimOf(tile: usize, dx: i32, offset: i32): v128 {
  const south = v128.load(inline.always(linked(tile, dx, 1)) + offset);
  const north = v128.load(inline.always(linked(tile, dx, -1)) + offset, LAST_ROW);
  return i32x4.shuffle(south, north, 0, 1, 6, 7);
}

function sumRows(at: i32, west: usize, from: usize, east: usize): void {
  const even = v128.load(from + at);
  const odd = v128.load(from + at, ODD);
  inline.always(sumAcross(at, v128.load(west + at, ODD), even, odd, v128.load(east + at)));
}

/** `westOdd` and `eastEven` are the same rows of the tiles on either side. */
function sumAcross(at: i32, westOdd: v128, even: v128, odd: v128, eastEven: v128): void {
  const left = v128.or(i16x8.shl(odd, 1), i16x8.shr_u(westOdd, 15));
  const right = v128.or(i16x8.shr_u(even, 1), i16x8.shl(eastEven, 15));
  v128.store(LOWS + at, inline.always(low(even, odd, left)));
  v128.store(HIGHS + at, inline.always(high(even, odd, left)));
  v128.store(LOWS + at, inline.always(low(even, odd, right)), ODD);
  v128.store(HIGHS + at, inline.always(high(even, odd, right)), ODD);
}

/** The even or the odd columns. Rows 0 and 1 of each four share their first two sums, as do 2 and 3. */
function evolveColumns(at: i32, from: usize, to: usize, isKnownLife: bool): void {
  const low0 = v128.load(LOWS + at);
  const high0 = v128.load(HIGHS + at);
  const low1 = v128.load(LOWS + at, ROW_BYTES);
  const high1 = v128.load(HIGHS + at, ROW_BYTES);
  const low2 = v128.load(LOWS + at, 2 * ROW_BYTES);
  const high2 = v128.load(HIGHS + at, 2 * ROW_BYTES);
  const low3 = v128.load(LOWS + at, LAST_ROW);
  const high3 = v128.load(HIGHS + at, LAST_ROW);
  const rimLow = v128.load(LOWS + at, RIM);
  const rimHigh = v128.load(HIGHS + at, RIM);
  const aboveLow = i16x8.shuffle(rimLow, low3, 7, 8, 9, 10, 11, 12, 13, 14);
  const aboveHigh = i16x8.shuffle(rimHigh, high3, 7, 8, 9, 10, 11, 12, 13, 14);
  const belowLow = i16x8.shuffle(low0, rimLow, 1, 2, 3, 4, 5, 6, 7, 8);
  const belowHigh = i16x8.shuffle(high0, rimHigh, 1, 2, 3, 4, 5, 6, 7, 8);

  let cells = v128.load(from + at);
  cells = inline.always(evolve(isKnownLife, cells, low0, high0, low1, high1, aboveLow, aboveHigh));
  v128.store(to + at, cells);
  cells = v128.load(from + at, ROW_BYTES);
  cells = inline.always(evolve(isKnownLife, cells, low0, high0, low1, high1, low2, high2));
  v128.store(to + at, cells, ROW_BYTES);
  cells = v128.load(from + at, 2 * ROW_BYTES);
  cells = inline.always(evolve(isKnownLife, cells, low2, high2, low3, high3, low1, high1));
  v128.store(to + at, cells, 2 * ROW_BYTES);
  cells = v128.load(from + at, LAST_ROW);
  cells = inline.always(evolve(isKnownLife, cells, low2, high2, low3, high3, belowLow, belowHigh));
  v128.store(to + at, cells, LAST_ROW);
}
