/** What no editor would print, whatever the rules of its style allow. */

import type { Rows } from "../../../../proof/grid.ts";
import { BLOCK } from "../../model/slots.ts";
import { openPattern, type Pattern } from "./pattern.ts";

export interface Looks {
  /** Whether every pattern of the style has a block here. Such blocks form no figure. */
  isForced(x: number, y: number): boolean;
  /** The most of a grid that may be black. */
  readonly blackShare: number;
  /** The smallest solid patch of blocks that is too heavy, lying either way. */
  readonly clump: readonly [number, number];
}

/** Beyond the share, since a pair of blocks is a large part of a small grid. */
const SPARE_BLOCKS = 3;
/** More blocks that join side to side read as one blot. */
const LARGEST_PIECE = 9;
/**
 * Shares of blocks that land on others. A grid turns if so many do under a quarter turn and fewer
 * under any mirror. Its middle is held to that alone as well, since a figure there catches the eye.
 */
const TURNING = { whole: 0.5, middle: 0.6, mirrored: 0.9 };

export function isUnsightly(pattern: Pattern, looks: Looks): boolean {
  const { blocks } = pattern;
  const [long, short] = looks.clump;
  return (
    blocks.reduce((sum, block) => sum + block, 0) >
      looks.blackShare * blocks.length + SPARE_BLOCKS ||
    hasSolid(pattern, long, short) ||
    hasSolid(pattern, short, long) ||
    largestPiece(pattern) > LARGEST_PIECE ||
    isPinwheel(pattern, looks)
  );
}

function hasSolid({ width, height, blocks }: Pattern, wide: number, high: number): boolean {
  const heights = new Uint8Array(width);
  for (let y = 0; y < height; y++) {
    for (let x = 0, run = 0; x < width; x++) {
      heights[x] = blocks[y * width + x] ? heights[x] + 1 : 0;
      run = heights[x] >= high ? run + 1 : 0;
      if (run >= wide) return true;
    }
  }
  return false;
}

function largestPiece({ width, blocks }: Pattern): number {
  const left = blocks.slice();
  const take = (cell: number): number => {
    if (!left[cell]) return 0;
    left[cell] = 0;
    const x = cell % width;
    const beside = (x > 0 ? take(cell - 1) : 0) + (x < width - 1 ? take(cell + 1) : 0);
    return 1 + beside + take(cell - width) + take(cell + width);
  };
  return blocks.reduce((most, _, cell) => Math.max(most, take(cell)), 0);
}

export function isPinwheelGrid(rows: Rows, looks: Looks): boolean {
  const pattern = openPattern(rows[0].length, rows.length);
  pattern.blocks.set(Array.from(rows.join(""), (cell) => Number(cell === BLOCK)));
  return isPinwheel(pattern, looks);
}

/** A cell's place from the centre of the grid. */
type Offset = readonly [number, number];

/** Whether blocks turn round the centre, which can read as a swastika. */
function isPinwheel({ width, height, blocks }: Pattern, { isForced }: Looks): boolean {
  const [midX, midY] = [(width - 1) / 2, (height - 1) / 2];
  const isFree = (x: number, y: number): boolean =>
    x >= 0 && x < width && blocks[y * width + x] === 1 && !isForced(x, y);
  // Where one side is odd and the other even, a turned block lies between cells.
  const lands = (dx: number, dy: number): number =>
    Number(
      isFree(Math.floor(midX + dx), Math.floor(midY + dy)) ||
        isFree(Math.ceil(midX + dx), Math.ceil(midY + dy)),
    );
  const rings = Array.from({ length: Math.ceil(Math.max(width, height) / 2) }, (): Offset[] => []);
  for (const cell of blocks.keys()) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const [dx, dy] = [x - midX, y - midY];
    if (isFree(x, y)) rings[Math.floor(Math.max(Math.abs(dx), Math.abs(dy)))].push([dx, dy]);
  }
  // With half-turn symmetry, these two mirrors stand for all four.
  let [count, turned, flipped, transposed] = [0, 0, 0, 0];
  for (const ring of rings) {
    for (const [dx, dy] of ring) {
      count++;
      turned += lands(-dy, dx);
      flipped += lands(-dx, dy);
      transposed += lands(dy, dx);
    }
    if (turned >= TURNING.middle * count && turned > Math.max(flipped, transposed)) return true;
  }
  return (
    turned >= TURNING.whole * count && Math.max(flipped, transposed) < TURNING.mirrored * count
  );
}
