/** What holds for a list of numbers, as a record. */

import { type Budget, stepBudget } from "../../../../kit/budget.ts";
import type { Claim, RecordOf } from "../../../../proof/record.ts";
import { dimensionsOf, heightsOf, isStrict, reduce, scoreToReach } from "../../model/reduction.ts";
import { winningPlay } from "../../model/winning-play.ts";
import type {
  Objective,
  PartitionPuzzle,
  PartitionSolution,
  PlayPuzzle,
  Rotation,
} from "../../schema.ts";
import { bucketsOf, type Found, findPackings, type Packing } from "./packings.ts";
import { findTriplePackings } from "./triples.ts";

/** Up to `most` packings. Triples are tried first, since exact cover finds them much sooner. */
export function packingsOf(numbers: readonly number[], most: number, budget: Budget): Found {
  const { target, capacity } = dimensionsOf({ numbers, objective: "rows" });
  const heights = heightsOf(numbers);
  if (isStrict(numbers, target)) return findTriplePackings(heights, capacity, most, budget);
  const allowance = Math.floor(budget.left / 2);
  const share = stepBudget(allowance);
  const triples = findTriplePackings(heights, capacity, most, share);
  budget.spend(allowance - share.left);
  if (triples.packings.length >= most) return triples;
  const any = findPackings(heights, capacity, most, budget);
  return any.packings.length < triples.packings.length ? { ...triples, isSettled: false } : any;
}

/** The packing, if it is shown to be the only one and has three heights in every bucket. */
export function onlyTriples(numbers: readonly number[], budget: Budget): Packing | undefined {
  const { packings, isSettled } = packingsOf(numbers, 2, budget);
  const isOnly = isSettled && packings.length === 1;
  return isOnly && packings[0].every((group) => group.length === 3) ? packings[0] : undefined;
}

/** The strongest claim that a search for two packings supports, if it supports any. */
function claimFrom({ packings, isSettled }: Found): Claim | undefined {
  if (packings.length === 0) return isSettled ? "unsolvable" : undefined;
  return packings.length === 1 && isSettled ? "unique" : "solvable";
}

export function solutionOf(puzzle: PartitionPuzzle, packing: Packing): PartitionSolution {
  return winningPlay(puzzle, bucketsOf(heightsOf(puzzle.numbers), packing));
}

/** A few seconds of search. */
const DECISION_STEPS = 50_000_000;

/**
 * The record for some numbers, with the claim that holds for them. It has no claim where the budget
 * ran out before any was shown. Throws `UserError` where they are no instance of 3-PARTITION.
 */
export function reductionRecord(
  numbers: readonly number[],
  objective: Objective = "rows",
  steps = DECISION_STEPS,
): RecordOf<"tetris-partition"> {
  const puzzle = reduce(numbers, objective);
  const { buckets, target } = dimensionsOf(puzzle);
  const found = packingsOf(numbers, 2, stepBudget(steps));
  const [packing] = found.packings;
  return {
    kind: "tetris-partition",
    claim: claimFrom(found),
    puzzle,
    solution: packing && solutionOf(puzzle, packing),
    measures: { buckets, target, strict: isStrict(numbers, target), score: scoreToReach(puzzle) },
  };
}

/** The same game with nothing of its numbers. It has many winning plays, or none. */
export function playRecord(
  { puzzle, solution, measures }: RecordOf<"tetris-partition">,
  rotation: Rotation = "instantaneous",
  agility?: PlayPuzzle["agility"],
): RecordOf<"tetris-play"> {
  const { board, headroom, pieces, objective } = puzzle;
  const play = solution && winningPlay(puzzle, solution.buckets, rotation);
  return {
    kind: "tetris-play",
    claim: play ? "solvable" : "unsolvable",
    puzzle: { board, headroom, pieces, rotation, agility, objective, score: scoreToReach(puzzle) },
    solution: play && { placements: play.placements, moves: play.moves },
    measures,
  };
}
