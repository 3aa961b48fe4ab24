/** The first steps of a Buckets puzzle, in the words of its lesson. */

import type { Locale } from "../../../kit/language.ts";
import { deduce, type Step } from "../make/partition/deduce.ts";
import type { Group } from "../make/partition/packings.ts";
import { heightsOf } from "../model/reduction.ts";
import type { PartitionPuzzle, PartitionSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";
import { answerInThrees } from "./partition.ts";

const MOST_STEPS = 3;

function others(height: number, way: Group): string {
  return way.toSpliced(way.indexOf(height), 1).join(" + ");
}

function told(step: Step, isFirst: boolean, locale: Locale): string {
  const say = TEXT.in(locale);
  switch (step.idea) {
    case "only-way":
      return say(isFirst ? "partition.hint.first-forced" : "partition.hint.next-forced", {
        height: step.height,
        others: others(step.height, step.taken),
      });
    case "parity":
      return say("partition.hint.parity", { odd: step.odd, each: step.each });
    case "rivals":
      return say("partition.hint.rivals", {
        height: step.height,
        heights: step.struck[0].join(" + "),
      });
    case "trial":
      return say("partition.hint.choice", {
        height: step.height,
        ways: step.ways,
        others: others(step.height, step.taken),
      });
  }
}

/** Up to the bucket that the first idea leads to. Where none is needed, a bucket or two. */
function stepsToTell(steps: readonly Step[], buckets: number): readonly Step[] {
  const idea = steps.findIndex((step) => step.idea !== "only-way");
  // With one bucket to go the rest is given away, so a hint stops short of that.
  if (idea < 0) return steps.slice(0, buckets > 4 ? 2 : 1);
  const bucket = steps.findIndex((step, at) => at >= idea && "taken" in step);
  return steps.slice(0, Math.min(MOST_STEPS, bucket + 1));
}

export function partitionHint(
  puzzle: PartitionPuzzle,
  solution: PartitionSolution,
  locale: Locale,
): string {
  const answer = answerInThrees(puzzle);
  if (answer) {
    const steps = stepsToTell(deduce(answer), answer.length);
    return steps.map((step, at) => told(step, at === 0, locale)).join(" ");
  }
  const heights = heightsOf(puzzle.numbers)
    .filter((_, at) => solution.buckets[at] === solution.buckets[0])
    .sort((a, b) => b - a);
  return TEXT.in(locale)("partition.hint.one-bucket", { heights: heights.join(" + ") });
}
