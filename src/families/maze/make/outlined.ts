/** Fitting cells and gates within a smooth outline. */

import type { Tracing } from "../../../art/tracing.ts";
import type { Points } from "../../../kit/drawing.ts";
import {
  type Floor,
  floorOf,
  GATE_HALF_WIDTH,
  HAIR,
  ownersOf,
  placesNear,
  REACH,
  rayThrough,
  stepsAlong,
  stretched,
} from "../model/floor.ts";
import {
  backOf,
  beyond,
  distance,
  keeping,
  type Lattice,
  largestPart,
  listSides,
} from "../model/grids/lattice.ts";
import { CORRIDOR } from "../model/scale.ts";
import type { Outline } from "../schema.ts";
import type { End } from "./carve/ends.ts";

export interface Outlined {
  readonly lattice: Lattice;
  readonly outline: Outline;
  /** Where the edge can be opened. */
  readonly gates: readonly End[];
  /** The share of the places on the floor that are cells of the maze. */
  readonly used: number;
}

/** In cells: the room round the line through an opening, and round the widest point of it. */
const OPENING = { line: 0.14, widest: 0.33 };
/** The room that the circle and the star need. */
const MARK_DEPTH = 0.3;
/** A reader looks for an arrow this far past a gap, so no other ink may lie there. */
const ARROW_SOUGHT = 1.25;

function isPassable(lattice: Lattice, { depth }: Floor, cell: number, side: number): boolean {
  const at = rayThrough(lattice, cell, side);
  const middle = depth(at(0.5));
  if (middle >= REACH) return true;
  return (
    middle >= OPENING.line &&
    [0, -0.2, 0.2].some((aside) => depth(at(0.5, aside)) >= OPENING.widest) &&
    stepsAlong(0, 1, 0.05).every((ahead) => depth(at(ahead)) >= HAIR)
  );
}

/** The lattice without the openings that the edge or a detail would pinch. */
function unpinched(lattice: Lattice, floor: Floor): Lattice {
  const exits = lattice.exits.slice();
  for (let cell = 0; cell < exits.length; cell++) {
    for (const side of listSides(exits[cell])) {
      const next = beyond(lattice, cell, side);
      if (next < cell || isPassable(lattice, floor, cell, side)) continue;
      exits[cell] ^= 1 << side;
      exits[next] ^= 1 << backOf(lattice, cell, side);
    }
  }
  return { ...lattice, exits };
}

/** Whether a gap here leads from this cell alone to open paper, with room for an arrow. */
function mayOpen(
  lattice: Lattice,
  { depth, edgeDepth }: Floor,
  owners: Uint8Array,
  cell: number,
  side: number,
): boolean {
  const { centre, width, height } = lattice.geometry;
  const at = rayThrough(lattice, cell, side);
  if (edgeDepth(at(1)) > -HAIR) return false;
  const rivals = placesNear(lattice, cell, 2.5).filter((place) => owners[place]);
  const half = GATE_HALF_WIDTH * Math.min(1, CORRIDOR[lattice.grid]);
  const isOwnGap = [-half, 0, half].every((aside) =>
    stepsAlong(0, 1.5, 0.05).every((ahead) => {
      const point = at(ahead, aside);
      if (edgeDepth(point) < 0) return ahead > 0;
      const own = distance(point, centre(cell));
      const isShared = rivals.some((rival) => distance(point, centre(rival)) < own);
      return ahead < 1 && !isShared && depth(point) === edgeDepth(point);
    }),
  );
  return (
    isOwnGap && stepsAlong(1.4, width + height, 0.4).every((ahead) => edgeDepth(at(ahead)) < -0.38)
  );
}

function gatesOf(lattice: Lattice, floor: Floor): End[] {
  const { inside, exits, geometry } = lattice;
  const owners = ownersOf(lattice, floor);
  const isPlain = (cell: number): boolean =>
    floor.depth(geometry.centre(cell)) >= MARK_DEPTH &&
    listSides(exits[cell]).every(
      (side) => floor.depth(rayThrough(lattice, cell, side)(ARROW_SOUGHT)) >= HAIR,
    );
  return [...inside.keys()].flatMap((cell) =>
    (inside[cell] ? geometry.around(cell) : [])
      .filter((side) => !(exits[cell] & (1 << side)))
      .filter((side) => isPlain(cell) && mayOpen(lattice, floor, owners, cell, side))
      .map((side) => ({ cell, gate: 1 << side })),
  );
}

export function fitOutline(whole: Lattice, tracing: Tracing): Outlined {
  const { geometry } = whole;
  const inCells = (polygons: readonly Points[]): number[][] =>
    stretched(polygons, tracing, geometry).map((points) =>
      points.map((value) => Math.round(1000 * value) / 1000),
    );
  const outline = { edge: inCells(tracing.edge), details: inCells(tracing.details) };
  const floor = floorOf(outline, geometry);
  const onFloor = keeping(
    whole,
    whole.inside.map((_, place) => Number(floor.depth(geometry.centre(place)) >= HAIR)),
  );
  const lattice = largestPart(unpinched(onFloor, floor));
  const used = lattice.cellCount / Math.max(1, onFloor.cellCount);
  return { lattice, outline, gates: gatesOf(lattice, floor), used };
}
