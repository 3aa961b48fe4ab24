/**
 * The walls within a smooth outline. Each cell's share of the floor is bounded by the lines halfway
 * to the other owners, which are the sides of its tile wherever its neighbours are all there. Every
 * such line is a wall but for the open passages, so the floor joins only what the record joins.
 */

import { type Depth, type Floor, ownersOf, placesNear, stepsAlong } from "../model/floor.ts";
import { beyond, distance, listSides, type Point } from "../model/grids/lattice.ts";
import { type Maze, passages } from "../model/maze.ts";
import type { Wall } from "./chains.ts";
import { between } from "./sheet.ts";

/** In cells: a share is cut from a square that reaches this far, so only near owners can bound it. */
const FURTHEST = 2.5;
const RIVALS_WITHIN = 2 * Math.SQRT2 * FURTHEST;
/** Walls are cut off in steps of this length, just under the ink of the edge. */
const STEP = 0.025;
/** Owners further apart than this are not across a corner from each other. */
const ACROSS_CORNER = 1.8;
const NO_RIVAL = -1;

/** A corner of a cell's share, and who lies beyond the side that begins there. */
interface Corner {
  readonly at: Point;
  readonly rival: number;
}

/** The part of a convex share that is nearer to `own` than to `other`. */
function cut(share: Corner[], own: Point, other: Point, rival: number): Corner[] {
  const [x, y] = between(own, other, 0.5);
  const excess = (at: Point): number =>
    (at[0] - x) * (other[0] - own[0]) + (at[1] - y) * (other[1] - own[1]);
  if (share.every(({ at }) => excess(at) < 1e-9)) return share;
  return share.flatMap((corner, index): Corner[] => {
    const next = share[(index + 1) % share.length];
    const [here, there] = [excess(corner.at), excess(next.at)];
    const [isKept, isNextKept] = [here < 1e-9, there < 1e-9];
    if (isKept === isNextKept) return isKept ? [corner] : [];
    const at = between(corner.at, next.at, here / (here - there));
    return isKept ? [corner, { at, rival }] : [{ at, rival: corner.rival }];
  });
}

function shareOf({ lattice }: Maze, owners: Uint8Array, cell: number): Corner[] {
  const { centre, around } = lattice.geometry;
  const [x, y] = centre(cell);
  const square: Point[] = [
    [x - FURTHEST, y - FURTHEST],
    [x + FURTHEST, y - FURTHEST],
    [x + FURTHEST, y + FURTHEST],
    [x - FURTHEST, y + FURTHEST],
  ];
  const neighbours = listSides(lattice.exits[cell]).map((side) => beyond(lattice, cell, side));
  const rivals =
    neighbours.length === around(cell).length
      ? neighbours
      : placesNear(lattice, cell, RIVALS_WITHIN).filter((place) => owners[place]);
  return rivals.reduce(
    (share, rival) => cut(share, [x, y], centre(rival), rival),
    square.map((at): Corner => ({ at, rival: NO_RIVAL })),
  );
}

/** The stretches of a wall that lie on the floor. */
function onFloor([from, to]: Wall, depth: Depth): Wall[] {
  const length = distance(from, to);
  if (length < STEP / 10) return [];
  if (depth(between(from, to, 0.5)) > length / 2) return [[from, to]];
  const stretches: [Point, Point][] = [];
  let wasOn = false;
  for (const share of stepsAlong(0, 1, STEP / length)) {
    const point = between(from, to, share);
    const isOn = depth(point) > -STEP;
    if (isOn && wasOn) stretches[stretches.length - 1][1] = point;
    else if (isOn) stretches.push([point, point]);
    wasOn = isOn;
  }
  return stretches.filter(([start, end]) => start !== end);
}

function joinedTo(maze: Maze, cell: number): number[] {
  return listSides(passages(maze, cell)).map((side) => beyond(maze.lattice, cell, side));
}

/** Cells on either side of a bend need no wall between them, as the rim is the bend's inner side. */
function isBend(maze: Maze, cell: number, other: number): boolean {
  const { centre } = maze.lattice.geometry;
  const isNeighbour = distance(centre(cell), centre(other)) < 1.1;
  return (
    !isNeighbour &&
    distance(centre(cell), centre(other)) < ACROSS_CORNER &&
    joinedTo(maze, cell).some((middle) => joinedTo(maze, middle).includes(other))
  );
}

export function outlinedWalls(maze: Maze, floor: Floor): Wall[] {
  const { inside } = maze.lattice;
  const owners = ownersOf(maze.lattice, floor);
  return [...inside.keys()].flatMap((cell) => {
    const share = inside[cell] ? shareOf(maze, owners, cell) : [];
    const joined = joinedTo(maze, cell);
    return share.flatMap(({ at, rival }, index) => {
      const isDrawnByRival = inside[rival] === 1 && rival < cell;
      if (isDrawnByRival || joined.includes(rival)) return [];
      if (inside[rival] === 1 && isBend(maze, cell, rival)) return [];
      return onFloor([at, share[(index + 1) % share.length].at], floor.depth);
    });
  });
}
