/** The rules of Buckets, and hints. They speak only of heights, never of the numbers behind them. */

import { stepBudget } from "../../../kit/budget.ts";
import type { Passage } from "../../../kit/kind.ts";
import type { Locale } from "../../../kit/language.ts";
import { packingsOf, solutionOf } from "../make/partition/decide.ts";
import { deduce } from "../make/partition/grade.ts";
import type { Group } from "../make/partition/packings.ts";
import { heightsOf, reduce } from "../model/reduction.ts";
import type { PartitionPuzzle, PartitionSolution } from "../schema.ts";
import { TEXT } from "../text/index.ts";

/** Low enough to be printed beside its answer without a fold. */
const EXAMPLE = {
  numbers: [2, 6, 1, 4, 1, 2],
  packing: [
    [7, 2, 2],
    [5, 3, 3],
  ],
};

/** Ample for any board that fits a page. Where it runs out, the rules promise nothing. */
const COUNTING_STEPS = 5_000_000;

/** What the rules may promise of a puzzle. Only a full count of its packings can tell. */
function promisesOf({ numbers }: PartitionPuzzle): { isUnique: boolean; isInThrees: boolean } {
  const { packings, isSettled } = packingsOf(numbers, 2, stepBudget(COUNTING_STEPS));
  const isUnique = isSettled && packings.length === 1;
  return { isUnique, isInThrees: isUnique && packings[0].every((group) => group.length === 3) };
}

export function partitionLesson(
  puzzles: readonly PartitionPuzzle[],
  locale: Locale,
): Passage<"tetris-partition">[] {
  const say = TEXT.in(locale);
  const promises = puzzles.map(promisesOf);
  const count = promises.every(({ isInThrees }) => isInThrees) ? "three-strips" : "any-strips";
  const answers = promises.every(({ isUnique }) => isUnique) ? "one-answer" : "any-answers";
  const rules = ["stacking", "sums", count, answers] as const;
  const puzzle = reduce(EXAMPLE.numbers, "rows");
  return [
    { type: "paragraph", text: say("partition.lesson.introduction") },
    { type: "list", items: rules.map((rule) => say(`partition.rules.${rule}`)) },
    { type: "paragraph", text: say("partition.lesson.writing") },
    { type: "paragraph", text: say("partition.lesson.example") },
    { type: "example", puzzle, solution: solutionOf(puzzle, EXAMPLE.packing) },
  ];
}

export function partitionHint(
  puzzle: PartitionPuzzle,
  solution: PartitionSolution,
  locale: Locale,
): string {
  const say = TEXT.in(locale);
  const heights = heightsOf(puzzle.numbers);
  const answer = [...new Set(solution.buckets)].map((bucket) =>
    heights.filter((_, at) => solution.buckets[at] === bucket).sort((a, b) => b - a),
  );
  if (!promisesOf(puzzle).isInThrees) {
    return say("partition.hint.one-bucket", { heights: answer[0].join(" + ") });
  }
  const others = (height: number, triple: Group): string =>
    triple.toSpliced(triple.indexOf(height), 1).join(" + ");
  const { forced, fork } = deduce(answer);
  // With one bucket to go the rest is given away, so a hint stops short of that.
  const steps = forced
    .slice(0, fork ? undefined : Math.max(1, Math.min(2, answer.length - 2)))
    .map(({ height, options }, at) =>
      say(at === 0 ? "partition.hint.first-forced" : "partition.hint.next-forced", {
        height,
        others: others(height, options[0]),
      }),
    );
  const right = fork?.options.find((triple) => answer.some((known) => `${known}` === `${triple}`));
  if (fork && right) {
    const { height, options } = fork;
    steps.push(
      say("partition.hint.choice", { height, ways: options.length, others: others(height, right) }),
    );
  }
  return steps.join(" ");
}
