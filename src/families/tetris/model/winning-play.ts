/**
 * The play that a packing stands for. Every piece drops straight, but for the O that lands in a
 * bucket and then shifts into its notch, so the moves follow by arithmetic and need no search.
 */

import type { PartitionPuzzle, PartitionSolution, Rotation, Square } from "../schema.ts";
import { cornerOf, MODELS, spawnOf } from "./pieces.ts";
import { BUCKET_COLUMNS, type Dimensions, dimensionsOf, UNIT_ROWS } from "./reduction.ts";

export interface Placement {
  readonly piece: string;
  /** Bottom row first, and from left to right. */
  readonly squares: readonly Square[];
  /** Whether it ends with a shift to the right, after landing. */
  readonly tucks?: boolean;
}

/** A piece from a picture of it, top row first, whose lower left is at `column` and `row`. */
function pictured(piece: string, picture: string, column: number, row: number): Placement {
  const lines = picture.split("/").reverse();
  const squares = lines.flatMap((line, y) =>
    [...line].flatMap((mark, x): Square[] => (mark === "#" ? [[column + x, row + y]] : [])),
  );
  return { piece, squares };
}

const OPENER = pictured("L", "##/.#/.#", 1, 1);
const NOTCH = { ...pictured("O", "##/##", 2, 4), tucks: true };
const HOOK = pictured("J", "##/#./#.", 1, 4);
const CAP = pictured("O", "##/##", 1, 7);
const CLOSER = pictured("I", "#/#/#/#", 1, 4);
const KEY = pictured("T", "###/.#.", 1, 1);

function moved(placement: Placement, columns: number, rows: number): Placement {
  const squares = placement.squares.map(([x, y]): Square => [x + columns, y + rows]);
  return { ...placement, squares };
}

/** The pieces of one number, at the bottom of the first bucket. */
export function stripOf(number: number): Placement[] {
  const unit = (level: number): Placement[] =>
    (level < number ? [NOTCH, HOOK, CAP] : [NOTCH, CLOSER]).map((placement) =>
      moved(placement, 0, UNIT_ROWS * level),
    );
  return [OPENER, ...Array.from({ length: number + 1 }, (_, level) => unit(level)).flat()];
}

/** The pieces of all the numbers, then the L that closes each bucket. No row clears meanwhile. */
export function bucketFilling(
  numbers: readonly number[],
  buckets: readonly number[],
  base = 0,
): Placement[] {
  const levels: number[] = Array(Math.max(...buckets) + 1).fill(0);
  const into = (bucket: number, placement: Placement): Placement =>
    moved(placement, BUCKET_COLUMNS * bucket, base + UNIT_ROWS * levels[bucket]);
  const strips = numbers.flatMap((number, at) => {
    const strip = stripOf(number).map((placement) => into(buckets[at], placement));
    levels[buckets[at]] += number + 1;
    return strip;
  });
  return [...strips, ...levels.map((_, bucket) => into(bucket, OPENER))];
}

/** From the T that opens the lock to the last piece. */
function clearing(puzzle: PartitionPuzzle, size: Dimensions): Placement[] {
  const lock = BUCKET_COLUMNS * size.buckets;
  const upright = (column: number, row: number): Placement => pictured("I", "#/#/#/#", column, row);
  const shaft = Array(size.shaftPieces).fill(upright(lock + 3, size.cellar + 1));
  const opening = [moved(KEY, lock, size.height - 2), ...shaft];
  if (puzzle.objective === "tetrises") return [...opening, upright(4, 1)];
  if (puzzle.objective !== "pieces") return opening;
  const layer = Array.from({ length: (size.width - 1) / 2 }, (_, at) =>
    pictured("O", "##/##", 2 + 2 * at, 1),
  );
  const reservoir = Array((size.cellar - 2) / 2).fill(layer);
  return [...opening, moved(KEY, size.width - 3, size.cellar - 2), ...reservoir.flat()];
}

/** The moves never turn or shift twice in a row's fall, so they suit limited agility too. */
function movesTo(placement: Placement, size: Dimensions, rotation: Rotation): string {
  const states = MODELS[rotation].states[placement.piece];
  const { squares, tucks } = placement;
  const [column, row] = cornerOf(squares);
  const state = states.findIndex(({ cells }) =>
    cells.every(
      (cell, at) => column + cell[0] === squares[at][0] && row + cell[1] === squares[at][1],
    ),
  );
  const [spawnX, spawnY] = spawnOf(states[0], size.width, size.height + size.headroom);
  const turnX = states[state].corner[0] - states[0].corner[0];
  const turnY = states[state].corner[1] - states[0].corner[1];
  const shift = column - 1 - (tucks ? 1 : 0) - (spawnX + turnX);
  const steering = ["", "C", "CC", "A"][state] + (shift < 0 ? "L" : "R").repeat(Math.abs(shift));
  const fall = spawnY + turnY - (row - 1) - Math.max(0, steering.length - 1);
  return `${[...steering].join("D")}${fall}D${tucks ? "R" : ""}`;
}

/** `rotation` may be any model but `drop`, which cannot reach a notch. */
export function winningPlay(
  puzzle: PartitionPuzzle,
  buckets: readonly number[],
  rotation: Rotation = "instantaneous",
): Required<PartitionSolution> {
  const size = dimensionsOf(puzzle);
  const filling = bucketFilling(puzzle.numbers, buckets, size.cellar + size.plinth);
  const play = [...filling, ...clearing(puzzle, size)];
  return {
    buckets,
    placements: play.map(({ squares }) => squares),
    moves: play.map((placement) => movesTo(placement, size, rotation)),
  };
}
