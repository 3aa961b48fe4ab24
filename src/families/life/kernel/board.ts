// A bounded board: rows of bits, the lowest bit leftmost, with a spare vector between rows and a
// spare row above and below. Invariant: when a step begins, the ring of spare bits around the
// board holds what lies beyond each edge, so that the inner loop has no special cases.

import { HEAP, reserve } from "./memory";
import { evolve, high, isLife, low } from "./rule";

const VECTOR_BYTES = 16;
/** Rows stepped together, a column of vectors at a time. So many stay in the first-level cache. */
const BAND_ROWS = 48;

let width = 0;
let height = 0;
let isTorus = false;
let stride = 0;
/** The first rows of this generation and of the next. */
let current: usize = 0;
let next: usize = 0;
/** The bits of a row's last vector that lie on the board. */
let lastBits = i32x4.splat(0);

export function createBoard(columns: i32, rows: i32, wraps: bool): bool {
  width = columns;
  height = rows;
  isTorus = wraps;
  stride = (((width + 127) >> 7) + 1) * VECTOR_BYTES;
  const bytes = (height + 3) * stride;
  current = HEAP + VECTOR_BYTES + stride;
  next = current + bytes;
  const used = <u64>(((width - 1) & 127) + 1);
  const all = ~(<u64>0);
  lastBits = used > 64 ? i64x2(all, all >>> (128 - used)) : i64x2(all >>> (64 - used), 0);
  return reserve(next + bytes);
}

export function boardRow(y: i32): usize {
  return current + y * stride;
}

export function boardPopulation(): f64 {
  let population: u64 = 0;
  for (let y = 0; y < height; y++) {
    for (let at = 0; at < stride - VECTOR_BYTES; at += 8) {
      population += popcnt(load<u64>(boardRow(y) + at));
    }
  }
  return <f64>population;
}

export function stepBoard(generations: i32): void {
  const last = stride - 2 * VECTOR_BYTES;
  for (let generation = 0; generation < generations; generation++) {
    if (isTorus) wrapEdges();
    for (let y = 0; y < height; y += BAND_ROWS) {
      for (let at = 0; at <= last; at += VECTOR_BYTES) {
        const onBoard = at === last ? lastBits : i32x4.splat(-1);
        stepColumn(y * stride + at, min(BAND_ROWS, height - y), onBoard);
      }
    }
    const stepped = next;
    next = current;
    current = stepped;
  }
}

function wrapEdges(): void {
  const lastColumn = width - 1;
  for (let y = 0; y < height; y++) {
    const row = boardRow(y);
    store<u8>(row - 1, (<u32>load<u8>(row + (lastColumn >> 3)) >>> (lastColumn & 7)) << 7);
    const beyond = row + (width >> 3);
    const kept = <u32>load<u8>(beyond) & ((1 << (width & 7)) - 1);
    store<u8>(beyond, kept | ((<u32>load<u8>(row) & 1) << (width & 7)));
  }
  memory.copy(boardRow(-1) - 8, boardRow(height - 1) - 8, stride);
  memory.copy(boardRow(height) - 8, boardRow(0) - 8, stride);
}

/** Going down, each row's sums are worked out once and serve three rows. */
function stepColumn(offset: i32, rows: i32, onBoard: v128): void {
  const pitch = stride;
  let from = current + offset - pitch;
  let to = next + offset;
  let aboveLow = low(westOf(from), v128.load(from), eastOf(from));
  let aboveHigh = high(westOf(from), v128.load(from), eastOf(from));
  from += pitch;
  let cells = v128.load(from);
  let levelLow = low(westOf(from), cells, eastOf(from));
  let levelHigh = high(westOf(from), cells, eastOf(from));
  for (let row = 0; row < rows; row++) {
    from += pitch;
    const below = v128.load(from);
    const west = inline.always(westOf(from));
    const east = inline.always(eastOf(from));
    const belowLow = inline.always(low(west, below, east));
    const belowHigh = inline.always(high(west, below, east));
    const evolved = inline.always(
      evolve(isLife, cells, aboveLow, aboveHigh, levelLow, levelHigh, belowLow, belowHigh),
    );
    v128.store(to, v128.and(evolved, onBoard));
    to += pitch;
    cells = below;
    aboveLow = levelLow;
    aboveHigh = levelHigh;
    levelLow = belowLow;
    levelHigh = belowHigh;
  }
}

function westOf(at: usize): v128 {
  return v128.or(i64x2.shl(v128.load(at), 1), i64x2.shr_u(v128.load(at - 8), 63));
}

function eastOf(at: usize): v128 {
  return v128.or(i64x2.shr_u(v128.load(at), 1), i64x2.shl(v128.load(at + 8), 63));
}
