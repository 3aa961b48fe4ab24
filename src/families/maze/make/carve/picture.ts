/**
 * Mazes whose solution fills a silhouette. A thin route is laid through the picture and grown by
 * detours until it has taken nearly every cell. Outside the picture, short decoys are grown by the
 * very same detours, so the walls there have the same texture and the eye finds no outline. A
 * detour swaps a stretch of a corridor for another between the same cells, so no corridor ever
 * touches itself or another; joining them all without a loop leaves the route as the one solution.
 */

import type { Random } from "../../../../kit/random.ts";
import type { Grade } from "../../../../proof/record.ts";
import {
  anySide,
  beyond,
  firstSide,
  keeping,
  type Lattice,
  largestPart,
  listSides,
  SIDES,
  sideTowards,
  unmarkedSides,
} from "../../model/grids/lattice.ts";
import { innerWalls, joinPieces } from "./algorithms.ts";
import { emptyCarving, layCorridor } from "./carving.ts";
import { crossings, type End, type Ends } from "./ends.ts";
import { type RouteStyle, windingRoute } from "./route.ts";
import { rehang } from "./steer.ts";

const NONE = -1;
/** The most cells that a detour adds, and replaces. Round a corner of triangles it takes four. */
const LONGEST_DETOUR = 4;
/** Outside the picture, one decoy is sown for this many cells. */
const CELLS_PER_DECOY = 70;
/** It begins about as far from any cell of the picture as a decoy does from any cell outside. */
const FIRST_ROUTE: RouteStyle = { roomSize: CELLS_PER_DECOY / 2, winding: 0.8 };
/** Passes over all cells. In the first half corridors may also shrink, which lets them unsnarl. */
const PASSES = 240;
/** The chance, in the first pass, of taking a detour for each cell that it loses. */
const SHRINKING = 0.75;

/** No stretch of the picture's outline stays straight for this many cells, as its wall would show. */
const STRAIGHT_EDGE = 9;

/** Corridors as linked lists. */
interface Corridors {
  readonly taken: Uint8Array;
  readonly next: Int32Array;
}

/** Each cell's distance from the picture, plus one. */
function distancesFrom(lattice: Lattice, inPicture: Uint8Array): Int32Array {
  const distances = Int32Array.from(inPicture, (mark, cell) => mark & lattice.inside[cell]);
  const queue = [...distances.keys()].filter((cell) => distances[cell]);
  for (const cell of queue) {
    for (const side of listSides(lattice.exits[cell])) {
      const next = beyond(lattice, cell, side);
      if (distances[next]) continue;
      distances[next] = distances[cell] + 1;
      queue.push(next);
    }
  }
  return distances;
}

/** Ends close to the picture, so that the lines leading to it are short. */
export function endsNear(
  lattice: Lattice,
  inPicture: Uint8Array,
  isUpright: boolean,
  random: Random,
): Ends {
  const distances = distancesFrom(lattice, inPicture);
  const nearest = (ends: End[]): End =>
    random
      .shuffle(ends)
      .reduce((best, end) => (distances[end.cell] < distances[best.cell] ? end : best));
  const gap = ({ start, goal }: Ends): number => distances[start.cell] + distances[goal.cell];
  return random
    .shuffle(crossings(lattice, isUpright))
    .map(([starts, goals]) => ({ start: nearest(starts), goal: nearest(goals) }))
    .reduce((best, ends) => (gap(ends) < gap(best) ? ends : best));
}

/** The picture's cells, and a shortest way to them from each end. */
function withLeadIns(lattice: Lattice, { start, goal }: Ends, inPicture: Uint8Array): Uint8Array {
  const distances = distancesFrom(lattice, inPicture);
  const zone = inPicture.slice();
  for (let { cell } of [start, goal]) {
    while (distances[cell] > 1) {
      zone[cell] = 1;
      const from = cell;
      const near = listSides(lattice.exits[from]).map((side) => beyond(lattice, from, side));
      cell = near.reduce((best, other) => (distances[other] < distances[best] ? other : best));
    }
  }
  return zone;
}

/** The cells in a line from `first`, for as long as they lie beside the zone as it does. */
function alongEdge(lattice: Lattice, zone: Uint8Array, first: number, side: number): number[] {
  const inward = (cell: number): number =>
    zone[cell] ? 0 : lattice.exits[cell] & ~unmarkedSides(lattice, zone, cell);
  const line: number[] = [];
  for (let cell = first; inward(cell) !== 0 && inward(cell) === inward(first); ) {
    line.push(cell);
    if (line.length === STRAIGHT_EDGE || !(lattice.exits[cell] & (1 << side))) break;
    cell = beyond(lattice, cell, side);
  }
  return line;
}

/** Breaks up the zone's straight edges with bumps of two cells, which one detour fills. */
function fray(lattice: Lattice, zone: Uint8Array, cells: readonly number[]): void {
  for (const cell of cells) {
    for (const side of listSides(lattice.exits[cell])) {
      const line = alongEdge(lattice, zone, cell, side);
      if (line.length < STRAIGHT_EDGE) continue;
      const middle = STRAIGHT_EDGE >> 1;
      zone[line[middle]] = zone[line[middle + 1]] = 1;
    }
  }
}

function link({ taken, next }: Corridors, cells: readonly number[], last = NONE): void {
  for (let at = 0; at < cells.length; at++) {
    taken[cells[at]] = 1;
    next[cells[at]] = at + 1 < cells.length ? cells[at + 1] : last;
  }
}

/** Frees the cells of a corridor from `first` up to `end`. */
function unlink({ taken, next }: Corridors, first: number, end: number): void {
  for (let cell = first; cell !== end; ) {
    const following = next[cell];
    taken[cell] = 0;
    next[cell] = NONE;
    cell = following;
  }
}

function cellsFrom({ next }: Corridors, first: number): number[] {
  const cells: number[] = [];
  for (let cell = first; cell !== NONE; cell = next[cell]) cells.push(cell);
  return cells;
}

/** Wanders from `from` through free cells, and keeps the way if it meets its corridor further on. */
function detour(
  lattice: Lattice,
  corridors: Corridors,
  from: number,
  shrinking: number,
  random: Random,
): void {
  const { taken, next } = corridors;
  const way = [from];
  for (let cell = from; way.length <= LONGEST_DETOUR + 1; ) {
    let target = next[from];
    for (let skipped = 0; skipped <= LONGEST_DETOUR && target !== NONE; skipped++) {
      const loss = skipped - (way.length - 1);
      const isMet = skipped + way.length > 1 && sideTowards(lattice, cell, target) >= 0;
      if (isMet && (loss <= 0 || random.chance(shrinking ** loss / LONGEST_DETOUR))) {
        unlink(corridors, next[from], target);
        link(corridors, way, target);
        return;
      }
      target = next[target];
    }
    const sides = unmarkedSides(lattice, taken, cell);
    if (sides === 0) break;
    cell = beyond(lattice, cell, anySide(sides, random));
    taken[cell] = 1;
    way.push(cell);
  }
  for (let at = 1; at < way.length; at++) taken[way[at]] = 0;
}

/** Starts a decoy of two cells at each of these cells that is free and has a free neighbour. */
function sow(lattice: Lattice, corridors: Corridors, cells: readonly number[]): number[] {
  return cells.filter((cell) => {
    const sides = corridors.taken[cell] ? 0 : unmarkedSides(lattice, corridors.taken, cell);
    if (sides !== 0) link(corridors, [cell, beyond(lattice, cell, firstSide(sides))]);
    return sides !== 0;
  });
}

function grow(
  lattice: Lattice,
  corridors: Corridors,
  cells: readonly number[],
  random: Random,
): void {
  for (let pass = 0; pass < PASSES; pass++) {
    const shrinking = Math.max(0, SHRINKING * (1 - (2 * pass) / PASSES));
    for (const cell of cells) {
      if (corridors.next[cell] === NONE) continue;
      if (shrinking > 0 || unmarkedSides(lattice, corridors.taken, cell) !== 0)
        detour(lattice, corridors, cell, shrinking, random);
    }
  }
}

/** The lattice with no way between the zone and the rest. */
function parted(lattice: Lattice, zone: Uint8Array): Lattice {
  const exits = lattice.exits.map((sides, cell) => {
    const outward = unmarkedSides(lattice, zone, cell);
    return zone[cell] ? sides & ~outward : outward;
  });
  return { ...lattice, exits };
}

/** A route within the zone. Should a weave's sites have cut the zone in two, it may stray. */
function firstRoute(lattice: Lattice, ends: Ends, zone: Uint8Array, random: Random): number[] {
  const within = largestPart(keeping(lattice, zone));
  const isJoined = within.inside[ends.start.cell] && within.inside[ends.goal.cell];
  return windingRoute(isJoined ? within : lattice, ends, FIRST_ROUTE, random);
}

/** The open sides of a maze whose route fills the picture. */
export function carvePicture(
  lattice: Lattice,
  ends: Ends,
  { inPicture, grade }: { inPicture: Uint8Array; grade?: Grade },
  random: Random,
): Uint8Array {
  const zone = withLeadIns(lattice, ends, inPicture);
  const cells = random.shuffle([...zone.keys()].filter((cell) => lattice.inside[cell]));
  fray(lattice, zone, cells);
  const corridors = {
    taken: new Uint8Array(zone.length),
    next: new Int32Array(zone.length).fill(NONE),
  };
  link(corridors, firstRoute(lattice, ends, zone, random));

  const apart = parted(lattice, zone);
  const outside = cells.filter((cell) => !zone[cell]);
  const decoys = sow(apart, corridors, outside.slice(0, outside.length / CELLS_PER_DECOY));
  grow(apart, corridors, cells, random);
  decoys.push(...sow(apart, corridors, outside));

  const carving = emptyCarving(lattice);
  const pieces = [ends.start.cell, ...decoys].map((first) => cellsFrom(corridors, first));
  for (const piece of pieces) layCorridor(carving, piece);
  // A decoy joined at a tip has one dead end and not two, and dead ends are rare in the picture.
  const tips = pieces.slice(1).flatMap((piece) => [piece[0], piece[piece.length - 1]]);
  const atTips = tips.flatMap((cell) =>
    listSides(lattice.exits[cell]).map((side) => cell * SIDES + side),
  );
  joinPieces(carving, pieces, [...random.shuffle(atTips), ...random.shuffle(innerWalls(lattice))]);
  if (grade) rehang(carving, pieces[0], grade);
  return carving.open;
}
