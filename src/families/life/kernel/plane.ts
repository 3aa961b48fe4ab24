// The open plane. Each tile keeps the last two generations, and a step overwrites the older.
// Invariant: a tile is queued unless it, and the rim around it, are as they were two generations
// ago. Then its older generation is its next one too, so still lifes and blinkers cost nothing.

import { reserve } from "./memory";
import { evolve, high, isLife, low } from "./rule";
import {
  clearTiles,
  FIRST_TILE,
  GENERATION_BYTES,
  IS_UNCOUNTED,
  LINKS,
  linked,
  NEXT_QUEUED,
  POPULATION,
  release,
  SIDE,
  STAMP,
  TILE_BYTES,
  tileAt,
  tilesEnd,
  VOID,
  X,
  Y,
} from "./tiles";

/** The population of the even and of the odd generation. */
const POPULATIONS = memory.data(8);
const VECTOR_BYTES = 16;
const LAST_ROW = GENERATION_BYTES - 4;
const LAST_VECTOR = GENERATION_BYTES - VECTOR_BYTES;

let generation = 0;
/** The first tile that the coming step must work out. */
let queue: usize = 0;
let isOutOfRoom = false;

export function clearPlane(): void {
  generation = 0;
  queue = 0;
  isOutOfRoom = !clearTiles();
  store<u64>(POPULATIONS, 0);
}

/** Only before the first step. False if the plane has run out of room. */
export function setPlaneCell(x: i32, y: i32): bool {
  const tile = tileAt(x >> 5, y >> 5);
  if (tile === VOID) return false;
  const row = tile + rowAt(y & 31);
  const bit = 1 << (x & 31);
  if (load<i32>(row) & bit) return true;
  store<i32>(row, load<i32>(row) | bit);
  recount(tile, 0, load<i32>(tile, POPULATION) + 1);
  wakeAround(tile, 0, bit, (y & 31) === 0 ? bit : 0, (y & 31) === 31 ? bit : 0);
  return !isOutOfRoom;
}

export function planePopulation(): i32 {
  return load<i32>(POPULATIONS + (generation & 1) * 4);
}

/** Gives the number of tiles worked out, or -1 if the plane has run out of room. */
export function stepPlane(generations: i32): f64 {
  const goal = generation + generations;
  let work: f64 = 0;
  while (generation < goal && queue !== 0) {
    const first = queue;
    const pair = (generation & 1) * 4;
    queue = 0;
    for (let tile = first; tile !== 0; tile = load<usize>(tile + pair, NEXT_QUEUED)) {
      // Two copies, so that the one for Life keeps all its vectors in registers.
      if (isLife) inline.always(stepTile(tile, true));
      else stepTile(tile, false);
      work++;
    }
    if (isOutOfRoom) return -1;
    generation++;
    for (let tile = first; tile !== 0; tile = load<usize>(tile + pair, NEXT_QUEUED)) {
      if (load<i32>(tile, STAMP) === generation + 1) continue;
      if (load<u16>(tile, IS_UNCOUNTED)) count(tile);
      if (load<u64>(tile, POPULATION) === 0) release(tile);
    }
  }
  for (let tile = queue; tile !== 0; tile = load<usize>(tile + (generation & 1) * 4, NEXT_QUEUED)) {
    count(tile);
  }
  generation = goal;
  return work;
}

/** Writes out the live cells as pairs of words, and gives their address, or 0 if there is no room. */
export function listPlane(): usize {
  if (!reserve(tilesEnd + planePopulation() * 8)) return 0;
  const parity = generation & 1;
  let to = tilesEnd;
  for (let tile = FIRST_TILE; tile < tilesEnd; tile += TILE_BYTES) {
    if (load<i32>(tile + parity * 4, POPULATION) === 0) continue;
    for (let y = 0; y < SIDE; y++) {
      for (let row = load<i32>(tile + parity * GENERATION_BYTES + rowAt(y)); row; row &= row - 1) {
        store<i32>(to, load<i32>(tile, X) * SIDE + ctz(row));
        store<i32>(to, load<i32>(tile, Y) * SIDE + y, 4);
        to += 8;
      }
    }
  }
  return tilesEnd;
}

/**
 * A vector holds every eighth row, so the rows above and below it are the vectors before and after
 * it. Only the first and the last need their lanes moved along, to take in a row of another tile.
 */
function stepTile(tile: usize, isKnownLife: bool): void {
  const now = (generation & 1) * GENERATION_BYTES;
  const from = tile + now;
  const to = tile + GENERATION_BYTES - now;
  const west = inline.always(linked(tile, -1, 0)) + now;
  const east = inline.always(linked(tile, 1, 0)) + now;
  const oldTop = load<i32>(to);
  const oldBottom = load<i32>(to, LAST_ROW);

  let cells = inline.always(rowsAbove(tile, 0, now));
  let left = inline.always(westOf(cells, inline.always(rowsAbove(tile, -1, now))));
  let right = inline.always(eastOf(cells, inline.always(rowsAbove(tile, 1, now))));
  let aboveLow = inline.always(low(left, right, cells));
  let aboveHigh = inline.always(high(left, right, cells));
  cells = v128.load(from);
  left = inline.always(westOf(cells, v128.load(west)));
  right = inline.always(eastOf(cells, v128.load(east)));
  let levelLow = inline.always(low(left, right, cells));
  let levelHigh = inline.always(high(left, right, cells));
  let changes = i32x4.splat(0);
  for (let at = 0; at < GENERATION_BYTES; at += VECTOR_BYTES) {
    let below: v128;
    if (at < LAST_VECTOR) {
      below = v128.load(from + at, VECTOR_BYTES);
      left = v128.load(west + at, VECTOR_BYTES);
      right = v128.load(east + at, VECTOR_BYTES);
    } else {
      below = inline.always(rowsBelow(tile, 0, now));
      left = inline.always(rowsBelow(tile, -1, now));
      right = inline.always(rowsBelow(tile, 1, now));
    }
    left = inline.always(westOf(below, left));
    right = inline.always(eastOf(below, right));
    const belowLow = inline.always(low(left, right, below));
    const belowHigh = inline.always(high(left, right, below));
    const evolved = inline.always(
      evolve(isKnownLife, cells, aboveLow, aboveHigh, levelLow, levelHigh, belowLow, belowHigh),
    );
    changes = v128.or(changes, v128.xor(evolved, v128.load(to + at)));
    v128.store(to + at, evolved);
    cells = below;
    aboveLow = levelLow;
    aboveHigh = levelHigh;
    levelLow = belowLow;
    levelHigh = belowHigh;
  }
  // Generation 0 has no past, so all of it counts as changed.
  if (generation === 0)
    wakeAround(tile, 1, unionOfTile(from), load<i32>(from), load<i32>(from, LAST_ROW));
  if (!v128.any_true(changes)) return;
  store<u8>(tile + (~generation & 1), 1, IS_UNCOUNTED);
  const top = oldTop ^ load<i32>(to);
  const bottom = oldBottom ^ load<i32>(to, LAST_ROW);
  inline.always(wakeAround(tile, generation + 1, inline.always(unionOfRows(changes)), top, bottom));
}

/** Rows -1, 7, 15 and 23 of this tile, or of the one beside it. */
function rowsAbove(tile: usize, dx: i32, now: i32): v128 {
  const north = v128.load(inline.always(linked(tile, dx, -1)) + now, LAST_VECTOR);
  const level = v128.load(inline.always(linked(tile, dx, 0)) + now, LAST_VECTOR);
  return i32x4.shuffle(north, level, 3, 4, 5, 6);
}

/** Rows 8, 16, 24 and 32. */
function rowsBelow(tile: usize, dx: i32, now: i32): v128 {
  const level = v128.load(inline.always(linked(tile, dx, 0)) + now);
  const south = v128.load(inline.always(linked(tile, dx, 1)) + now);
  return i32x4.shuffle(level, south, 1, 2, 3, 4);
}

/** Each cell's neighbour to the west, given the same rows of the tile on that side. */
function westOf(rows: v128, beside: v128): v128 {
  return v128.or(i32x4.shl(rows, 1), i32x4.shr_u(beside, 31));
}

function eastOf(rows: v128, beside: v128): v128 {
  return v128.or(i32x4.shr_u(rows, 1), i32x4.shl(beside, 31));
}

/** Where a row lies within a generation, in bytes. */
function rowAt(y: i32): i32 {
  return (y & 7) * VECTOR_BYTES + (y >> 3) * 4;
}

function unionOfTile(rows: usize): i32 {
  let union = 0;
  for (let at = 0; at < GENERATION_BYTES; at += 4) union |= load<i32>(rows + at);
  return union;
}

/** Counting is dear, so it waits until a tile falls asleep or the steps are over. */
function count(tile: usize): void {
  for (let parity = 0; parity < 2; parity++) {
    if (!load<u8>(tile + parity, IS_UNCOUNTED)) continue;
    store<u8>(tile + parity, 0, IS_UNCOUNTED);
    let counts = i32x4.splat(0);
    for (let at = 0; at < GENERATION_BYTES; at += VECTOR_BYTES) {
      counts = i8x16.add(counts, i8x16.popcnt(v128.load(tile + parity * GENERATION_BYTES + at)));
    }
    inline.always(recount(tile, parity, sumOfBytes(counts)));
  }
}

function sumOfBytes(bytes: v128): i32 {
  const words = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes));
  const halves = i64x2.extract_lane(words, 0) + i64x2.extract_lane(words, 1);
  return <i32>(halves + (halves >>> 32));
}

function unionOfRows(rows: v128): i32 {
  const halves = i64x2.extract_lane(rows, 0) | i64x2.extract_lane(rows, 1);
  return <i32>(halves | (halves >>> 32));
}

function recount(tile: usize, parity: i32, population: i32): void {
  const total = POPULATIONS + parity * 4;
  store<i32>(total, load<i32>(total) + population - load<i32>(tile + parity * 4, POPULATION));
  store<i32>(tile + parity * 4, population, POPULATION);
}

/**
 * Queues the tiles that can see a change: in any row of this one, its top row or its bottom row.
 * Which those are is as good as random, so it is worked out with bits and not with branches.
 */
function wakeAround(tile: usize, due: i32, anywhere: i32, top: i32, bottom: i32): void {
  let links = sidesOf(top) | (sidesOf(anywhere) << 3) | (sidesOf(bottom) << 6);
  for (; links !== 0; links &= links - 1) {
    const link = ctz(links);
    let woken = load<usize>(tile + link * 4, LINKS);
    if (woken === VOID) {
      woken = tileAt(load<i32>(tile, X) + (link % 3) - 1, load<i32>(tile, Y) + link / 3 - 1);
      isOutOfRoom = isOutOfRoom || woken === VOID;
      if (isOutOfRoom) return;
    }
    const isQueued = load<i32>(woken, STAMP) === due + 1;
    const pair = woken + (due & 1) * 4;
    store<usize>(pair, select(load<usize>(pair, NEXT_QUEUED), queue, isQueued), NEXT_QUEUED);
    store<i32>(woken, due + 1, STAMP);
    queue = select(queue, woken, isQueued);
  }
}

/** Three bits: whether a row has changed at its west end, at all, and at its east end. */
function sidesOf(changed: i32): i32 {
  return (changed & 1) | (i32(changed !== 0) << 1) | ((changed >>> 31) << 2);
}
