import { z } from "zod";
import type { Frame } from "../../../../kit/drawing.ts";
import { UserError } from "../../../../kit/errors.ts";
import { gradeParam } from "../../../../kit/grade-param.ts";
import type { Slot } from "../../../../kit/kind.ts";
import { choice, wholeNumber, yesOrNo } from "../../../../kit/params.ts";
import { CLAIMS, GRADES } from "../../../../proof/record.ts";
import { partitionMisfit } from "../../draw/partition/views.ts";
import { dimensionsFor, refuseOversize } from "../../model/reduction.ts";
import { OBJECTIVES, VIEWS } from "../../schema.ts";
import { numberRange, type PartitionSettings } from "./generate.ts";

/** Past this, proving that there is no second packing, or none at all, takes too long. */
const MOST_PROVED_BUCKETS = 12;

export const partitionParams = z.strictObject({
  grade: gradeParam,
  buckets: wholeNumber(2, 30)
    .optional()
    .describe("how many buckets, with three numbers to each; by default 4, 5 or 6 by grade"),
  target: wholeNumber(3, 2000)
    .optional()
    .describe(
      "what three numbers add up to (a bucket holds 3 more); by default it follows buckets",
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
  view: choice(VIEWS)
    .optional()
    .describe("compact (the default), or board: the whole game to scale, on a page of its own"),
});
export type PartitionParams = z.infer<typeof partitionParams>;

type Range = readonly [number, number];

const BUCKETS = { easy: 4, medium: 5, hard: 6 };
/** With fewer buckets there are too few triples for so many decoys, or for look-ahead. */
const LEAST_BUCKETS = { easy: 2, medium: 3, hard: 4 };

/** By buckets: targets that leave room for every grade, and for sums that are done in the head. */
const READERS_TARGETS: Readonly<Record<number, Range>> = {
  3: [22, 28],
  4: [24, 33],
  5: [27, 34],
  6: [31, 35],
};

/** Where unique puzzles of different numbers, and with them near misses, are no longer rare. */
function roomyTargets(buckets: number, strict: boolean): Range {
  // A strict number is a quarter of the target and a share of the last quarter, so it needs more.
  const least = strict
    ? Math.max(20 * buckets + 8, 4 * buckets ** 2)
    : Math.max(7 * buckets, Math.round(1.2 * buckets ** 2));
  return [least, least + 8];
}

function readersTargets(buckets: number, { strict, claim }: PartitionParams): Range | undefined {
  return claim === "unique" && !strict ? READERS_TARGETS[buckets] : undefined;
}

function usualTargets(buckets: number, params: PartitionParams): Range {
  if (params.claim === "solvable") return [7 * buckets + 5, 7 * buckets + 13];
  return readersTargets(buckets, params) ?? roomyTargets(buckets, params.strict);
}

/**
 * Equal strips keep the buckets low, and make more strips compete for the same partners: among four
 * buckets, a puzzle with two pairs needs an idea over ten times as often as one with none.
 */
function twinsFor(buckets: number, { grade = "easy" }: PartitionParams): number {
  return Math.max(0, Math.min(buckets, BUCKETS.hard) - 3) + GRADES.indexOf(grade);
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

function isGradable(target: number, buckets: number, params: PartitionParams): boolean {
  const [least] = readersTargets(buckets, params) ?? [Number.POSITIVE_INFINITY];
  return target >= least || allowsDistinct(target, buckets, params.strict);
}

function refuseImpossible(buckets: number, params: PartitionParams): void {
  const { grade, claim, target, strict } = params;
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
  if (grade && !isGradable(target, buckets, params)) {
    let least = target;
    while (!isGradable(least, buckets, params)) least++;
    const reason = `a graded puzzle with ${buckets} buckets takes a target of ${least} or more, or too many of its numbers are equal. Raise it, or leave out \`grade\`.`;
    throw new UserError(reason, { key: "target" });
  }
  const [least, most] = numberRange(target, strict);
  if (3 * least > target || 3 * most < target) {
    throw new UserError(`no three strict numbers add up to ${target}. Raise it to 9 or more.`, {
      key: "target",
    });
  }
}

/** The grade's usual number, or as many as a whole page can hold. */
function usualBuckets(params: PartitionParams, page: Frame): number {
  const { grade, target, objective, view = "compact" } = params;
  const [usual, least] = [BUCKETS[grade ?? "easy"], LEAST_BUCKETS[grade ?? "medium"]];
  const suits = (buckets: number): boolean => {
    if (target !== undefined) return !grade || isGradable(target, buckets, params);
    const size = dimensionsFor(buckets, usualTargets(buckets, params)[1], objective);
    return !page.mayContinue || !partitionMisfit(size, view, page);
  };
  const counts = Array.from({ length: usual - least + 1 }, (_, fewer) => usual - fewer);
  return counts.find(suits) ?? least;
}

export function planPartition(params: PartitionParams, { page }: Slot): PartitionSettings {
  const { grade, target, strict, objective, claim, view = "compact" } = params;
  const buckets = params.buckets ?? usualBuckets(params, page);
  refuseImpossible(buckets, params);
  const targets: Range = target === undefined ? usualTargets(buckets, params) : [target, target];
  refuseOversize(dimensionsFor(buckets, targets[1], objective));
  const isForReaders = Boolean(grade || (target === undefined && readersTargets(buckets, params)));
  const otherTwins = allowsDistinct(targets[0], buckets, strict) ? 0 : undefined;
  const twins = isForReaders ? twinsFor(buckets, params) : otherTwins;
  // With two buckets a second way would be a second answer, and low targets leave no room for one.
  const hidesOpening = isForReaders && buckets > 2 && targets[0] >= READERS_TARGETS[3][0];
  return { buckets, targets, strict, twins, hidesOpening, objective, claim, grade, view };
}
