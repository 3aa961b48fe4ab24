/** The first steps of a Buckets puzzle, in the words of its lesson. */

import type { Locale } from "../../../kit/language.ts";
import { sentences } from "../../../kit/phrasebook.ts";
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
  return steps.slice(0, bucket + 1);
}

function oneBucket(heights: Group, locale: Locale): string {
  const sum = heights.toSorted((a, b) => b - a).join(" + ");
  return TEXT.in(locale)("partition.hint.one-bucket", { heights: sum });
}

/** A long chain is cut short, but still ends in the bucket that it leads to. */
function chainTold(steps: readonly Step[], locale: Locale): string {
  const texts = steps.map((step, at) => told(step, at === 0, locale));
  const last = steps[steps.length - 1];
  return steps.length > MOST_STEPS && "taken" in last
    ? sentences(...texts.slice(0, MOST_STEPS - 1), oneBucket(last.taken, locale))
    : sentences(...texts);
}

export function partitionHint(
  puzzle: PartitionPuzzle,
  solution: PartitionSolution,
  locale: Locale,
): string {
  const answer = answerInThrees(puzzle);
  if (answer) return chainTold(stepsToTell(deduce(answer), answer.length), locale);
  const isInFirst = (_: number, at: number): boolean =>
    solution.buckets[at] === solution.buckets[0];
  return oneBucket(heightsOf(puzzle.numbers).filter(isInFirst), locale);
}
