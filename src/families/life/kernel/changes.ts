// Which tiles a change can reach. A set of them is nine bits, in the order of a tile's links. They are
// as good as random, so they are worked out with bits and not with branches.

import { LAST_ROW, ODD, ROW_BYTES } from "./square";

/** A wide rim has so many cells, which is one lane of rows. A narrow rim has one. */
export const WIDE_RIM = 4;

/** Copies the square `newer` over `older`. Gives the tiles that have a changed cell within their rim. */
export function replace(older: usize, newer: usize, isWide: bool): i32 {
  const firstEven = inline.always(replaceVector(older, newer, 0));
  const firstOdd = inline.always(replaceVector(older, newer, ODD));
  const lastEven = inline.always(replaceVector(older, newer, LAST_ROW));
  const lastOdd = inline.always(replaceVector(older, newer, LAST_ROW + ODD));
  const even = v128.or(v128.or(firstEven, lastEven), inline.always(replaceMiddle(older, newer, 0)));
  const odd = v128.or(v128.or(firstOdd, lastOdd), inline.always(replaceMiddle(older, newer, ODD)));
  const upper = inline.always(upperRows(even, odd));
  const lower = inline.always(lowerRows(even, odd));
  const both = v128.or(upper, lower);
  const halves = i64x2.extract_lane(both, 0) | i64x2.extract_lane(both, 1);
  const top = i32x4.extract_lane(isWide ? upper : inline.always(upperRows(firstEven, firstOdd)), 0);
  const bottom = i32x4.extract_lane(
    isWide ? lower : inline.always(lowerRows(lastEven, lastOdd)),
    3,
  );
  return inline.always(reachOf(top, <i32>(halves | (halves >>> 32)), bottom, isWide));
}

/** The same, from the columns that have changed in the top rim, in any row, and in the bottom rim. */
export function reachOf(top: i32, anywhere: i32, bottom: i32, isWide: bool): i32 {
  // In a row, the even columns come before the odd ones.
  const westRim = isWide ? 0x00030003 : 1;
  const eastRim = isWide ? 0xc000c000 : 0x80000000;
  return (
    inline.always(sidesOf(top, westRim, eastRim)) |
    (inline.always(sidesOf(anywhere, westRim, eastRim)) << 3) |
    (inline.always(sidesOf(bottom, westRim, eastRim)) << 6)
  );
}

function sidesOf(row: i32, westRim: i32, eastRim: i32): i32 {
  return i32((row & westRim) !== 0) | (i32(row !== 0) << 1) | (i32((row & eastRim) !== 0) << 2);
}

/** Gives the cells that have changed. */
function replaceVector(older: usize, newer: usize, at: i32): v128 {
  const cells = v128.load(newer + at);
  const changes = v128.xor(cells, v128.load(older + at));
  v128.store(older + at, cells);
  return changes;
}

function replaceMiddle(older: usize, newer: usize, columns: i32): v128 {
  return v128.or(
    inline.always(replaceVector(older, newer, ROW_BYTES + columns)),
    inline.always(replaceVector(older, newer, 2 * ROW_BYTES + columns)),
  );
}

/** The first four lanes, as whole rows. */
function upperRows(even: v128, odd: v128): v128 {
  return i16x8.shuffle(even, odd, 0, 8, 1, 9, 2, 10, 3, 11);
}

function lowerRows(even: v128, odd: v128): v128 {
  return i16x8.shuffle(even, odd, 4, 12, 5, 13, 6, 14, 7, 15);
}
