/** Where to look on a printed maze: each cell's centre and sides, worked out from the record format. */

import { arc } from "../../../kit/account.ts";
import type { Points } from "../../../kit/drawing.ts";
import { type Figure, Illegible, type Scan } from "../../../kit/reader.ts";
import type { MazePuzzle } from "../schema.ts";

/** In the scan's units. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/**
 * One side of a cell. Its middle, and the cell beyond (which may be off the grid), are given from
 * the cell's own column and row, so that all the cells of a tiling share a few sides.
 */
export interface Side extends Spot {
  /** Its value in the cell's digit, and in that of the cell beyond. */
  readonly bit: number;
  readonly backBit: number;
  readonly across: number;
  readonly down: number;
}

export interface ScannedGrid {
  readonly grid: MazePuzzle["grid"];
  readonly scan: Scan;
  readonly rowLengths: readonly number[];
  centre(column: number, row: number): Spot;
  sides(column: number, row: number): readonly Side[];
  /** The line from one end of a side to the other. */
  wallOf(column: number, row: number, side: Side): Points;
}

type Pair = readonly [number, number];

function side([bit, backBit]: Pair, [across, down]: Pair, [x, y]: Pair): Side {
  return { bit, backBit, across, down, x, y };
}

interface Pattern {
  readonly centre: Spot;
  readonly sides: readonly Side[];
}

const SQUARE: Pattern = {
  centre: { x: 0.5, y: 0.5 },
  sides: [
    side([1, 4], [0, -1], [0.5, 0]),
    side([2, 8], [1, 0], [1, 0.5]),
    side([4, 1], [0, 1], [0.5, 1]),
    side([8, 2], [-1, 0], [0, 0.5]),
  ],
};

/** For even rows, then odd. */
const HEXAGONS = [0, 1].map(
  (odd): Pattern => ({
    centre: { x: (odd + 1) / 2, y: 2 / 3 },
    sides: [
      side([1, 8], [odd, -1], [odd / 2 + 0.75, 1 / 6]),
      side([2, 16], [1, 0], [odd / 2 + 1, 2 / 3]),
      side([4, 32], [odd, 1], [odd / 2 + 0.75, 7 / 6]),
      side([8, 1], [odd - 1, 1], [odd / 2 + 0.25, 7 / 6]),
      side([16, 2], [-1, 0], [odd / 2, 2 / 3]),
      side([32, 4], [odd - 1, -1], [odd / 2 + 0.25, 1 / 6]),
    ],
  }),
);

const SLANTS = [side([2, 8], [1, 0], [1.5, 0.5]), side([8, 2], [-1, 0], [0.5, 0.5])];

/** Pointing up, then down. */
const TRIANGLES: readonly Pattern[] = [
  { centre: { x: 1, y: 2 / 3 }, sides: [...SLANTS, side([4, 1], [0, 1], [1, 1])] },
  { centre: { x: 1, y: 1 / 3 }, sides: [...SLANTS, side([1, 4], [0, -1], [1, 0])] },
];

function tiledGrid(grid: ScannedGrid["grid"], scan: Scan): ScannedGrid {
  const patternAt = (column: number, row: number): Pattern => {
    if (grid === "hex") return HEXAGONS[row % 2];
    return grid === "triangle" ? TRIANGLES[(column + row) % 2] : SQUARE;
  };
  // Slanting cells overhang their last column or row, by up to one column.
  const columns = Math.round(scan.width - (grid === "hex" ? 0.5 : Number(grid === "triangle")));
  // A side lies square to the line from the centre, on a page where cells are not as tall as wide.
  const stretch = scan.unit[1] / scan.unit[0];
  const half = Math.tan(Math.PI / patternAt(0, 0).sides.length);
  return {
    grid,
    scan,
    rowLengths: Array(Math.round(scan.height)).fill(columns),
    centre(column, row) {
      const { x, y } = patternAt(column, row).centre;
      return { x: column + x, y: row + y };
    },
    sides: (column, row) => patternAt(column, row).sides,
    wallOf(column, row, { x, y }) {
      const { centre } = patternAt(column, row);
      const dx = half * (y - centre.y) * stretch;
      const dy = (half * (centre.x - x)) / stretch;
      return [column + x - dx, row + y - dy, column + x + dx, row + y + dy];
    },
  };
}

/** `splits` are the circles at which rings have twice the cells of those within. */
function polarGrid(scan: Scan, splits: readonly Scan[]): ScannedGrid {
  const rings = Math.round(scan.width / 2);
  const doubled = new Set(splits.map(({ width }) => Math.round(width / 2)));
  const sizes = [1, 6];
  for (let ring = 2; ring < rings; ring++)
    sizes.push(sizes[ring - 1] * (doubled.has(ring) ? 2 : 1));
  const spot = (radius: number, index: number, ring: number): Spot => {
    const angle = (2 * Math.PI * index) / sizes[ring];
    return { x: rings + radius * Math.sin(angle), y: rings - radius * Math.cos(angle) };
  };
  const splitOf = (ring: number): number => (sizes[ring] ?? sizes[ring - 1]) / sizes[ring - 1];
  const outwardBit = (ring: number, part: number): number => (ring === 0 ? 1 : 8) << part;
  const sides = (index: number, ring: number): Side[] => {
    const sideTo = (bits: Pair, [column, row]: Pair, out: number, along: number): Side => {
      const { x, y } = spot(ring + out, index + along, ring);
      return side(bits, [column - index, row - ring], [x - index, y - ring]);
    };
    const parts = splitOf(ring + 1);
    const outward = Array.from({ length: parts }, (_, part) =>
      sideTo(
        [outwardBit(ring, part), 1],
        [index * parts + part, ring + 1],
        1,
        (part + 0.5) / parts,
      ),
    );
    if (ring === 0) return outward;
    const [size, split] = [sizes[ring], splitOf(ring)];
    return [
      sideTo(
        [1, outwardBit(ring - 1, index % split)],
        [Math.floor(index / split), ring - 1],
        0,
        0.5,
      ),
      sideTo([2, 4], [(index + 1) % size, ring], 0.5, 1),
      sideTo([4, 2], [(index + size - 1) % size, ring], 0.5, 0),
      ...outward,
    ];
  };
  const centre = (index: number, ring: number): Spot =>
    spot(ring === 0 ? 0 : ring + 0.5, index + 0.5, ring);
  const wallOf = (index: number, ring: number, { across, down, bit }: Side): Points => {
    if (down === 0) {
      const ends = [ring, ring + 1].map((radius) => spot(radius, index + Number(bit === 2), ring));
      return ends.flatMap(({ x, y }) => [x, y]);
    }
    // An arc is the inner side of the cell that lies beyond it.
    const [outer, size] =
      down < 0 ? [index, sizes[ring]] : [index + across, sizes[ring] * splitOf(ring + 1)];
    return arc(rings, rings, ring + Math.max(0, down), outer / size, (outer + 1) / size);
  };
  return { grid: "polar", scan, rowLengths: sizes, centre, sides, wallOf };
}

/** A 4000 x 4000 maze. A layout file that claims more is not one of ours. */
const MOST_CELLS = 16_000_000;
const GRIDS = ["square", "weave", "hex", "triangle", "polar"] as const;

function findGrid(figure: Figure): ScannedGrid | undefined {
  const grid = GRIDS.find((name) => figure(name).length > 0);
  if (!grid) return undefined;
  const [scan] = figure(grid);
  const { width, height } = scan;
  const cells = Math.max(width, 1) * (grid === "polar" ? width : height);
  if (Math.min(width, height) < 0.9 || cells > MOST_CELLS) return undefined;
  return grid === "polar" ? polarGrid(scan, figure("split")) : tiledGrid(grid, scan);
}

export function cellCountOf({ rowLengths }: ScannedGrid): number {
  return rowLengths.reduce((sum, length) => sum + length);
}

export function scannedGridOf(figure: Figure): ScannedGrid {
  const scanned = findGrid(figure);
  if (scanned?.rowLengths.every((length) => length > 0) && cellCountOf(scanned) <= MOST_CELLS)
    return scanned;
  throw new Illegible("there is no maze");
}
