import type { Budget } from "../../../proof/budget.ts";
import { type Grid, isRoom, neighbours } from "./grids.ts";

const UNREACHED = 0;
const ROOT = 0xff;

/** A breadth-first tree of all the rooms that can be reached from one. */
export interface Flood {
  /** Per room, one more than the side that leads back towards the root. */
  readonly waysBack: Uint8Array;
  /** The rooms reached, nearest first. */
  readonly rooms: Int32Array;
  /** Two rooms joined by a passage that the tree does not use, and which so closes a loop. */
  readonly shortcut: readonly [number, number] | undefined;
}

/** The walls must agree from both sides. */
export function flood(grid: Grid, root: number): Flood {
  const waysBack = new Uint8Array(grid.sides.length);
  const rooms = new Int32Array(grid.sides.length);
  let shortcut: Flood["shortcut"];
  let reached = 0;
  rooms[reached++] = root;
  waysBack[root] = ROOT;
  for (let index = 0; index < reached; index++) {
    const room = rooms[index];
    for (let side = 0, open = grid.sides[room]; open !== 0; side++, open >>= 1) {
      if ((open & 1) === 0 || side + 1 === waysBack[room]) continue;
      const next = grid.beyond(room, side);
      if (!isRoom(grid, next)) continue;
      if (waysBack[next] === UNREACHED) {
        waysBack[next] = grid.facing(room, side) + 1;
        rooms[reached++] = next;
      } else {
        shortcut ??= [room, next];
      }
    }
  }
  return { waysBack, rooms: rooms.subarray(0, reached), shortcut };
}

export function reaches({ waysBack }: Flood, room: number): boolean {
  return waysBack[room] !== UNREACHED;
}

/** The tree's route from its root to a room that it reaches. */
export function routeTo(grid: Grid, { waysBack }: Flood, end: number): number[] {
  const route = [end];
  for (let room = end; waysBack[room] !== ROOT; route.push(room)) {
    room = grid.beyond(room, waysBack[room] - 1);
  }
  return route.reverse();
}

/** The rooms of a loop, in order, if the flood met one. */
export function loopIn(grid: Grid, tree: Flood): number[] | undefined {
  if (!tree.shortcut) return undefined;
  const [left, right] = tree.shortcut.map((room) => routeTo(grid, tree, room));
  let shared = 0;
  while (left[shared] === right[shared]) shared++;
  return [...left.slice(shared - 1), ...right.slice(shared).reverse()];
}

/** The routes that follow `route` as far as its room `fork`, and go on to none of `barred`. */
interface Family {
  readonly route: readonly number[];
  readonly fork: number;
  readonly barred: readonly number[];
}

/**
 * Every route but `first` that joins its ends and visits no room twice. Where a family has a second
 * route, it splits in two at the first room where one can part from the known route: those that
 * stay with it there, and those that do not. So each route costs at most two floods.
 */
export function* otherRoutes(
  grid: Grid,
  first: readonly number[],
  budget: Budget,
): Generator<readonly number[]> {
  const families: Family[] = [{ route: first, fork: 0, barred: [] }];
  for (let family = families.pop(); family; family = families.pop()) {
    budget.spend(STEPS_PER_ROOM * grid.sides.length);
    const parting = firstParting(grid, family);
    if (!parting) continue;
    yield parting.route;
    families.push({ route: family.route, fork: parting.fork + 1, barred: [] }, parting);
  }
}

const STEPS_PER_ROOM = 4;

/**
 * Floods outwards from each room of the route in turn, until a flood meets the route further on.
 * Rooms that one flood has tried in vain are of no use to a later one.
 */
function firstParting(grid: Grid, family: Family): Family | undefined {
  const { route } = family;
  const places = new Int32Array(grid.sides.length).fill(-1);
  for (const [place, room] of route.entries()) places[room] = place;
  const cameFrom = new Int32Array(grid.sides.length).fill(-1);

  for (let fork = family.fork; fork < route.length - 1; fork++) {
    const barred = [...(fork === family.fork ? family.barred : []), route[fork + 1]];
    const queue = [route[fork]];
    for (const room of queue) {
      for (const next of neighbours(grid, room)) {
        if (room === route[fork] && barred.includes(next)) continue;
        if (places[next] > fork) {
          const detour: number[] = [];
          for (let back = room; back !== route[fork]; back = cameFrom[back]) detour.push(back);
          const [before, after] = [route.slice(0, fork + 1), route.slice(places[next])];
          return { route: before.concat(detour.reverse(), after), fork, barred };
        }
        if (places[next] >= 0 || cameFrom[next] >= 0) continue;
        cameFrom[next] = room;
        queue.push(next);
      }
    }
  }
  return undefined;
}
