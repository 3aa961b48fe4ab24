/** The grids whose cells lie in rows: squares, hexagons and triangles, each given as a table. */

import { type Geometry, type Grid, type Lattice, type Point, SIDES } from "./lattice.ts";

export type TiledGrid = Exclude<Grid, "polar">;

/** One side of a cell: its number, the move across it, and the corner where it begins, clockwise. */
type Edge = readonly [side: number, move: Point, corner: Point];

interface Tile {
  readonly sides: readonly number[];
  readonly moves: readonly Point[];
  /** Side `sides[i]` runs from `corners[i]` to the next corner. */
  readonly corners: readonly Point[];
  readonly centre: Point;
}

/** Corners have whole coordinates, counted in units of `pitch`, so walls meet exactly. */
export interface Tiling {
  readonly pitch: Point;
  /** From one column or row to the next, in corner units. */
  readonly stride: Point;
  /** How far the last column and row reach past their stride. */
  readonly overhang: Point;
  readonly sideCount: number;
  /** The sides that face the top, right, bottom and left of the page. */
  readonly facing: readonly number[];
  tileAt(x: number, y: number): Tile;
}

function tile(...edges: Edge[]): Tile {
  const corners = edges.map((edge) => edge[2]);
  const mean = (axis: number): number =>
    corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  return {
    sides: edges.map((edge) => edge[0]),
    moves: edges.map((edge) => edge[1]),
    corners,
    centre: [mean(0), mean(1)],
  };
}

const SQUARE = tile(
  [0, [0, -1], [0, 0]],
  [1, [1, 0], [1, 0]],
  [2, [0, 1], [1, 1]],
  [3, [-1, 0], [0, 1]],
);

const HEXAGONS = [0, 1].map((odd) =>
  tile(
    [0, [odd, -1], [odd + 1, 0]],
    [1, [1, 0], [odd + 2, 1]],
    [2, [odd, 1], [odd + 2, 3]],
    [3, [odd - 1, 1], [odd + 1, 4]],
    [4, [-1, 0], [odd, 3]],
    [5, [odd - 1, -1], [odd, 1]],
  ),
);

const TRIANGLES = [
  tile([1, [1, 0], [1, 0]], [2, [0, 1], [2, 1]], [3, [-1, 0], [0, 1]]),
  tile([0, [0, -1], [0, 0]], [1, [1, 0], [2, 0]], [3, [-1, 0], [1, 1]]),
];

const SQUARES: Tiling = {
  pitch: [1, 1],
  stride: [1, 1],
  overhang: [0, 0],
  sideCount: 4,
  facing: [0, 1, 2, 3],
  tileAt: () => SQUARE,
};

export const TILINGS: Readonly<Record<TiledGrid, Tiling>> = {
  square: SQUARES,
  weave: SQUARES,
  hex: {
    pitch: [1 / 2, Math.sqrt(3) / 6],
    stride: [2, 3],
    overhang: [1, 1],
    sideCount: 6,
    facing: [5, 1, 2, 4],
    tileAt: (_, y) => HEXAGONS[y & 1],
  },
  triangle: {
    ...SQUARES,
    pitch: [Math.sqrt(3) / 2, 3 / 2],
    overhang: [1, 0],
    tileAt: (x, y) => TRIANGLES[(x + y) & 1],
  },
};

/** The length of so many columns (axis 0) or rows (axis 1). */
export function lengthOf(tiling: Tiling, axis: 0 | 1, count: number): number {
  return (count * tiling.stride[axis] + tiling.overhang[axis]) * tiling.pitch[axis];
}

/** How many columns (axis 0) or rows (axis 1) make this length. It need not be whole. */
export function countIn(tiling: Tiling, axis: 0 | 1, length: number): number {
  return (length / tiling.pitch[axis] - tiling.overhang[axis]) / tiling.stride[axis];
}

function tiledGeometry(tiling: Tiling, columns: number, rows: number): Geometry {
  const { pitch, stride, tileAt } = tiling;
  const tileOf = (cell: number): Tile => tileAt(cell % columns, Math.floor(cell / columns));
  const pointIn = (cell: number, x: number, y: number): Point => [
    ((cell % columns) * stride[0] + x) * pitch[0],
    (Math.floor(cell / columns) * stride[1] + y) * pitch[1],
  ];
  return {
    width: lengthOf(tiling, 0, columns),
    height: lengthOf(tiling, 1, rows),
    rowStarts: Array.from({ length: rows + 1 }, (_, y) => y * columns),
    placeOf: (cell) => [cell % columns, Math.floor(cell / columns)],
    around: tiling === SQUARES ? () => SQUARE.sides : (cell) => tileOf(cell).sides,
    centre(cell) {
      const { centre } = tileOf(cell);
      return pointIn(cell, centre[0], centre[1]);
    },
    middle(cell, side) {
      const { sides, corners } = tileOf(cell);
      const at = sides.indexOf(side);
      const [from, to] = [corners[at], corners[(at + 1) % corners.length]];
      return pointIn(cell, (from[0] + to[0]) / 2, (from[1] + to[1]) / 2);
    },
  };
}

function rowExits(tiling: Tiling, y: number, columns: number, rows: number): Uint8Array {
  const exits = new Uint8Array(columns);
  for (let x = 0; x < columns; x++) {
    const { sides, moves } = tiling.tileAt(x, y);
    for (let at = 0; at < sides.length; at++) {
      const toX = x + moves[at][0];
      const toY = y + moves[at][1];
      if (toX >= 0 && toX < columns && toY >= 0 && toY < rows) exits[x] |= 1 << sides[at];
    }
  }
  return exits;
}

export function tiledLattice(grid: TiledGrid, columns: number, rows: number): Lattice {
  const tiling = TILINGS[grid];
  const exits = new Uint8Array(columns * rows);
  for (let y = 0; y < rows; y++) {
    // Between the first row and the last, every other row is alike.
    if (y > 2 && y < rows - 1) exits.copyWithin(y * columns, (y - 2) * columns, (y - 1) * columns);
    else exits.set(rowExits(tiling, y, columns, rows), y * columns);
  }
  const period = tiling === SQUARES ? 1 : 2 * columns;
  const steps = new Int32Array(period * SIDES);
  const backs = new Uint8Array(period * SIDES);
  for (let cell = 0; cell < period; cell++) {
    const { sides, moves } = tiling.tileAt(cell % columns, Math.floor(cell / columns));
    for (const [at, side] of sides.entries()) {
      steps[cell * SIDES + side] = moves[at][0] + moves[at][1] * columns;
      backs[cell * SIDES + side] = (side + tiling.sideCount / 2) % tiling.sideCount;
    }
  }
  const geometry = tiledGeometry(tiling, columns, rows);
  const inside = new Uint8Array(exits.length).fill(1);
  return { grid, geometry, inside, cellCount: exits.length, exits, period, steps, backs };
}
