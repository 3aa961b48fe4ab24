/** The rules of Buckets, and hints. They speak only of heights, never of the numbers behind them. */

import { stepBudget } from "../../../kit/budget.ts";
import type { Passage } from "../../../kit/kind.ts";
import type { Language, Localised } from "../../../kit/language.ts";
import { packingsOf, solutionOf } from "../make/partition/decide.ts";
import { deduce } from "../make/partition/grade.ts";
import type { Group } from "../make/partition/packings.ts";
import { heightsOf, reduce } from "../model/reduction.ts";
import type { PartitionPuzzle, PartitionSolution } from "../schema.ts";

const TEXTS = {
  en: {
    story:
      "Share out the strips so that every bucket is exactly full. The buckets are the lettered shafts in the grey board. The strips beside it are made of falling blocks, and the figure under each is its height. All that you need to do is add.",
    rules: [
      "Put every strip into a bucket. Strips are stacked in any order, and never split.",
      "The heights in each bucket must add up to the bold figure at the top of the ruler. The thin shaft with no letter stays empty.",
    ],
    threes: "Every bucket takes exactly three strips.",
    anyCount: "A bucket may take any number of strips.",
    one: "There is one answer. It does not matter which bucket gets which set of strips, or which of two equal strips you take.",
    open: "Take care: a puzzle here may have one answer, several, or none at all.",
    folds:
      "Write each bucket's heights on its line, and cross off the strips as you go. Where a board or a strip is too tall for the page, it goes on in the next panel to the right.",
    working:
      "In the example, each bucket holds 11. Start with the tallest strip, 7. It leaves room for 4, and only 2 and 2 make that. The other three fill the second bucket: 3 + 5 + 3 = 11. In larger puzzles, beware of strips that fill one bucket perfectly but leave the rest with no way to fit.",
    only: (height: number, others: string) => `The ${height} fits only with ${others}.`,
    next: (height: number, others: string) => `That leaves only ${others} for the ${height}.`,
    fork: (height: number, ways: number, others: string) =>
      `Of the ${ways} ways to complete the ${height}, the right one is ${others}.`,
    together: (heights: string) => `One bucket takes ${heights}.`,
  },
  de: {
    story:
      "Verteilen Sie die Streifen so, dass jeder Eimer genau voll wird. Die Eimer sind die Schächte mit Buchstaben im grauen Spielfeld. Die Streifen daneben bestehen aus fallenden Steinen, und unter jedem steht seine Höhe. Sie müssen nur addieren.",
    rules: [
      "Jeder Streifen kommt in einen Eimer. Streifen werden in beliebiger Reihenfolge gestapelt und nie geteilt.",
      "Die Höhen in jedem Eimer müssen zusammen die fette Zahl oben an der Skala ergeben. Der schmale Schacht ohne Buchstaben bleibt leer.",
    ],
    threes: "In jeden Eimer kommen genau drei Streifen.",
    anyCount: "In einen Eimer dürfen beliebig viele Streifen.",
    one: "Es gibt genau eine Lösung. Welcher Eimer welche Gruppe bekommt und welchen von zwei gleichen Streifen Sie nehmen, spielt keine Rolle.",
    open: "Vorsicht: Ein Rätsel kann hier eine Lösung haben, mehrere oder gar keine.",
    folds:
      "Schreiben Sie die Höhen jedes Eimers auf seine Linie und streichen Sie benutzte Streifen durch. Ist ein Spielfeld oder ein Streifen zu hoch für die Seite, geht es rechts daneben weiter.",
    working:
      "Im Beispiel fasst jeder Eimer 11. Beginnen Sie mit dem höchsten Streifen, der 7. Er lässt Platz für 4, und das ergeben nur 2 und 2. Die übrigen drei füllen den zweiten Eimer: 3 + 5 + 3 = 11. In größeren Rätseln gibt es auch Streifen, die einen Eimer genau füllen, ohne dass der Rest noch aufgeht.",
    only: (height: number, others: string) => `Die ${height} passt nur zu ${others}.`,
    next: (height: number, others: string) => `Dann bleibt für die ${height} nur ${others}.`,
    fork: (height: number, ways: number, others: string) =>
      `Von den ${ways} Möglichkeiten, die ${height} zu ergänzen, stimmt ${others}.`,
    together: (heights: string) => `In einen Eimer kommt ${heights}.`,
  },
} satisfies Localised<unknown>;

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
  language: Language,
): Passage<"tetris-partition">[] {
  const text = TEXTS[language];
  const promises = puzzles.map(promisesOf);
  const count = promises.every(({ isInThrees }) => isInThrees) ? text.threes : text.anyCount;
  const answers = promises.every(({ isUnique }) => isUnique) ? text.one : text.open;
  const puzzle = reduce(EXAMPLE.numbers, "rows");
  return [
    { type: "paragraph", text: text.story },
    { type: "list", items: [...text.rules, count, answers] },
    { type: "paragraph", text: text.folds },
    { type: "paragraph", text: text.working },
    { type: "example", puzzle, solution: solutionOf(puzzle, EXAMPLE.packing) },
  ];
}

export function partitionHint(
  puzzle: PartitionPuzzle,
  solution: PartitionSolution,
  language: Language,
): string {
  const text = TEXTS[language];
  const heights = heightsOf(puzzle.numbers);
  const answer = [...new Set(solution.buckets)].map((bucket) =>
    heights.filter((_, at) => solution.buckets[at] === bucket).sort((a, b) => b - a),
  );
  if (!promisesOf(puzzle).isInThrees) return text.together(answer[0].join(" + "));
  const others = (height: number, triple: Group): string =>
    triple.toSpliced(triple.indexOf(height), 1).join(" + ");
  const { forced, fork } = deduce(answer);
  // With one bucket to go the rest is given away, so a hint stops short of that.
  const steps = forced
    .slice(0, fork ? undefined : Math.max(1, Math.min(2, answer.length - 2)))
    .map(({ height, options }, at) =>
      (at === 0 ? text.only : text.next)(height, others(height, options[0])),
    );
  const right = fork?.options.find((triple) => answer.some((known) => `${known}` === `${triple}`));
  if (fork && right)
    steps.push(text.fork(fork.height, fork.options.length, others(fork.height, right)));
  return steps.join(" ");
}
