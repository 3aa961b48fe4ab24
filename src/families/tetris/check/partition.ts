// The board and pieces must be exactly the reduction of the numbers. The theorem then says that the
// objective can be met only by packing the numbers, so packings are searched, not plays. The other
// direction is not taken on trust: a packing counts once its play has been replayed.

import { type Budget, requireAtMost } from "../../../proof/budget.ts";
import {
  type Checker,
  counted,
  type Fault,
  faultAt,
  isFault,
  type Reason,
  type Traits,
} from "../../../proof/checker.ts";
import type { Parts } from "../../../proof/dialects.ts";
import { CLAIMS } from "../../../proof/record.ts";
import type { PartitionPuzzle, PartitionSolution, Placements } from "../schema.ts";
import { partitionPuzzleSchema, partitionSolutionSchema } from "../schema.ts";
import { encodePackings, loadsIn, packings, unitsIn } from "./packings.ts";
import {
  boardOf,
  bucketAt,
  bucketsPlayed,
  cellarRows,
  type Instance,
  intendedPlay,
  mainRows,
  piecesOf,
  piecesOfNumber,
  SECOND_LOCK_ROWS,
  scoreOf,
  widthOf,
} from "./reduction.ts";
import { type Game, PLAY_RULES, replay } from "./replay.ts";
import { wellOf } from "./well.ts";

const RULES = [
  "bad-numbers",
  "too-little-headroom",
  "shallow-reservoir",
  "wrong-board",
  "wrong-pieces",
  "wrong-packing",
  "wrong-bucket",
  ...PLAY_RULES,
] as const;
type Rule = (typeof RULES)[number];

/** With less, the first piece has no room to appear, and no numbers give a game that can be won. */
const LEAST_HEADROOM = 3;
/** A thousand buckets. */
const MOST_NUMBERS = 3_000;

export const partitionChecker: Checker<"tetris-partition", Rule> = {
  kind: "tetris-partition",
  puzzle: partitionPuzzleSchema,
  solution: partitionSolutionSchema,
  rules: RULES,
  claims: CLAIMS,
  respell: withBuckets,
  hasFormula: true,
  traitsOf,
  read(puzzle, budget) {
    requireAtMost(MOST_NUMBERS, puzzle.numbers.length, "numbers to pack");
    const well = wellOf(puzzle.board, puzzle.headroom);
    const instance = instanceOf(puzzle);
    if (isFault(instance)) return instance;
    const fault =
      faultInRoom(instance, puzzle) ??
      wrongBoard(instance, puzzle) ??
      wrongPieces(instance, puzzle);
    if (fault) return fault;

    const { pieces, objective } = puzzle;
    const score = scoreOf(instance);
    const game: Game = { well, pieces, model: "instantaneous", isLimited: false, objective, score };
    const withPlay = (buckets: readonly number[]): PartitionSolution => {
      budget.spend(4 * pieces.length);
      return { buckets, placements: intendedPlay(instance, buckets) };
    };
    const overflow = oversized(instance);
    return {
      obstacle: () => overflow ?? unmatched(instance),
      faultIn: (solution) =>
        wrongPacking(instance, solution.buckets) ?? faultInPlay(instance, game, solution, budget),
      *solutions(known) {
        const keyOf = (buckets: readonly number[]): string =>
          loadsIn(instance, buckets).sort().join(";");
        for (const buckets of overflow ? [] : packings(instance, budget)) {
          yield known && keyOf(buckets) === keyOf(known.buckets) ? known : withPlay(buckets);
        }
      },
      encode() {
        const { formula, decode, exclude } = encodePackings(instance, budget);
        return {
          formula,
          decode: (isTrue) => withPlay(decode(isTrue)),
          exclude: ({ buckets }) => exclude(buckets),
        };
      },
    };
  },
};

function traitsOf({ numbers, objective, board, headroom }: PartitionPuzzle): Traits {
  const buckets = numbers.length / 3;
  const target = numbers.reduce((a, b) => a + b) / buckets;
  return {
    buckets,
    target,
    objective,
    height: board.length,
    headroom,
    strict: numbers.every((number) => 4 * number > target && 2 * number < target),
    distinct: new Set(numbers).size === numbers.length,
  };
}

function instanceOf({ numbers, objective, board }: PartitionPuzzle): Instance | Fault<Rule> {
  const buckets = numbers.length / 3;
  if (!Number.isInteger(buckets)) {
    const detail = `The count of the numbers, ${numbers.length}, is no multiple of three.`;
    return { rule: "bad-numbers", detail };
  }
  const sum = numbers.reduce((a, b) => a + b);
  const target = sum / buckets;
  if (!Number.isInteger(target)) {
    const detail = `The sum of the numbers, ${sum}, does not divide among ${buckets} buckets.`;
    return { rule: "bad-numbers", detail };
  }
  const reservoir =
    objective === "pieces" ? board.length - mainRows({ target }) - SECOND_LOCK_ROWS : 0;
  return { numbers, objective, buckets, target, reservoir };
}

/** A reservoir too shallow would let its O pieces be stacked on a board that was never cleared. */
function faultInRoom(instance: Instance, { headroom }: PartitionPuzzle): Fault<Rule> | undefined {
  if (headroom < LEAST_HEADROOM) {
    const detail = `No piece can appear with under ${LEAST_HEADROOM} rows of headroom.`;
    return { rule: "too-little-headroom", detail };
  }
  const least = 2 * (mainRows(instance) + SECOND_LOCK_ROWS + headroom);
  const { objective, reservoir } = instance;
  if (objective !== "pieces" || (reservoir >= least && reservoir % 2 === 0)) return undefined;
  const detail = `The reservoir needs an even number of rows, and at least ${least}.`;
  return { rule: "shallow-reservoir", detail };
}

function wrongBoard(instance: Instance, { board }: PartitionPuzzle): Fault<Rule> | undefined {
  // Sizes come first, so that huge numbers never make the checker build a huge board.
  const [width, height] = [widthOf(instance), mainRows(instance) + cellarRows(instance)];
  if (board[0].length !== width || board.length !== height) {
    const detail = `The board of these numbers has ${width} columns and ${height} rows.`;
    return { rule: "wrong-board", detail };
  }
  const due = boardOf(instance);
  const y = due.findIndex((row, index) => row !== board[index]);
  if (y < 0) return undefined;
  const x = firstDifference(due[y], board[y]);
  const detail = `The board is not the reduction's in column ${x + 1}, row ${height - y}.`;
  return faultAt("wrong-board", detail, [[x, y]]);
}

function wrongPieces(instance: Instance, { pieces }: PartitionPuzzle): Fault<Rule> | undefined {
  const due = piecesOf(instance);
  if (pieces === due) return undefined;
  const detail = `The pieces are not the reduction's from piece ${firstDifference(due, pieces) + 1} on.`;
  return { rule: "wrong-pieces", detail };
}

/** The two texts must differ. */
function firstDifference(a: string, b: string): number {
  let index = 0;
  while (a[index] === b[index]) index++;
  return index;
}

function oversized({ numbers, target }: Instance): Reason | undefined {
  const largest = Math.max(...numbers);
  if (unitsIn([largest]) <= target + 3) return undefined;
  return { detail: `The number ${largest} alone overflows a bucket of ${target + 3} units.` };
}

/** A number that no choice of the others brings up to a full bucket. */
function unmatched({ numbers, target }: Instance): Reason | undefined {
  const lonely = [...new Set(numbers)].find((number) => {
    const room = target + 3 - unitsIn([number]);
    // Bit k says that some of the others fill just k units.
    let fills = 1n;
    for (const other of numbers.toSpliced(numbers.indexOf(number), 1)) {
      fills = BigInt.asUintN(room + 1, fills | (fills << BigInt(unitsIn([other]))));
    }
    return fills >> BigInt(room) === 0n;
  });
  if (lonely === undefined) return undefined;
  return { detail: `No choice of the other numbers fills a bucket that holds the ${lonely}.` };
}

function wrongPacking(instance: Instance, packing: readonly number[]): Fault<Rule> | undefined {
  const { numbers, buckets, target } = instance;
  if (packing.length !== numbers.length || packing.some((bucket) => bucket >= buckets)) {
    const detail = `Each of the ${numbers.length} numbers needs a bucket from 0 to ${buckets - 1}.`;
    return { rule: "wrong-packing", detail };
  }
  for (const [bucket, load] of loadsIn(instance, packing).entries()) {
    if (unitsIn(load) === target + 3) continue;
    const detail = `Bucket ${bucket} gets ${counted(unitsIn(load), "unit")}, not ${target + 3}.`;
    return { rule: "wrong-packing", detail };
  }
  return undefined;
}

function faultInPlay(
  instance: Instance,
  game: Game,
  solution: PartitionSolution,
  budget: Budget,
): Fault<Rule> | undefined {
  const { buckets, placements, moves } = solution;
  const play = placements || moves ? solution : { placements: intendedPlay(instance, buckets) };
  const locked = replay(game, play, budget);
  return isFault(locked) ? locked : wrongBucket(instance, buckets, locked);
}

/** The play must be that of the stated packing, and not of some other. */
function wrongBucket(
  { numbers }: Instance,
  packing: readonly number[],
  locked: Placements,
): Fault<Rule> | undefined {
  const stated = numbers.flatMap((number, index) =>
    Array.from(piecesOfNumber(number), () => packing[index]),
  );
  for (const [piece, bucket] of stated.entries()) {
    const actual = bucketAt(locked[piece][0][0]);
    if (actual === bucket) continue;
    const detail = `Piece ${piece + 1} locks in bucket ${actual}, but its number is given ${bucket}.`;
    return { rule: "wrong-bucket", detail };
  }
  return undefined;
}

/** Other programs give the play alone, from which the packing can be read. */
function withBuckets({ puzzle: { numbers }, solution }: Parts): Partial<Parts> {
  const placements = solution?.placements;
  if (solution?.buckets !== undefined || !Array.isArray(numbers) || !Array.isArray(placements)) {
    return {};
  }
  const columns = placements.map((squares) => squares?.[0]?.[0]);
  const asNumbers = (list: unknown[]): number[] =>
    list.map((item) => (Number.isSafeInteger(item) ? (item as number) : 0));
  return {
    solution: { ...solution, buckets: bucketsPlayed(asNumbers(numbers), asNumbers(columns)) },
  };
}
