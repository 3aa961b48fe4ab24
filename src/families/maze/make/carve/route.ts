/**
 * A winding route, laid before the rest of the maze. The lattice is shared out into rooms, a long
 * tour of the rooms is chosen, and a tree is grown that may only pass from one room to the next on
 * the tour. Its branch to the goal sweeps across the page, yet leaves room beside it for decoys.
 */

import type { Random } from "../../../../kit/random.ts";
import { anyCell, beyond, firstSide, type Lattice, spread } from "../../model/grids/lattice.ts";
import { growingTree } from "./algorithms.ts";
import { emptyCarving, ROOT, trailTo } from "./carving.ts";
import type { Ends } from "./ends.ts";

export interface RouteStyle {
  /** Cells per room: the smaller the rooms, the longer the tour. */
  readonly roomSize: number;
  /** From 0 to 1: how much the route wriggles within a room. */
  readonly winding: number;
}

/** More would cost memory on huge mazes and change nothing that the eye sees. */
const MOST_ROOMS = 20_000;
/** The longest of this many tours is taken, as one alone may stumble on the goal at once. */
const TOURS = 6;
const START_ROOM = 1;
const GOAL_ROOM = 2;

/** Each cell's room, from 1. */
function shareOut(lattice: Lattice, ends: Ends, count: number, random: Random): Int32Array {
  const seeds = new Set([ends.start.cell, ends.goal.cell]);
  while (seeds.size < count) seeds.add(anyCell(lattice, random));
  const rooms = new Int32Array(lattice.inside.length);
  for (const [at, cell] of [...seeds].entries()) rooms[cell] = at + 1;
  spread(lattice, lattice.exits, rooms, [...seeds]);
  return rooms;
}

function adjoining(lattice: Lattice, rooms: Int32Array, count: number): number[][] {
  const others = Array.from({ length: count + 1 }, (): number[] => []);
  for (let cell = 0; cell < rooms.length; cell++) {
    for (let sides = lattice.exits[cell]; sides !== 0; sides &= sides - 1) {
      const other = rooms[beyond(lattice, cell, firstSide(sides))];
      const known = others[rooms[cell]];
      if (other !== rooms[cell] && !known.includes(other)) known.push(other);
    }
  }
  return others;
}

/** A depth-first walk that enters the goal's room only when it has nowhere else to go. */
function tour(others: readonly (readonly number[])[], random: Random): number[] {
  const seen = new Uint8Array(others.length);
  seen[START_ROOM] = seen[GOAL_ROOM] = 1;
  const trail = [START_ROOM];
  for (;;) {
    const near = others[trail[trail.length - 1]];
    const fresh = near.filter((room) => !seen[room]);
    if (fresh.length > 0) {
      const room = random.pick(fresh);
      seen[room] = 1;
      trail.push(room);
    } else if (near.includes(GOAL_ROOM)) return [...trail, GOAL_ROOM];
    else trail.pop();
  }
}

/** The lattice with only the moves that stay in a room or go on to the next of a long tour. */
function alongTour(lattice: Lattice, ends: Ends, count: number, random: Random): Lattice {
  const rooms = shareOut(lattice, ends, count, random);
  const others = adjoining(lattice, rooms, count);
  const [longest] = Array.from({ length: TOURS }, () => tour(others, random)).sort(
    (a, b) => b.length - a.length,
  );
  const following = new Int32Array(count + 1);
  for (let at = 1; at < longest.length; at++) following[longest[at - 1]] = longest[at];
  const exits = lattice.exits.slice();
  for (let cell = 0; cell < exits.length; cell++) {
    for (let sides = exits[cell]; sides !== 0; sides &= sides - 1) {
      const side = firstSide(sides);
      const room = rooms[beyond(lattice, cell, side)];
      if (room !== rooms[cell] && room !== following[rooms[cell]]) exits[cell] ^= 1 << side;
    }
  }
  return { ...lattice, exits };
}

export function windingRoute(
  lattice: Lattice,
  ends: Ends,
  style: RouteStyle,
  random: Random,
): number[] {
  const { start, goal } = ends;
  if (start.cell === goal.cell) return [start.cell];
  const roomCount = Math.min(MOST_ROOMS, Math.round(lattice.cellCount / style.roomSize));
  const carving = emptyCarving(
    roomCount > 2 ? alongTour(lattice, ends, roomCount, random) : lattice,
  );
  carving.reached[start.cell] = ROOT;
  growingTree(style.winding)(carving, [start.cell], random);
  return trailTo(carving, goal.cell);
}
