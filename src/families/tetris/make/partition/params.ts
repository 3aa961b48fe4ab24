import { z } from "zod";
import type { Frame } from "../../../../kit/drawing.ts";
import { UserError } from "../../../../kit/errors.ts";
import { gradeParam } from "../../../../kit/grade-param.ts";
import type { Slot } from "../../../../kit/kind.ts";
import { choice, wholeNumber, yesOrNo } from "../../../../kit/params.ts";
import { CLAIMS } from "../../../../proof/record.ts";
import { partitionMisfit, standsWhole } from "../../draw/partition/puzzle.ts";
import { dimensionsFor, refuseOversize } from "../../model/reduction.ts";
import { OBJECTIVES, type Objective } from "../../schema.ts";
import { numberRange, type PartitionSettings } from "./generate.ts";

/** Past this, proving that there is no second packing, or none at all, takes too long. */
const MOST_PROVED_BUCKETS = 12;

export const partitionParams = z.strictObject({
  grade: gradeParam,
  buckets: wholeNumber(2, 30)
    .optional()
    .describe("how many buckets, with three numbers to each; by default 3, 4 or 5 by grade"),
  target: wholeNumber(3, 2000)
    .optional()
    .describe(
      "what three numbers add up to (a bucket holds 3 more); by default it follows buckets and the page",
    ),
  strict: yesOrNo()
    .default(false)
    .describe("keep every number between a quarter and a half of the target"),
  objective: choice(OBJECTIVES)
    .default("rows")
    .describe("what the game is played for: rows, tetrises, pieces or height"),
  claim: choice(CLAIMS)
    .default("unique")
    .describe("unique, solvable (at least one packing) or unsolvable (a near miss)"),
});
export type PartitionParams = z.infer<typeof partitionParams>;

type Range = readonly [number, number];

const BUCKETS = { easy: 3, medium: 4, hard: 5 };
/** With fewer buckets there are too few triples for so many decoys, or for look-ahead. */
const LEAST_BUCKETS = { easy: 2, medium: 3, hard: 4 };

/** By buckets: the lowest targets that between them give a thousand puzzles or so. */
const TARGETS: Readonly<Record<number, Range>> = {
  2: [14, 24],
  3: [22, 28],
  4: [27, 32],
  5: [34, 37],
  6: [42, 46],
};

/** Where unique puzzles, and with them near misses, are no longer rare. */
function roomyTargets(buckets: number, strict: boolean): Range {
  // A strict number is a quarter of the target and a share of the last quarter, so it needs more.
  const least = strict
    ? Math.max(20 * buckets + 8, 4 * buckets ** 2)
    : Math.round(1.2 * buckets ** 2);
  return (strict ? undefined : TARGETS[buckets]) ?? [least, least + 8];
}

function usualTargets(buckets: number, { grade, strict, claim }: PartitionParams): Range {
  if (claim === "solvable") return [7 * buckets + 5, 7 * buckets + 13];
  const [least, most] = roomyTargets(buckets, strict);
  const above = (factor: number): Range => [
    Math.round(factor * most),
    Math.round(factor * most) + 5,
  ];
  // Among many numbers, only a greater target keeps the decoys few.
  if (grade === "easy" && buckets > 3)
    return above(strict ? 1 + buckets / 8 : buckets > 4 ? 1.25 : 1);
  return grade && buckets === LEAST_BUCKETS[grade] ? above(1.1) : [least, most];
}

/** A quarter more gives over ten times as many puzzles, and sums that are still done in the head. */
const MOST_WIDENING = 1.25;

/** The range with the greater targets too that the page has room for, so that a series lasts. */
function widened([least, most]: Range, buckets: number, objective: Objective, page: Frame): Range {
  let target = Math.floor(MOST_WIDENING * most);
  while (target > most && !standsWhole(dimensionsFor(buckets, target, objective), page)) target--;
  return [least, target];
}

/** The least target at which the numbers of a unique puzzle can all differ, by enumeration. */
function leastDistinctTarget(buckets: number, strict: boolean): number {
  return strict ? 20 * buckets - 5 : Math.max(6 * buckets, 7 * buckets - 4);
}

/** The least strict number rises by jumps, so a few greater targets are too small for all to differ. */
function allowsDistinct(target: number, buckets: number, strict: boolean): boolean {
  const [least] = numberRange(target, strict);
  const leastMean = least + (3 * buckets - 1) / 2;
  return target >= leastDistinctTarget(buckets, strict) && 3 * leastMean <= target;
}

function refuseImpossible(
  buckets: number,
  { grade, claim, target, strict }: PartitionParams,
): void {
  if (grade && claim !== "unique") {
    throw new UserError(`only a unique puzzle has a grade. Leave out \`grade\` or \`claim\`.`, {
      key: "grade",
    });
  }
  if (grade && buckets < LEAST_BUCKETS[grade]) {
    throw new UserError(`a ${grade} puzzle needs ${LEAST_BUCKETS[grade]} buckets or more.`, {
      key: "buckets",
    });
  }
  if (claim !== "solvable" && buckets > MOST_PROVED_BUCKETS) {
    const reason = `the claim \`${claim}\` is proved for up to ${MOST_PROVED_BUCKETS} buckets. For more, set \`claim\` to solvable.`;
    throw new UserError(reason, { key: "buckets" });
  }
  if (target === undefined) return;
  if (grade && !allowsDistinct(target, buckets, strict)) {
    let distinctFrom = target;
    while (!allowsDistinct(distinctFrom, buckets, strict)) distinctFrom++;
    const reason = `a graded puzzle has numbers that all differ, and with ${buckets} buckets that takes a target of ${distinctFrom} or more. Raise it, or leave out \`grade\` to allow equal numbers.`;
    throw new UserError(reason, { key: "target" });
  }
  const [least, most] = numberRange(target, strict);
  if (3 * least > target || 3 * most < target) {
    throw new UserError(`no three strict numbers add up to ${target}. Raise it to 9 or more.`, {
      key: "target",
    });
  }
}

/** The grade's usual number, or its least where a whole page cannot hold so many. */
function usualBuckets(params: PartitionParams, page: Frame): number {
  const { grade = "medium", target, objective } = params;
  const usual = BUCKETS[grade];
  if (target !== undefined || !page.mayContinue) return usual;
  const fits = (buckets: number): boolean => {
    const size = dimensionsFor(buckets, usualTargets(buckets, params)[1], objective);
    return standsWhole(size, page) || !partitionMisfit(size, page);
  };
  return fits(usual) || !fits(LEAST_BUCKETS[grade]) ? usual : LEAST_BUCKETS[grade];
}

export function planPartition(params: PartitionParams, { page }: Slot): PartitionSettings {
  const { grade, target, strict, objective, claim } = params;
  const buckets = params.buckets ?? usualBuckets(params, page);
  refuseImpossible(buckets, params);
  const targets: Range =
    target === undefined
      ? widened(usualTargets(buckets, params), buckets, objective, page)
      : [target, target];
  refuseOversize(dimensionsFor(buckets, targets[1], objective));
  const distinct = allowsDistinct(targets[0], buckets, strict);
  return { buckets, targets, strict, distinct, objective, claim, grade };
}
