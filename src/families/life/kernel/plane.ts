// The open plane. Each tile keeps the last two generations, and a step overwrites the older.
// Invariant: a tile is queued unless it, and the rim around it, are as they were two generations
// ago. Then its older generation is its next one too, so still lifes and blinkers cost nothing.

import { reserve } from "./memory";
import { evolve, high, low } from "./rule";
import {
  clearTiles,
  FIRST_TILE,
  GENERATION_BYTES,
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
/** The two digits of the sums of three across, for one tile and a vector of rows on either side. */
const LOWS = memory.data(GENERATION_BYTES + 2 * VECTOR_BYTES, VECTOR_BYTES);
const HIGHS = memory.data(GENERATION_BYTES + 2 * VECTOR_BYTES, VECTOR_BYTES);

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
  const row = tile + (y & 31) * 4;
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
      stepTile(tile);
      work++;
    }
    if (isOutOfRoom) return -1;
    generation++;
    for (let tile = first; tile !== 0; tile = load<usize>(tile + pair, NEXT_QUEUED)) {
      const isAsleep = load<i32>(tile, STAMP) !== generation + 1;
      if (isAsleep && load<u64>(tile, POPULATION) === 0) release(tile);
    }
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
      for (let row = load<i32>(tile + parity * GENERATION_BYTES + y * 4); row; row &= row - 1) {
        store<i32>(to, load<i32>(tile, X) * SIDE + ctz(row));
        store<i32>(to, load<i32>(tile, Y) * SIDE + y, 4);
        to += 8;
      }
    }
  }
  return tilesEnd;
}

/** A vector is four rows. The sums of the rows above and below are read one word earlier or later. */
function stepTile(tile: usize): void {
  const now = (generation & 1) * GENERATION_BYTES;
  const from = tile + now;
  const to = tile + GENERATION_BYTES - now;
  for (let at = -VECTOR_BYTES; at <= GENERATION_BYTES; at += VECTOR_BYTES) {
    inline.always(sumRows(tile, now, at));
  }
  // Generation 0 has no past, so all of it counts as changed.
  const isFirst = generation === 0 ? -1 : 0;
  const oldTop = load<i32>(to);
  const oldBottom = load<i32>(to, LAST_ROW);
  let counts = i32x4.splat(0);
  let changes = counts;
  for (let at = 0; at < GENERATION_BYTES; at += VECTOR_BYTES) {
    const cells = v128.load(from + at);
    const evolved = inline.always(
      evolve(
        cells,
        v128.load(at, LOWS + VECTOR_BYTES - 4),
        v128.load(at, HIGHS + VECTOR_BYTES - 4),
        v128.load(at, LOWS + VECTOR_BYTES),
        v128.load(at, HIGHS + VECTOR_BYTES),
        v128.load(at, LOWS + VECTOR_BYTES + 4),
        v128.load(at, HIGHS + VECTOR_BYTES + 4),
      ),
    );
    changes = v128.or(changes, v128.xor(evolved, v128.load(to + at)));
    changes = v128.or(changes, v128.and(cells, i32x4.splat(isFirst)));
    counts = i8x16.add(counts, i8x16.popcnt(evolved));
    v128.store(to + at, evolved);
  }
  if (!v128.any_true(changes)) return;
  inline.always(recount(tile, ~generation & 1, sumOfBytes(counts)));
  const top = (oldTop ^ load<i32>(to)) | (load<i32>(from) & isFirst);
  const bottom = (oldBottom ^ load<i32>(to, LAST_ROW)) | (load<i32>(from, LAST_ROW) & isFirst);
  wakeAround(tile, generation + 1, unionOfRows(changes), top, bottom);
}

/** Sums the rows at byte `at` of a generation, which may lie in the tile above or below. */
function sumRows(tile: usize, now: i32, at: i32): void {
  const dy = at >> 7;
  const offset = now + (at & (GENERATION_BYTES - 1));
  const middle = v128.load(inline.always(linked(tile, 0, dy)) + offset);
  const westward = v128.load(inline.always(linked(tile, -1, dy)) + offset);
  const eastward = v128.load(inline.always(linked(tile, 1, dy)) + offset);
  const west = v128.or(i32x4.shl(middle, 1), i32x4.shr_u(westward, 31));
  const east = v128.or(i32x4.shr_u(middle, 1), i32x4.shl(eastward, 31));
  v128.store(at + VECTOR_BYTES, inline.always(low(west, middle, east)), LOWS);
  v128.store(at + VECTOR_BYTES, inline.always(high(west, middle, east)), HIGHS);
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
