// The open plane. Each tile keeps the last two generations, and a step overwrites the older.
// Generations are worked out in rounds, since finding the tiles that need it costs as much as a step.
// Invariant: a tile is queued unless it, and a rim around it at least as wide as the coming round is long, are
// as they were two generations ago. No change can reach it in that round, so its older generation is
// always its next one too, and still lifes and blinkers cost nothing.

import { reachOf, replace, WIDE_RIM } from "./changes";
import { reserve } from "./memory";
import {
  beginRound,
  clearQueue,
  enqueue,
  isOutOfRoom,
  isQueued,
  nextIn,
  queue,
  round,
  sortQueue,
  wake,
} from "./queue";
import { isLife } from "./rule";
import { bitOfColumn, inColumnOrder, populationOf, rowOf, setRow, stepSquare } from "./square";
import {
  clearTiles,
  FIRST_TILE,
  GENERATION_BYTES,
  IS_UNCOUNTED,
  POPULATION,
  REACH,
  release,
  SIDE,
  TILE_BYTES,
  tileAt,
  tileCount,
  tilesEnd,
  VOID,
  X,
  Y,
} from "./tiles";

/** The population of the even and of the odd generation. */
const POPULATIONS = memory.data(8);
const SPARE_SQUARE = memory.data(GENERATION_BYTES, 64);

/** For each tile, asleep or not. Sorting visits them all, so this keeps it a small share of the time. */
const WORK_BETWEEN_SORTS = 16;

let generation = 0;
/** The generations in the coming round. */
let roundLength = 1;

export function clearPlane(): void {
  generation = 0;
  roundLength = 1;
  clearQueue(clearTiles());
  store<u64>(POPULATIONS, 0);
}

/** Only before the first step. False if the plane has run out of room. */
export function setPlaneCell(x: i32, y: i32): bool {
  const tile = tileAt(x >> 5, y >> 5);
  if (tile === VOID) return false;
  const row = rowOf(tile, y & 31);
  const bit = bitOfColumn(x & 31);
  if (row & bit) return true;
  setRow(tile, y & 31, row | bit);
  recount(tile, 0, load<i32>(tile, POPULATION) + 1);
  wake(tile, reachOf((y & 31) === 0 ? bit : 0, bit, (y & 31) === 31 ? bit : 0, false));
  return !isOutOfRoom;
}

export function planePopulation(): i32 {
  return load<i32>(POPULATIONS + (generation & 1) * 4);
}

/** Gives the number of tiles worked out, or -1 if the plane has run out of room. */
export function stepPlane(generations: i32): f64 {
  const goal = generation + generations;
  let work: f64 = 0;
  let workAtSort: f64 = 0;
  while (generation < goal && queue !== 0) {
    work += stepRound(goal);
    if (isOutOfRoom) return -1;
    if (work - workAtSort < <f64>(WORK_BETWEEN_SORTS * tileCount())) continue;
    workAtSort = work;
    sortQueue();
  }
  for (let tile = queue; tile !== 0; tile = nextIn(round, tile)) count(tile);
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
      const cells = inline.always(rowOf(tile + parity * GENERATION_BYTES, y));
      if (cells === 0) continue;
      for (let row = inColumnOrder(cells); row !== 0; row &= row - 1) {
        store<i32>(to, load<i32>(tile, X) * SIDE + ctz(row));
        store<i32>(to, load<i32>(tile, Y) * SIDE + y, 4);
        to += 8;
      }
    }
  }
  return tilesEnd;
}

/** Works out the queued round. Queues one that stops at `goal`, or else has a single generation. */
function stepRound(goal: i32): i32 {
  const current = round;
  const first = queue;
  const generations = roundLength;
  // Other rules are so much dearer to step that a wide rim would cost more than it saves.
  roundLength = max(1, min(isLife ? WIDE_RIM : 1, goal - generation - generations));
  beginRound();
  for (let left = generations; left > 1; left--) stepUnwatched(current, first);
  // Two copies, so that the one for Life has no branches.
  if (isLife) inline.always(stepWatched(current, first, generations > 1, true));
  else stepWatched(current, first, false, false);
  // Waking has a loop of its own. Its branches are hard to foresee, and would stall the stepping.
  let tiles = 0;
  for (let tile = first; tile !== 0; tile = nextIn(current, tile), tiles++) {
    if (generation === 0) wakeAtStart(tile);
    inline.always(wake(tile, load<u16>(tile, REACH)));
  }
  generation++;
  for (let tile = first; tile !== 0; tile = nextIn(current, tile)) {
    if (isQueued(tile)) continue;
    if (load<u16>(tile, IS_UNCOUNTED)) count(tile);
    if (load<u64>(tile, POPULATION) === 0) release(tile);
  }
  return tiles * generations;
}

/** A generation in the middle of a round, which only Life has. */
function stepUnwatched(current: i32, first: usize): void {
  const now = (generation++ & 1) * GENERATION_BYTES;
  for (let tile = first; tile !== 0; tile = nextIn(current, tile)) {
    inline.always(stepSquare(tile, now, tile + GENERATION_BYTES - now, true));
    store<u16>(tile, 0x0101, IS_UNCOUNTED);
  }
}

/** The last generation of a round, which notes how far each tile's changes reach. */
function stepWatched(current: i32, first: usize, isLong: bool, isKnownLife: bool): void {
  const parity = ~generation & 1;
  const now = (generation & 1) * GENERATION_BYTES;
  const isWide = roundLength > 1;
  for (let tile = first; tile !== 0; tile = nextIn(current, tile)) {
    inline.always(stepSquare(tile, now, SPARE_SQUARE, isKnownLife));
    const reach = inline.always(replace(tile + GENERATION_BYTES - now, SPARE_SQUARE, isWide));
    store<u16>(tile, reach, REACH);
    store<u8>(tile + parity, load<u8>(tile + parity, IS_UNCOUNTED) | u8(reach !== 0), IS_UNCOUNTED);
    // This leaves far fewer to be woken. Single steps keep to the order that seeded searches rely on.
    if (isLong) inline.always(enqueue(tile, reach !== 0));
  }
}

/** Generation 0 has no past, so all of it counts as changed. */
function wakeAtStart(tile: usize): void {
  memory.fill(SPARE_SQUARE, 0, GENERATION_BYTES);
  wake(tile, replace(SPARE_SQUARE, tile, roundLength > 1));
}

/** Counting is dear, so it waits until a tile falls asleep or the steps are over. */
function count(tile: usize): void {
  for (let parity = 0; parity < 2; parity++) {
    if (!load<u8>(tile + parity, IS_UNCOUNTED)) continue;
    store<u8>(tile + parity, 0, IS_UNCOUNTED);
    inline.always(recount(tile, parity, populationOf(tile + parity * GENERATION_BYTES)));
  }
}

function recount(tile: usize, parity: i32, population: i32): void {
  const total = POPULATIONS + parity * 4;
  store<i32>(total, load<i32>(total) + population - load<i32>(tile + parity * 4, POPULATION));
  store<i32>(tile + parity * 4, population, POPULATION);
}
