// The reduction from 3-PARTITION, after Breukelaar and others, "Tetris is hard, even to
// approximate" (2004). It is specified in docs/claims.md, whose names are used here.

import type { Rows } from "../../../proof/grid.ts";
import type { Objective, Placements, Square } from "../schema.ts";

/** Rows to a unit. A number `a` takes `a + 1` units of a bucket. */
const UNIT = 5;
const BUCKET_WIDTH = 4;

export interface Instance {
  readonly numbers: readonly number[];
  readonly objective: Objective;
  /** s: a third as many as the numbers. */
  readonly buckets: number;
  /** T: the numbers' sum for each bucket. */
  readonly target: number;
  /** r: rows of the reservoir, which only the objective `pieces` has. */
  readonly reservoir: number;
}

/** H + p: the rows of the buckets, with the plinth that makes the shaft a multiple of four deep. */
export function mainRows({ target }: Pick<Instance, "target">): number {
  return UNIT * target + 18 + ((4 - (target % 4)) % 4);
}

export const SECOND_LOCK_ROWS = 2;

/** The rows that an objective adds under the plinth. */
export function cellarRows({ objective, reservoir }: Instance): number {
  return objective === "tetrises" ? 4 : objective === "pieces" ? SECOND_LOCK_ROWS + reservoir : 0;
}

export function widthOf({ buckets, objective }: Instance): number {
  return BUCKET_WIDTH * buckets + (objective === "pieces" ? 7 : 3);
}

export function boardOf(instance: Instance): Rows {
  const { buckets, target, objective, reservoir } = instance;
  const width = widthOf(instance);
  const height = UNIT * target + 18;
  const main = Array.from({ length: mainRows(instance) }, (_, index) => {
    const row = height - index;
    const isNotch = row % UNIT === 4 || row % UNIT === 0;
    const bucket = row <= 0 ? "####" : row <= 2 ? "#.##" : isNotch ? "...#" : "..##";
    const lock = row === height ? "..." : row === height - 1 ? "#.#" : "##.";
    return (bucket.repeat(buckets) + lock).padEnd(width, "#");
  });
  if (objective === "tetrises") return main.concat(Array(4).fill("###.".padEnd(width, "#")));
  if (objective !== "pieces") return main;
  const secondLock = ["...", "#.#"].map((hole) => hole.padStart(width, "#"));
  return main.concat(secondLock, Array(reservoir).fill("#".padEnd(width, ".")));
}

/** The I pieces that go down the shaft. */
function shaftPieces(instance: Instance): number {
  return (mainRows(instance) - 2) / 4;
}

export function piecesOfNumber(number: number): string {
  return `L${"OJO".repeat(number)}OI`;
}

/** The bucket of each number's first piece, given a column of each piece. A short play leaves 0. */
export function bucketsPlayed(numbers: readonly number[], columns: readonly number[]): number[] {
  let piece = 0;
  return numbers.map((number) => {
    const column = columns[piece] ?? 1;
    piece += "LOI".length + "OJO".length * number;
    return bucketAt(Math.max(1, column));
  });
}

export function bucketAt(column: number): number {
  return Math.floor((column - 1) / BUCKET_WIDTH);
}

export function piecesOf(instance: Instance): string {
  const { numbers, buckets, objective, reservoir } = instance;
  const endgame = `${"L".repeat(buckets)}T${"I".repeat(shaftPieces(instance))}`;
  const main = numbers.map(piecesOfNumber).join("") + endgame;
  if (objective === "tetrises") return `${main}I`;
  if (objective !== "pieces") return main;
  return `${main}T${"O".repeat((reservoir * (widthOf(instance) - 1)) / 4)}`;
}

/** The score that can be had just when the numbers can be packed. */
export function scoreOf(instance: Instance): number {
  if (instance.objective === "tetrises") return shaftPieces(instance) + 1;
  return instance.objective === "pieces" ? piecesOf(instance).length : mainRows(instance);
}

/** Squares within a bucket, with rows counted from the level that it is filled to. */
// biome-ignore format: one piece a line
const IN_BUCKET = {
  opener: [[2, 1], [2, 2], [2, 3], [1, 3]],
  tucked: [[2, 4], [3, 4], [2, 5], [3, 5]],
  hook: [[1, 4], [1, 5], [1, 6], [2, 6]],
  cap: [[1, 7], [2, 7], [1, 8], [2, 8]],
  closer: [[1, 4], [1, 5], [1, 6], [1, 7]],
} as const;

// biome-ignore format: one piece a line
const SHAPES = {
  pointDownT: [[1, 2], [2, 2], [3, 2], [2, 1]],
  uprightI: [[1, 1], [1, 2], [1, 3], [1, 4]],
  o: [[1, 1], [2, 1], [1, 2], [2, 2]],
} as const;

function shifted(shape: readonly Square[], right: number, up: number): Square[] {
  return shape.map(([column, row]) => [column + right, row + up]);
}

/** The play of a packing, which gives each number's bucket. It is only a proposal until replayed. */
export function intendedPlay(instance: Instance, packing: readonly number[]): Placements {
  const { numbers, buckets, target } = instance;
  const floor = cellarRows(instance) + mainRows(instance) - (UNIT * target + 18);
  const levels: number[] = Array(buckets).fill(floor);
  const play: Square[][] = [];
  const put = (bucket: number, ...shapes: (readonly Square[])[]): void => {
    for (const shape of shapes) play.push(shifted(shape, BUCKET_WIDTH * bucket, levels[bucket]));
  };
  for (const [index, bucket] of packing.entries()) {
    put(bucket, IN_BUCKET.opener);
    for (let unit = 0; unit < numbers[index]; unit++) {
      put(bucket, IN_BUCKET.tucked, IN_BUCKET.hook, IN_BUCKET.cap);
      levels[bucket] += UNIT;
    }
    put(bucket, IN_BUCKET.tucked, IN_BUCKET.closer);
    levels[bucket] += UNIT;
  }
  for (const bucket of levels.keys()) put(bucket, IN_BUCKET.opener);
  return play.concat(unlocking(instance), cellarPlay(instance));
}

function unlocking(instance: Instance): Square[][] {
  const [lock, cellar] = [BUCKET_WIDTH * instance.buckets, cellarRows(instance)];
  // Each I clears the four lowest rows of the shaft, so the next one lands in the same place.
  const shaft = Array(shaftPieces(instance)).fill(shifted(SHAPES.uprightI, lock + 2, cellar));
  return [shifted(SHAPES.pointDownT, lock, cellar + mainRows(instance) - 2), ...shaft];
}

function cellarPlay(instance: Instance): Square[][] {
  const { objective, reservoir } = instance;
  if (objective === "tetrises") return [shifted(SHAPES.uprightI, 3, 0)];
  if (objective !== "pieces") return [];
  const width = widthOf(instance);
  const layer = Array.from({ length: (width - 1) / 2 }, (_, at) =>
    shifted(SHAPES.o, 1 + 2 * at, 0),
  );
  const layers = Array.from({ length: reservoir / 2 }, () => layer);
  return [shifted(SHAPES.pointDownT, width - 3, reservoir), ...layers.flat()];
}
