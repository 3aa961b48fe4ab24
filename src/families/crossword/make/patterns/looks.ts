/** What no editor would print, whatever the rules of its style allow. */

import { lowestBit } from "../../../../kit/bits.ts";
import {
  blockCount,
  blocksOfRow,
  firstRun,
  type Pattern,
  startsOfRuns,
  takePiece,
} from "./pattern.ts";

export interface Looks {
  /** The cells of a row where every pattern of the style has a block. Such blocks form no figure. */
  forcedIn(y: number): number;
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
  const [long, short] = looks.clump;
  return (
    blockCount(pattern) > looks.blackShare * (pattern.width * pattern.height) + SPARE_BLOCKS ||
    hasSolid(pattern, long, short) ||
    hasSolid(pattern, short, long) ||
    hasBlot(pattern) ||
    isPinwheel(pattern, looks)
  );
}

function hasSolid(pattern: Pattern, wide: number, high: number): boolean {
  for (let top = 0; top + high <= pattern.height; top++) {
    let stacked = -1;
    for (let y = top; y < top + high; y++) stacked &= blocksOfRow(pattern, y);
    if (startsOfRuns(stacked, wide) !== 0) return true;
  }
  return false;
}

function hasBlot(pattern: Pattern): boolean {
  const left = pattern.rows.map((_, y) => blocksOfRow(pattern, y));
  for (let y = 0; y < left.length; y++) {
    while (left[y] !== 0) if (takePiece(left, y, firstRun(left[y])) > LARGEST_PIECE) return true;
  }
  return false;
}

/** Whether blocks turn round the centre, which can read as a swastika. */
export function isPinwheel(pattern: Pattern, { forcedIn }: Looks): boolean {
  const { width, height } = pattern;
  const [midX, midY] = [(width - 1) / 2, (height - 1) / 2];
  const free = pattern.rows.map((_, y) => blocksOfRow(pattern, y) & ~forcedIn(y));
  const blockAt = (x: number, y: number): number =>
    x >= 0 && y >= 0 && y < height ? (free[y] >> x) & 1 : 0;
  // Where one side is odd and the other even, a turned block lies between cells.
  const lands = (dx: number, dy: number): number =>
    blockAt(Math.floor(midX + dx), Math.floor(midY + dy)) |
    blockAt(Math.ceil(midX + dx), Math.ceil(midY + dy));
  const rings: Landings[] = [];
  for (let at = 0; 2 * at < Math.max(width, height); at++) rings.push(noLandings());
  for (let y = 0; y < height; y++) {
    for (let blocks = free[y]; blocks !== 0; blocks &= blocks - 1) {
      const dx = lowestBit(blocks) - midX;
      const dy = y - midY;
      const ring = rings[Math.floor(Math.max(Math.abs(dx), Math.abs(dy)))];
      ring.blocks++;
      ring.turned += lands(-dy, dx);
      ring.flipped += lands(-dx, dy);
      ring.transposed += lands(dy, dx);
    }
  }
  return doesTurn(rings);
}

/** How many blocks land on others. With half-turn symmetry, these two mirrors stand for all four. */
type Landings = Record<"blocks" | "turned" | "flipped" | "transposed", number>;

function noLandings(): Landings {
  return { blocks: 0, turned: 0, flipped: 0, transposed: 0 };
}

/** Takes the square rings round the centre, the innermost first. */
function doesTurn(rings: readonly Landings[]): boolean {
  let { blocks, turned, flipped, transposed } = noLandings();
  for (const ring of rings) {
    blocks += ring.blocks;
    turned += ring.turned;
    flipped += ring.flipped;
    transposed += ring.transposed;
    if (turned >= TURNING.middle * blocks && turned > Math.max(flipped, transposed)) return true;
  }
  return (
    turned >= TURNING.whole * blocks && Math.max(flipped, transposed) < TURNING.mirrored * blocks
  );
}
