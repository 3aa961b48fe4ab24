// The store of the open plane: tiles of 32x32 cells, found by a hash table and linked to their
// eight neighbours. Invariant: a link leads to the neighbour if it exists, and else to `VOID`.

import { HEAP, reserve } from "./memory";

export const SIDE = 32;
/** A tile starts with two generations, even and odd, each laid out as `square.ts` says. */
export const GENERATION_BYTES = SIDE * 4;
// Its other fields, by their offsets. Those marked as pairs have a word for each parity.
export const X = 2 * GENERATION_BYTES;
export const Y = X + 4;
/** The next tile in its bucket, or in the list of free tiles. */
const CHAIN = Y + 4;
/** The last round for which it was queued. */
export const STAMP = CHAIN + 4;
/** A pair. */
export const NEXT_QUEUED = STAMP + 4;
/** A pair. */
export const POPULATION = NEXT_QUEUED + 8;
/** Nine words, in reading order, so that the opposite of link n is link 8 - n. */
export const LINKS = POPULATION + 8;
/** A byte for each parity, set while its population is out of date. */
export const IS_UNCOUNTED = LINKS + 36;
/** Two bytes: the links to the tiles that its latest changes can reach. */
export const REACH = IS_UNCOUNTED + 2;
export const TILE_BYTES = 336;

const BUCKET_BITS = 18;
/** 670 MB. */
const MOST_TILES = 2_000_000;

/** A tile that is always empty. */
export const VOID: usize = HEAP + (4 << BUCKET_BITS);
export const FIRST_TILE: usize = VOID + TILE_BYTES;

/** Tiles lie side by side up to here. The free ones among them are empty. */
export let tilesEnd: usize = FIRST_TILE;
let firstFree: usize = 0;

export function linked(tile: usize, dx: i32, dy: i32): usize {
  return load<usize>(tile + (4 + dx + 3 * dy) * 4, LINKS);
}

/** With the free ones. */
export function tileCount(): i32 {
  return <i32>((tilesEnd - FIRST_TILE) / TILE_BYTES);
}

export function clearTiles(): bool {
  for (let tile = FIRST_TILE; tile < tilesEnd; tile += TILE_BYTES) {
    store<usize>(bucketOf(load<i32>(tile, X), load<i32>(tile, Y)), 0);
  }
  tilesEnd = FIRST_TILE;
  firstFree = 0;
  return reserve(tilesEnd);
}

/** The tile at this place, made if need be; `VOID` if there is no room for it. */
export function tileAt(x: i32, y: i32): usize {
  const found = find(x, y);
  if (found !== VOID) return found;
  const tile = allocate();
  if (tile === VOID) return VOID;
  memory.fill(tile, 0, TILE_BYTES);
  store<i32>(tile, x, X);
  store<i32>(tile, y, Y);
  store<usize>(tile, load<usize>(bucketOf(x, y)), CHAIN);
  store<usize>(bucketOf(x, y), tile);
  for (let link = 0; link < 9; link++) {
    const neighbour = find(x + (link % 3) - 1, y + link / 3 - 1);
    store<usize>(tile + link * 4, neighbour, LINKS);
    store<usize>(neighbour + (8 - link) * 4, tile, LINKS);
  }
  return tile;
}

export function release(tile: usize): void {
  for (let link = 0; link < 9; link++) {
    store<usize>(load<usize>(tile + link * 4, LINKS) + (8 - link) * 4, VOID, LINKS);
  }
  let slot = bucketOf(load<i32>(tile, X), load<i32>(tile, Y));
  while (load<usize>(slot) !== tile) slot = load<usize>(slot) + CHAIN;
  store<usize>(slot, load<usize>(tile, CHAIN));
  store<usize>(tile, firstFree, CHAIN);
  firstFree = tile;
}

function allocate(): usize {
  const tile = firstFree;
  if (tile !== 0) {
    firstFree = load<usize>(tile, CHAIN);
    return tile;
  }
  const isFull = tilesEnd >= FIRST_TILE + MOST_TILES * TILE_BYTES;
  if (isFull || !reserve(tilesEnd + TILE_BYTES)) return VOID;
  tilesEnd += TILE_BYTES;
  return tilesEnd - TILE_BYTES;
}

function find(x: i32, y: i32): usize {
  for (let tile = load<usize>(bucketOf(x, y)); tile !== 0; tile = load<usize>(tile, CHAIN)) {
    if (load<i32>(tile, X) === x && load<i32>(tile, Y) === y) return tile;
  }
  return VOID;
}

/**
 * Each block of 16x16 tiles has its buckets side by side, so that a small pattern touches few pages of
 * memory. Where they start is found by multiplicative hashing, with two large odd numbers.
 */
function bucketOf(x: i32, y: i32): usize {
  const block = (<u32>(x >> 4) * 0x9e3779b1 + <u32>(y >> 4) * 0x85ebca6b) >>> (32 - BUCKET_BITS);
  return HEAP + (((block + ((y & 15) << 4) + (x & 15)) & ((1 << BUCKET_BITS) - 1)) << 2);
}
