/** The walls within an outline, with every place at which the picture leaves them in doubt. */

import type { Cell } from "../../../proof/grid.ts";
import type { Sides } from "./ends.ts";
import { cornersMet, hasHollowWalls, isCornerMet } from "./picture-likeness.ts";
import { type Outline, wallsBeyond } from "./picture-outline.ts";
import type { Piece } from "./picture-pieces.ts";
import { type Axis, lineAt, median, type Rulings } from "./picture-ruling.ts";
import {
  DOUBTS,
  glanceAt,
  type Levels,
  pixelsIn,
  type RuledInk,
  reachOf,
  readSlot,
  type Slot,
  strengthOf,
  thicknessOf,
} from "./picture-slots.ts";

export interface Doubt {
  /** In cells from the maze's top left corner. */
  readonly at: readonly [x: number, y: number];
  readonly what: string;
}

export interface SeenMaze {
  /** Line 0 of each is the outer wall. */
  readonly rulings: Rulings;
  /** Each cell's open sides, row by row. A side that is in doubt is open. */
  readonly sides: readonly Int8Array[];
  readonly doubts: readonly Doubt[];
  /** Whether walls stand out from its rectangle, which is among the doubts. */
  readonly isRagged: boolean;
  /** How many cells hold something that is no wall. */
  readonly markedCells: number;
}

/** A perfect maze has walls in just under half of its inner slots. A table has them in all. */
const WALLED = { least: 0.15, most: 0.8 };
/** Nearly every corner has a wall at it. On a ruling that is twice too fine, half have. */
const LEAST_CORNERS_MET = 0.85;
/** With more of its slots and cells in doubt, a drawing is no maze at all. */
const MOST_IN_DOUBT = 0.2;
/** What spans this share of a cell could bar the way through it. */
const LEAST_BARRIER = 0.6;
/** A heavy outer wall may fill this share of the cells beside it. */
const RIM_INSET = 0.3;

/** Noise may reach several times as far as it does in a passage of this rank, from the palest up. */
const NOISE = { rank: 0.85, times: 5 };
/** A lone line as long as this share of a cell is a wall astray, and too long for a letter. */
const LEAST_STRAY = 0.8;
/** As a share of the usual wall's. */
const LEAST_THICKNESS = 0.55;

/** For each axis, a slot as a side of the cell before it and of the cell after it. */
const SIDES_FACING = [
  [2, 8],
  [4, 1],
];

const BARRED = "ink that joins the walls lies across a cell";
const ASTRAY = "a wall lies off the grid";
const THIN = "a wall is much thinner than the others, and could be the side of a bridge";
const RAGGED = "walls go on beyond the rectangle, and only a rectangular maze can be read";

/** `undefined` where what lies within the outline is not a maze. */
export function wallsWithin(found: RuledInk, outline: Outline): SeenMaze | undefined {
  const size: Cell = [outline[0][1] - outline[0][0], outline[1][1] - outline[1][0]];
  const from = (axis: Axis): Rulings[Axis] => ({
    ...found.rulings[axis],
    origin: lineAt(found.rulings[axis], outline[axis][0]),
  });
  const ruled: RuledInk = { ink: found.ink, rulings: [from(0), from(1)] };
  const levels = levelsIn(ruled, size);
  if (!levels) return undefined;

  const [width, height] = size;
  const marked = Array.from({ length: height }, (_, y) =>
    new Uint8Array(width).map((_, x) => Number(isMarked(ruled, size, [x, y]))),
  );
  const { sides, walls, unread } = readSlots(ruled, size, levels, marked);
  const markedCells = marked.flatMap((row, y) =>
    [...row.keys()].filter((x) => row[x]).map((x): Cell => [x, y]),
  );
  const wallPieces = new Set(markedCells.length > 0 ? walls.map((it) => pieceOn(ruled, it)) : []);
  wallPieces.delete(undefined);
  const barred = markedCells.filter((cell) => isBarred(ruled, size, cell, wallPieces, levels));
  const doubts: Doubt[] = [
    ...unread,
    ...barred.map(([x, y]) => ({ at: [x + 0.5, y + 0.5] as const, what: BARRED })),
    ...markedCells
      .filter((it) => holdsStrayWall(ruled, size, it, levels))
      .map(([x, y]) => ({ at: [x + 0.5, y + 0.5] as const, what: ASTRAY })),
    ...markedCells
      .filter((it) => isCornerCovered(ruled, sides, it))
      .map((at) => ({ at, what: DOUBTS.hidden })),
    ...thinAmong(ruled, walls).map((slot) => ({ at: middleOf(slot), what: THIN })),
  ];
  // Each cell has two slots to itself.
  if (doubts.length > MOST_IN_DOUBT * 3 * width * height) return undefined;
  if (cornersMet(sides) < LEAST_CORNERS_MET || hasHollowWalls(sides)) return undefined;

  const beyond = wallsBeyond(found, outline);
  // One could be the shaft of an arrow.
  const isRagged = beyond.length > 1;
  const ragged = beyond.map(middleOf).map(([x, y]) => ({
    at: [x - outline[0][0], y - outline[1][0]] as const,
    what: RAGGED,
  }));
  return {
    rulings: ruled.rulings,
    sides,
    doubts: isRagged ? [...ragged, ...doubts] : doubts,
    isRagged,
    markedCells: markedCells.length,
  };
}

function readSlots(
  ruled: RuledInk,
  size: Cell,
  levels: Levels,
  marked: readonly Uint8Array[],
): { sides: Int8Array[]; walls: Slot[]; unread: Doubt[] } {
  const sides = marked.map(({ length }) => new Int8Array(length));
  const walls: Slot[] = [];
  const unread: Doubt[] = [];
  for (const slot of slotsOf(size)) {
    const { axis, line, cell } = slot;
    const ways = [-1, 1].filter((way) => (way < 0 ? line > 0 : line < size[axis]));
    const cells = ways.map((way): Cell => placed(axis, way < 0 ? line - 1 : line, cell));
    const isByMark = cells.some(([x, y]) => marked[y][x]);
    const read = readSlot(ruled, slot, levels, { ways, isByMark });
    if (read === "wall") {
      walls.push(slot);
      continue;
    }
    if (read !== "passage") unread.push({ at: middleOf(slot), what: DOUBTS[read] });
    for (const [at, [x, y]] of cells.entries()) {
      sides[y][x] |= SIDES_FACING[axis][ways[at] < 0 ? 0 : 1];
    }
  }
  return { sides, walls, unread };
}

/** Where walls are double lines or thick, a single thin one may be the side of a bridge. */
function thinAmong(ruled: RuledInk, walls: readonly Slot[]): Slot[] {
  return [0, 1].flatMap((axis) => {
    const alike = walls.filter((slot) => slot.axis === axis);
    const thicknesses = alike.map((slot) => thicknessOf(ruled, slot));
    // The outer wall may be heavier, or cut by the edge of the picture.
    const last = alike.reduce((most, { line }) => Math.max(most, line), 0);
    const isInner = (at: number): boolean => alike[at].line > 0 && alike[at].line < last;
    const usual = median(thicknesses.filter((_, at) => isInner(at)));
    return alike.filter((_, at) => isInner(at) && thicknesses[at] + 1 < LEAST_THICKNESS * usual);
  });
}

function* slotsOf(size: Cell): Generator<Slot> {
  for (const axis of [0, 1] as const) {
    for (let cell = 0; cell < size[1 - axis]; cell++) {
      for (let line = 0; line <= size[axis]; line++) yield { axis, line, cell };
    }
  }
}

function placed(axis: Axis, at: number, along: number): Cell {
  return axis ? [along, at] : [at, along];
}

function middleOf({ axis, line, cell }: Slot): Doubt["at"] {
  return placed(axis, line, cell + 0.5);
}

/** From the inner slots alone, since the outer wall is often heavier. */
function levelsIn(ruled: RuledInk, size: Cell): Levels | undefined {
  const [inked, bare]: number[][] = [[], []];
  for (const slot of slotsOf(size)) {
    if (slot.line === 0 || slot.line === size[slot.axis]) continue;
    const { isInked, strength } = glanceAt(ruled, slot);
    (isInked ? inked : bare).push(strength);
  }
  const walled = inked.length / (inked.length + bare.length);
  if (walled < WALLED.least || walled > WALLED.most) return undefined;
  const usual = median(bare);
  const high = Float64Array.from(bare).sort()[Math.floor(NOISE.rank * (bare.length - 1))];
  const noise = NOISE.times * (high - usual);
  const levels = { bare: usual, wall: median(inked), noise };
  return levels.wall > levels.bare ? levels : undefined;
}

function pieceOn({ ink, rulings }: RuledInk, slot: Slot): Piece | undefined {
  const [x, y] = middleOf(slot).map((at, axis) => Math.floor(lineAt(rulings[axis], at)));
  return ink.pieceAt(x, y);
}

/** The pixels of a cell that no wall on its sides can reach, as a span for each axis. */
function floorOf({ rulings }: RuledInk, size: Cell, cell: Cell): [number, number][] {
  return rulings.map((ruling, axis) => {
    const reach = reachOf(ruling);
    const heavy = Math.max(reach, ruling.weight / 2 + RIM_INSET * (ruling.pitch - ruling.weight));
    const at = cell[axis];
    return pixelsIn(
      lineAt(ruling, at) + (at === 0 ? heavy : reach),
      lineAt(ruling, at + 1) - (at + 1 === size[axis] ? heavy : reach),
    );
  });
}

/** Ink in a corner alone is only the rounding of a wall. */
function isMarked(ruled: RuledInk, size: Cell, cell: Cell): boolean {
  const { ink, width, threshold } = ruled.ink;
  const [[left, right], [top, bottom]] = floorOf(ruled, size, cell);
  const [cornerX, cornerY] = [(right - left) / 4, (bottom - top) / 4];
  // However small the floor is, its middle is looked at.
  const rounding = Math.min(Math.ceil(cornerX), (right - left) >> 1);
  for (let y = top; y <= bottom; y++) {
    const inset = y < top + cornerY || y > bottom - cornerY ? rounding : 0;
    for (let x = left + inset; x <= right - inset; x++) {
      if (ink[y * width + x] >= threshold) return true;
    }
  }
  return false;
}

/** Ink on a cell's top left corner, where no wall ends, may have been painted over some. */
function isCornerCovered({ ink, rulings }: RuledInk, sides: Sides, [x, y]: Cell): boolean {
  if (x === 0 || y === 0 || isCornerMet(sides, x, y)) return false;
  const [across, down] = [lineAt(rulings[0], x), lineAt(rulings[1], y)];
  return ink.pieceAt(Math.floor(across), Math.floor(down)) !== undefined;
}

/** Whether a straight line stands alone in a cell, as dark and as heavy as a wall. */
function holdsStrayWall(ruled: RuledInk, size: Cell, cell: Cell, { wall }: Levels): boolean {
  const { ink, width, pieceAt } = ruled.ink;
  const [[left, right], [top, bottom]] = floorOf(ruled, size, cell);
  const isLikeWall = (piece: Piece | undefined): boolean => {
    const spans = piece ? [piece.right - piece.left, piece.bottom - piece.top] : [];
    return ruled.rulings.some(
      ({ weight, pitch }, axis) =>
        spans[axis] <= weight + 2 && spans[1 - axis] >= LEAST_STRAY * pitch,
    );
  };
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const strength = strengthOf(ink[y * width + x], ink[y * width + x + 1]);
      if (strength >= 0.8 * wall && isLikeWall(pieceAt(x, y))) return true;
    }
  }
  return false;
}

/** A solver can go round a mark that touches no wall, and over a tint that fills the whole cell. */
function isBarred(
  ruled: RuledInk,
  size: Cell,
  cell: Cell,
  wallPieces: ReadonlySet<Piece | undefined>,
  { wall }: Levels,
): boolean {
  const { ink, width, pieceAt } = ruled.ink;
  const [[left, right], [top, bottom]] = floorOf(ruled, size, cell);
  const [columns, rows] = [new Set<number>(), new Set<number>()];
  let [palest, darkest] = [255, 0];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      palest = Math.min(palest, ink[y * width + x]);
      darkest = Math.max(darkest, ink[y * width + x]);
      if (!wallPieces.has(pieceAt(x, y))) continue;
      columns.add(x);
      rows.add(y);
    }
  }
  const isTint = darkest - palest < 0.1 * wall && 2 * darkest < 0.8 * wall;
  const span = Math.max(columns.size / (right - left + 1), rows.size / (bottom - top + 1));
  return span >= LEAST_BARRIER && !isTint;
}
