// Every grid as one kind of graph. A room is a cell, or one of the two passages of a bridge. Side
// `s` of a room is bit `1 << s` of its digit.

import type { Cell, Rows } from "../../../proof/grid.ts";
import { MAZE_DIGITS } from "../schema.ts";

/** In `sides`: not a part of the shape. */
export const NO_ROOM = 0xff;
/** Beyond a side: the edge of the grid. */
const OUTSIDE = -1;
/** Beyond a side that a cell of this shape does not have. */
export const NO_SIDE = -2;

export interface Grid {
  /** Each room's open sides. */
  readonly sides: Uint8Array;
  /** The room beyond a side, though it may be no part of the shape. */
  beyond(room: number, side: number): number;
  /** The same side, as the room beyond it numbers it. */
  facing(room: number, side: number): number;
  roomAt(cell: Cell): number;
  cellOf(room: number): Cell;
}

/** Per side, `[dx, dy]` to the cell beyond. Opposite sides are half the list apart. */
type Steps = readonly (readonly [number, number] | undefined)[];

// biome-ignore format: one table a line
const STEPS = {
  square: [[0, -1], [1, 0], [0, 1], [-1, 0]],
  hexEvenRow: [[0, -1], [1, 0], [0, 1], [-1, 1], [-1, 0], [-1, -1]],
  hexOddRow: [[1, -1], [1, 0], [1, 1], [0, 1], [-1, 0], [0, -1]],
  triangleUp: [undefined, [1, 0], [0, 1], [-1, 0]],
  triangleDown: [[0, -1], [1, 0], undefined, [-1, 0]],
} as const satisfies Record<string, Steps>;

export function squareGrid(rows: Rows): Grid {
  return latticeGrid(lowerCased(rows), () => STEPS.square);
}

export function hexGrid(rows: Rows): Grid {
  return latticeGrid(rows, (_, y) => (y % 2 === 0 ? STEPS.hexEvenRow : STEPS.hexOddRow));
}

export function triangleGrid(rows: Rows): Grid {
  const stepsAt = (x: number, y: number): Steps =>
    (x + y) % 2 === 0 ? STEPS.triangleUp : STEPS.triangleDown;
  return latticeGrid(lowerCased(rows), stepsAt);
}

function latticeGrid(rows: Rows, stepsAt: (x: number, y: number) => Steps): Grid {
  const [width, height] = [rows[0].length, rows.length];
  const sideCount = stepsAt(0, 0).length;
  const at = (x: number, y: number): number =>
    x >= 0 && x < width && y >= 0 && y < height ? y * width + x : OUTSIDE;
  return {
    sides: readSides(rows),
    beyond(room: number, side: number): number {
      const x = room % width;
      const y = (room - x) / width;
      const step = stepsAt(x, y)[side];
      return step ? at(x + step[0], y + step[1]) : NO_SIDE;
    },
    facing: (_, side) => (side + sideCount / 2) % sideCount,
    roomAt: ([x, y]) => at(x, y),
    cellOf: (room) => [room % width, Math.floor(room / width)],
  };
}

const NORTH_SOUTH = 0b0101;
const EAST_WEST = 0b1010;

/** A bridge's own room keeps its north-south passage, and the other one gets a room at the end. */
export function withBridges(flat: Grid, bridges: readonly number[]): Grid {
  const cells = flat.sides.length;
  const sides = new Uint8Array(cells + bridges.length).fill(EAST_WEST);
  sides.set(flat.sides);
  for (const bridge of bridges) sides[bridge] = NORTH_SOUTH;
  const eastWestRooms = new Map(bridges.map((bridge, index) => [bridge, cells + index]));
  const flatten = (room: number): number => (room < cells ? room : bridges[room - cells]);
  return {
    ...flat,
    sides,
    beyond(room: number, side: number): number {
      const next = flat.beyond(flatten(room), side);
      return (1 << side) & EAST_WEST ? (eastWestRooms.get(next) ?? next) : next;
    },
    cellOf: (room) => flat.cellOf(flatten(room)),
  };
}

const [INWARD, CLOCKWISE, ANTICLOCKWISE, OUTWARD] = [0, 1, 2, 3];

/** The rings must have lawful lengths. */
export function polarGrid(rings: Rows): Grid {
  const sides = readSides(rings);
  const firstRooms = [0];
  const ringOf = new Uint32Array(sides.length);
  for (const [ring, { length }] of rings.entries()) {
    firstRooms.push(firstRooms[ring] + length);
    ringOf.fill(ring, firstRooms[ring], firstRooms[ring + 1]);
  }
  /** How many cells of this ring share an inward neighbour. */
  const fanOut = (ring: number): number => rings[ring].length / rings[ring - 1].length;
  return {
    sides,
    beyond(room: number, side: number): number {
      const ring = ringOf[room];
      if (ring === 0) return 1 + side;
      const first = firstRooms[ring];
      const index = room - first;
      const { length } = rings[ring];
      if (side === INWARD) return firstRooms[ring - 1] + Math.floor(index / fanOut(ring));
      if (side === CLOCKWISE) return first + ((index + 1) % length);
      if (side === ANTICLOCKWISE) return first + ((index + length - 1) % length);
      if (ring === rings.length - 1) return side === OUTWARD ? OUTSIDE : NO_SIDE;
      if (side - OUTWARD >= fanOut(ring + 1)) return NO_SIDE;
      return firstRooms[ring + 1] + index * fanOut(ring + 1) + side - OUTWARD;
    },
    facing(room: number, side: number): number {
      const ring = ringOf[room];
      if (ring === 0 || side >= OUTWARD) return INWARD;
      if (side !== INWARD) return side === CLOCKWISE ? ANTICLOCKWISE : CLOCKWISE;
      const index = room - firstRooms[ring];
      return ring === 1 ? index : OUTWARD + (index % fanOut(ring));
    },
    roomAt: ([index, ring]) =>
      ring < rings.length && index < rings[ring].length ? firstRooms[ring] + index : OUTSIDE,
    cellOf: (room) => [room - firstRooms[ringOf[room]], ringOf[room]],
  };
}

/** By character code. The schema admits only digits and `.`, which is the one not found. */
const DIGIT_VALUES = Uint8Array.from({ length: 128 }, (_, code) => {
  const value = MAZE_DIGITS.indexOf(String.fromCharCode(code));
  return value < 0 ? NO_ROOM : value;
});

function readSides(rows: Rows): Uint8Array {
  const sides = new Uint8Array(cellsIn(rows));
  let room = 0;
  for (const row of rows) {
    for (let x = 0; x < row.length; x++) sides[room++] = DIGIT_VALUES[row.charCodeAt(x)];
  }
  return sides;
}

export function cellsIn(rows: Rows): number {
  return rows.reduce((cells, row) => cells + row.length, 0);
}

/** Four sides need only the hex digits, which people write in either case. */
function lowerCased(rows: Rows): Rows {
  return rows.map((row) => row.toLowerCase());
}

export function isRoom({ sides }: Grid, room: number): boolean {
  return room >= 0 && sides[room] !== NO_ROOM;
}

/** The rooms that open sides lead to from this one. */
export function neighbours(grid: Grid, room: number): number[] {
  const rooms: number[] = [];
  for (let side = 0, open = grid.sides[room]; open !== 0; side++, open >>= 1) {
    const next = open & 1 ? grid.beyond(room, side) : NO_SIDE;
    if (isRoom(grid, next)) rooms.push(next);
  }
  return rooms;
}
