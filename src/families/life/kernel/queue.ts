// The tiles that the coming round must work out. They are a list through the tiles themselves, with
// one link for even rounds and one for odd, so that a round's list can be read while the next is made.

import {
  FIRST_TILE,
  LINKS,
  NEXT_QUEUED,
  STAMP,
  TILE_BYTES,
  tileAt,
  tilesEnd,
  VOID,
  X,
  Y,
} from "./tiles";

/** The number of the coming round, from 1, and its first tile. */
export let round = 0;
export let queue: usize = 0;
export let isOutOfRoom = false;

export function clearQueue(hasRoom: bool): void {
  round = 1;
  queue = 0;
  isOutOfRoom = !hasRoom;
}

/** Starts the queue of the round after. */
export function beginRound(): void {
  round++;
  queue = 0;
}

export function nextIn(queuedRound: i32, tile: usize): usize {
  return load<usize>(tile + (queuedRound & 1) * 4, NEXT_QUEUED);
}

export function isQueued(tile: usize): bool {
  return load<i32>(tile, STAMP) === round;
}

/** Whether it is wanted is as good as random, so that is not left to a branch. */
export function enqueue(tile: usize, isWanted: bool): void {
  const pair = tile + (round & 1) * 4;
  store<usize>(pair, select(queue, load<usize>(pair, NEXT_QUEUED), isWanted), NEXT_QUEUED);
  store<i32>(tile, select(round, load<i32>(tile, STAMP), isWanted), STAMP);
  queue = select(tile, queue, isWanted);
}

/** Puts the queue in the order in which its tiles lie in memory, which the processor reads ahead. */
export function sortQueue(): void {
  queue = 0;
  for (let tile = tilesEnd - TILE_BYTES; tile >= FIRST_TILE; tile -= TILE_BYTES) {
    inline.always(enqueue(tile, isQueued(tile)));
  }
}

/** Queues the tiles at a set of links, and makes those that are not there yet. */
export function wake(tile: usize, reach: i32): void {
  const queued =
    inline.always(queuedOfThree(tile)) |
    (inline.always(queuedOfThree(tile + 12)) << 3) |
    (inline.always(queuedOfThree(tile + 24)) << 6);
  for (let links = reach & ~queued; links !== 0; links &= links - 1) {
    const link = ctz(links);
    let woken = load<usize>(tile + link * 4, LINKS);
    if (woken === VOID) {
      woken = tileAt(load<i32>(tile, X) + (link % 3) - 1, load<i32>(tile, Y) + link / 3 - 1);
      isOutOfRoom = isOutOfRoom || woken === VOID;
      if (isOutOfRoom) return;
    }
    inline.always(enqueue(woken, true));
  }
}

/** Three bits, for the three links that start at `LINKS` from an address. */
function queuedOfThree(at: usize): i32 {
  return (
    i32(isQueued(load<usize>(at, LINKS))) |
    (i32(isQueued(load<usize>(at, LINKS + 4))) << 1) |
    (i32(isQueued(load<usize>(at, LINKS + 8))) << 2)
  );
}
