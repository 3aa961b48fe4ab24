/**
 * From 3-PARTITION to falling blocks, after Breukelaar, Demaine, Hohenberger, Hoogeboom, Kosters
 * and Liben-Nowell, "Tetris is hard, even to approximate" (2004).
 *
 * Invariant: the pieces of a number a can only go into one bucket, where they fill a + 1 units,
 * and a bucket holds target + 3 units. So the board clears exactly when the numbers can be packed.
 */

import { UserError } from "../../../kit/errors.ts";
import type { Objective, PartitionPuzzle } from "../schema.ts";

/** The period of a bucket's notches. */
export const UNIT_ROWS = 5;
/** Two open columns, one of notches and one of wall. */
export const BUCKET_COLUMNS = 4;
/** Above the last unit, where one more L closes a full bucket. */
export const LID_ROWS = 3;

/** A record of this many squares is about 15 MB, and takes the checker some seconds. */
const MOST_SQUARES = 2_000_000;

/** The sizes that follow from the numbers and the objective. */
export interface Dimensions {
  readonly buckets: number;
  /** What each triple of numbers must add up to. */
  readonly target: number;
  /** The units that a bucket holds. */
  readonly capacity: number;
  /** Rows under the buckets that make the shaft's depth a multiple of four. */
  readonly plinth: number;
  /** Rows under the plinth, which only `tetrises` and `pieces` have. */
  readonly cellar: number;
  readonly width: number;
  readonly height: number;
  readonly headroom: number;
  /** The I pieces that go down the shaft. */
  readonly shaftPieces: number;
}

export function dimensionsFor(buckets: number, target: number, objective: Objective): Dimensions {
  const capacity = target + 3;
  const plinth = (4 - (target % 4)) % 4;
  const upper = UNIT_ROWS * capacity + LID_ROWS + plinth;
  // Enough for a piece that shifts or turns only once per row to reach the furthest bucket.
  const headroom = 2 * buckets + 8;
  // The reservoir takes more O pieces than fit anywhere else, so a game that misses it is lost.
  const reservoir = 2 * (upper + 2 + headroom);
  const cellar = { rows: 0, height: 0, tetrises: 4, pieces: 2 + reservoir }[objective];
  const width = BUCKET_COLUMNS * buckets + (objective === "pieces" ? 7 : 3);
  const [height, shaftPieces] = [upper + cellar, (upper - 2) / 4];
  return { buckets, target, capacity, plinth, cellar, width, height, headroom, shaftPieces };
}

type Instance = Pick<PartitionPuzzle, "numbers" | "objective">;

export function dimensionsOf({ numbers, objective }: Instance): Dimensions {
  const buckets = numbers.length / 3;
  return dimensionsFor(buckets, sum(numbers) / buckets, objective);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The units that each number fills. These are the only figures that a reader sees. */
export function heightsOf(numbers: readonly number[]): number[] {
  return numbers.map((number) => number + 1);
}

/** Whether every number lies between a quarter and a half of the target, which forces triples. */
export function isStrict(numbers: readonly number[], target: number): boolean {
  return numbers.every((number) => 4 * number > target && 2 * number < target);
}

export function refuseOversize({ width, height }: Dimensions): void {
  if (width * height <= MOST_SQUARES) return;
  const [size, limit] = [height, MOST_SQUARES].map((figure) => figure.toLocaleString("en"));
  throw new UserError(
    `the board would be ${width} by ${size}, past the limit of ${limit} squares. Use fewer or smaller numbers.`,
  );
}

function refuseNonInstance(numbers: readonly number[]): void {
  const odd = numbers.find((number) => !Number.isInteger(number) || number < 0);
  if (odd !== undefined) throw new UserError(`${odd} is not a whole number of 0 or more.`);
  if (numbers.length === 0 || numbers.length % 3 !== 0) {
    throw new UserError(
      `the count of numbers is ${numbers.length}, which is not a positive multiple of 3. Give three for each bucket.`,
    );
  }
  const buckets = numbers.length / 3;
  const over = sum(numbers) % buckets;
  if (over !== 0) {
    throw new UserError(
      `the sum of the numbers, ${sum(numbers)}, is not divisible among ${buckets} buckets. Lower it by ${over} or raise it by ${buckets - over}.`,
    );
  }
}

/** Throws `UserError` where the numbers are no instance of 3-PARTITION, or too large a one. */
export function reduce(numbers: readonly number[], objective: Objective): PartitionPuzzle {
  refuseNonInstance(numbers);
  const size = dimensionsOf({ numbers, objective });
  refuseOversize(size);
  const board = [...upperRows(size), ...cellarRows(size, objective)];
  const pieces = numbers.map(piecesOf).join("") + closingPieces(size, objective);
  return { numbers, objective, board, headroom: size.headroom, pieces };
}

export function piecesOf(number: number): string {
  return `L${"OJO".repeat(number)}OI`;
}

function closingPieces(size: Dimensions, objective: Objective): string {
  const clearing = `${"L".repeat(size.buckets)}T${"I".repeat(size.shaftPieces)}`;
  if (objective === "tetrises") return `${clearing}I`;
  if (objective !== "pieces") return clearing;
  return `${clearing}T${"O".repeat(((size.cellar - 2) * (size.width - 1)) / 4)}`;
}

/** The buckets, the lock and the plinth, top row first. */
function upperRows({ buckets, capacity, plinth, width }: Dimensions): string[] {
  const top = UNIT_ROWS * capacity + LID_ROWS;
  const bucketAt = (row: number): string => {
    if (row <= 0) return "####";
    if (row <= 2) return "#.##";
    return row % UNIT_ROWS === 4 || row % UNIT_ROWS === 0 ? "...#" : "..##";
  };
  return Array.from({ length: top + plinth }, (_, depth) => {
    const lock = ["...", "#.#"][depth] ?? "##.";
    return (bucketAt(top - depth).repeat(buckets) + lock).padEnd(width, "#");
  });
}

function cellarRows({ cellar, width }: Dimensions, objective: Objective): string[] {
  if (objective !== "pieces") return Array(cellar).fill("###.".padEnd(width, "#"));
  const secondLock = ["...", "#.#"].map((hole) => hole.padStart(width, "#"));
  return [...secondLock, ...Array(cellar - 2).fill("#".padEnd(width, "."))];
}

/** The score that a play can reach exactly when the numbers can be packed. */
export function scoreToReach(puzzle: PartitionPuzzle): number {
  const { height, shaftPieces } = dimensionsOf(puzzle);
  const scores = { rows: height, height, tetrises: shaftPieces + 1, pieces: puzzle.pieces.length };
  return scores[puzzle.objective];
}
